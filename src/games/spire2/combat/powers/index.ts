import { type Power, powersIn, talliesIn } from '../../../../combat/power.ts';
import { BOUND_PLAYED } from '../afflictions.ts';
import { LIGHTNING_CHANNELED } from '../orbs.ts';
import * as osty from '../osty.ts';
import * as stars from '../stars.ts';
import * as colorless from './colorless.ts';
import * as common from './common.ts';
import * as defect from './defect.ts';
import * as events from './events.ts';
import * as ironclad from './ironclad.ts';
import * as monsters from './monsters.ts';
import * as necrobinder from './necrobinder.ts';
import * as necrobinderAttacks from './necrobinder-attacks.ts';
import * as potions from './potions.ts';
import * as regent from './regent.ts';
import * as relics from './relics.ts';
import * as silent from './silent.ts';
import * as strays from './strays.ts';

const MODULES = [
  colorless,
  common,
  defect,
  events,
  ironclad,
  monsters,
  necrobinder,
  necrobinderAttacks,
  potions,
  regent,
  relics,
  silent,
  strays,
  osty,
  stars,
];

export const POWERS: readonly Power[] = [...new Set(MODULES.flatMap(powersIn))];
export const TALLIES: readonly Power[] = [...new Set(MODULES.flatMap(talliesIn)), BOUND_PLAYED, LIGHTNING_CHANNELED];
