import type { CardDef } from '../../../../../combat/card.ts';

export const NECROBINDER_POWER_CARDS: readonly CardDef[] = [];
