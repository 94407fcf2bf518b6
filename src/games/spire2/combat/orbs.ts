import type { OrbDef } from '../../../combat/orbs.ts';

export const ORBS: readonly OrbDef[] = [];
