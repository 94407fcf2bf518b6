import type { Potion } from '../../../combat/items.ts';
import type { Tunable } from './define.ts';

export const POTIONS: readonly Tunable<Potion>[] = [];
