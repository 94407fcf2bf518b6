import type { CardDef } from '../../../../../combat/card.ts';

export const WATCHER_ATTACKS: readonly CardDef[] = [];
