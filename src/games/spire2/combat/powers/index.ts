import { type Power, powersIn } from '../../../../combat/power.ts';
import { OSTY } from '../osty.ts';
import { STARS } from '../stars.ts';
import * as colorless from './colorless.ts';
import * as common from './common.ts';
import * as defect from './defect.ts';
import * as ironclad from './ironclad.ts';
import * as monsters from './monsters.ts';
import * as necrobinder from './necrobinder.ts';
import * as potions from './potions.ts';
import * as regent from './regent.ts';
import * as relics from './relics.ts';
import * as silent from './silent.ts';

export const POWERS: readonly Power[] = [
  ...[common, ironclad, silent, defect, regent, necrobinder, colorless, relics, potions, monsters].flatMap(powersIn),
  OSTY,
  STARS,
];
