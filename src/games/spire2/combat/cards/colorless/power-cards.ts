import type { CardDef } from '../../../../../combat/card.ts';

export const COLORLESS_POWER_CARDS: readonly CardDef[] = [];
