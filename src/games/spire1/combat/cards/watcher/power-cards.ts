import type { CardDef } from '../../../../../combat/card.ts';

export const WATCHER_POWER_CARDS: readonly CardDef[] = [];
