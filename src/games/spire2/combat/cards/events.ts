import type { CardDef } from '../../../../combat/card.ts';

export const EVENT_CARDS: readonly CardDef[] = [];
