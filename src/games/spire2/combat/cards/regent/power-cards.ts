import type { CardDef } from '../../../../../combat/card.ts';

export const REGENT_POWER_CARDS: readonly CardDef[] = [];
