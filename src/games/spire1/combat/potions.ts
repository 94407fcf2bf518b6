import type { Potion } from '../../../combat/items.ts';

export const POTIONS: readonly Potion[] = [];
