import type { Patch } from './patch.ts';

export const IRONCLAD_0_107: Patch = {};
