import type { CardDef } from '../../../../../combat/card.ts';

export const WATCHER_SKILLS: readonly CardDef[] = [];
