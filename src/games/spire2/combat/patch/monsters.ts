import type { Patch } from './patch.ts';

export const MONSTERS_0_107: Patch = {};
