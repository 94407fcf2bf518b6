import type { Patch } from './patch.ts';

export const NECROBINDER_0_107: Patch = {};
