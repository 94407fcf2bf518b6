import type { CardDef } from '../../../../../combat/card.ts';

export const REGENT_ATTACKS: readonly CardDef[] = [];
