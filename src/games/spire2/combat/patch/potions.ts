import type { Patch } from './patch.ts';

export const POTIONS_0_107: Patch = { absent: ['AMBERGRIS', 'AMBERGRIS_POWER'] };
