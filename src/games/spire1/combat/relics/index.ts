import type { Relic } from '../../../../combat/items.ts';

export const RELICS: readonly Relic[] = [];
