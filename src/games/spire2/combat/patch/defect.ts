import type { Patch } from './patch.ts';

export const DEFECT_0_107: Patch = {};
