import { FABRICATOR } from './fabricator.ts';
import { GLORY } from './glory.ts';
import { GLORY_BOSSES } from './glory-bosses.ts';
import { HIVE } from './hive.ts';
import { HIVE_BOSSES } from './hive-bosses.ts';
import { KNOWLEDGE_DEMON } from './knowledge-demon.ts';
import type { ListedMonster } from './makers.ts';
import { OTHERS } from './others.ts';
import { OVERGROWTH } from './overgrowth.ts';
import { THIEVING_HOPPER } from './thieving-hopper.ts';
import { TWO_TAILED_RAT } from './two-tailed-rat.ts';
import { UNDERDOCKS } from './underdocks.ts';
import { WATERFALL_GIANT } from './waterfall-giant.ts';

export const MONSTERS: readonly ListedMonster[] = [
  ...OVERGROWTH,
  ...UNDERDOCKS,
  WATERFALL_GIANT,
  TWO_TAILED_RAT,
  ...HIVE,
  THIEVING_HOPPER,
  KNOWLEDGE_DEMON,
  FABRICATOR,
  ...HIVE_BOSSES,
  ...GLORY,
  ...GLORY_BOSSES,
  ...OTHERS,
];
