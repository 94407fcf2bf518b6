import type { CardDef } from '../../../../../combat/card.ts';

export const IRONCLAD_POWER_CARDS: readonly CardDef[] = [];
