import type { MarkDef } from '../../../combat/mark.ts';

export const ENCHANTMENTS: readonly MarkDef[] = [];
