import type { Patch } from './patch.ts';

export const COLORLESS_0_107: Patch = {};
