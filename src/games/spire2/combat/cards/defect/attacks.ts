import type { CardDef } from '../../../../../combat/card.ts';

export const DEFECT_ATTACKS: readonly CardDef[] = [];
