import type { CardDef } from '../../../../../combat/card.ts';

export const NECROBINDER_ATTACKS: readonly CardDef[] = [];
