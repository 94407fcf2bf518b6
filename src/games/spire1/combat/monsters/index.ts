import type { Monster } from '../../../../combat/monster.ts';
import { ACT_1 } from './act1.ts';
import { ACT_1_BOSSES } from './act1-bosses.ts';
import { ACT_1_ELITES } from './act1-elites.ts';
import { ACT_2 } from './act2.ts';
import { ACT_2_BOSSES } from './act2-bosses.ts';
import { ACT_2_ELITES } from './act2-elites.ts';
import { ACT_3 } from './act3.ts';
import { ACT_3_BOSSES } from './act3-bosses.ts';
import { ACT_3_ELITES } from './act3-elites.ts';
import { ACT_4 } from './act4.ts';
import { GREMLINS } from './gremlins.ts';
import { SLIMES } from './slimes.ts';
import { THIEVES } from './thieves.ts';

export const MONSTERS: readonly Monster[] = [
  ...ACT_1,
  ...SLIMES,
  ...GREMLINS,
  ...THIEVES,
  ...ACT_1_ELITES,
  ...ACT_1_BOSSES,
  ...ACT_2,
  ...ACT_2_ELITES,
  ...ACT_2_BOSSES,
  ...ACT_3,
  ...ACT_3_ELITES,
  ...ACT_3_BOSSES,
  ...ACT_4,
];
