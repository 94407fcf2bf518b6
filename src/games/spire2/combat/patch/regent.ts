import type { Patch } from './patch.ts';

export const REGENT_0_107: Patch = {};
