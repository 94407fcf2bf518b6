import { GLORY } from './glory.ts';
import { GLORY_BOSSES } from './glory-bosses.ts';
import { HIVE } from './hive.ts';
import { HIVE_BOSSES } from './hive-bosses.ts';
import type { Listed } from './makers.ts';
import { OTHERS } from './others.ts';
import { OVERGROWTH } from './overgrowth.ts';
import { UNDERDOCKS } from './underdocks.ts';
import { WATERFALL_GIANT } from './waterfall-giant.ts';

export const MONSTERS: readonly Listed[] = [
  ...OVERGROWTH,
  ...UNDERDOCKS,
  WATERFALL_GIANT,
  ...HIVE,
  ...HIVE_BOSSES,
  ...GLORY,
  ...GLORY_BOSSES,
  ...OTHERS,
];
