import { type Power, powersIn } from '../../../../combat/power.ts';
import { ELECTRO, LOCK_ON } from '../orbs.ts';
import { CALM, DIVINITY, MANTRA, WRATH } from '../stances.ts';
import * as colorless from './colorless.ts';
import * as common from './common.ts';
import * as defect from './defect.ts';
import * as ironclad from './ironclad.ts';
import * as monsters from './monsters.ts';
import * as potions from './potions.ts';
import * as relics from './relics.ts';
import * as silent from './silent.ts';
import * as watcher from './watcher.ts';

/** Every power that a player can see. The modules also export tallies and small effects, which are left out. */
export const POWERS: readonly Power[] = [
  ...[common, ironclad, silent, defect, watcher, colorless, relics, potions, monsters].flatMap(powersIn),
  ELECTRO,
  LOCK_ON,
  CALM,
  WRATH,
  DIVINITY,
  MANTRA,
];
