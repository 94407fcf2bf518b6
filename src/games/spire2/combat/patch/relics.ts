import type { Patch } from './patch.ts';

export const RELICS_0_107: Patch = {};
