import type { MarkDef } from '../../../combat/mark.ts';

export const AFFLICTIONS: readonly MarkDef[] = [];
