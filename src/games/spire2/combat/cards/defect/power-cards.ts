import type { CardDef } from '../../../../../combat/card.ts';

export const DEFECT_POWER_CARDS: readonly CardDef[] = [];
