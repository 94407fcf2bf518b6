import type { Patch } from './patch.ts';

export const SILENT_0_107: Patch = {};
