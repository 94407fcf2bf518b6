import { stack } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import { roll } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import { type Monster, traitsOf } from '../../../../combat/monster.ts';
import { type MoveCondition, pick, when } from '../../../../combat/move-rules.ts';
import { MINION, STRENGTH } from '../powers/common.ts';
import { PAINFUL_STABS } from '../powers/monsters.ts';
import { GREMLIN_BAG } from './gremlins.ts';
import { ALONE, monster } from './makers.ts';
import { recognise } from './mid-fight.ts';
import {
  action,
  adds,
  alliesOf,
  at,
  dealing,
  dismissFollowers,
  flurry,
  forAll,
  gains,
  LEADS,
  ownerOf,
  reinforce,
  strike,
  UNKNOWN,
  unshown,
} from './moves.ts';

const ELITE = { rank: 'elite', act: 2 } as const;

function bookOfStabbing(): Monster {
  const STABS = 0;
  const stab = { 0: 6, 3: 7 };
  const singlesCount = { 0: 0, 18: 1 };
  const multi = flurry(
    1,
    'Multi Stab',
    stab,
    (_, me) => Math.max(2, me.recall(STABS)),
    dealing(
      (words) =>
        `${words.at(stab)}×2 damage at first, and a hit more with each ${words.at(singlesCount) ? 'turn' : 'use'}`,
    ),
  );
  const single = strike(2, 'Single Stab', { 0: 21, 3: 24 });
  const recogniseMulti = recognise(multi, (me) => me.hits > 1);
  return monster({
    ...ELITE,
    id: 'BookOfStabbing',
    name: 'Book of Stabbing',
    hp: { 0: [160, 164], 8: [168, 172] },
    powers: [[PAINFUL_STABS, 1]],
    pattern: {
      loop: [pick({ move: multi, weight: 85, max: 2 }, { move: single, weight: 15, max: 1 })],
      picked(f, me, next) {
        const stabs = me.hits > 1 ? me.hits : Math.max(1, me.recall(STABS));
        me.remember(STABS, stabs + (next === multi ? 1 : at(f, singlesCount)));
      },
    },
    infer(f, me) {
      recogniseMulti(f, me);
      // Below ascension 18 only Multi Stabs count, and they are about two moves in three.
      me.remember(STABS, 1 + (f.arena.ascension >= 18 ? f.turn : Math.round((2 * f.turn) / 3 - 0.5)));
    },
  });
}

function gremlinLeader(): Monster {
  const enlist = (f: Fight, me: Enemy): void => {
    for (const gremlin of alliesOf(f, me)) stack(f, gremlin, MINION, 1);
  };
  const rally = action(2, 'Rally', UNKNOWN, {
    says: 'summons 2 random gremlins, up to 3 in all',
    act(f, me) {
      const length = Math.min(2, 3 - alliesOf(f, me).length);
      reinforce(
        f,
        Array.from({ length }, () => (f.arena.skims ? GREMLIN_BAG[0]! : roll(f, 'move', GREMLIN_BAG))),
      );
      enlist(f, me);
    },
  });
  const cover = { 0: 6, 18: 10 };
  const encourage = action(3, 'Encourage', forAll(gains(STRENGTH, { 0: 3, 3: 4, 18: 5 })), {
    shows: 'defend',
    says: (words) => `each gremlin gains ${words.at(cover)} Block`,
    act(f, me) {
      for (const gremlin of alliesOf(f, me)) gainBlock(f, gremlin, at(f, cover));
    },
  });
  const stab = flurry(4, 'Stab', 6, 3);
  const hasOne: MoveCondition = { says: 'it has one gremlin', holds: (f, me) => alliesOf(f, me).length === 1 };
  const withNone = pick({ move: rally, weight: 75, max: 1 }, { move: stab, weight: 25, max: 1 });
  const withOne = pick(
    { move: rally, weight: 50, max: 1 },
    { move: encourage, weight: 30, max: 1, atMax: [50, 0, 50] },
    { move: stab, weight: 20, max: 1 },
  );
  const withMore = pick({ move: encourage, weight: 66, max: 1 }, { move: stab, weight: 34, max: 1 });
  return monster({
    ...ELITE,
    id: 'GremlinLeader',
    name: 'Gremlin Leader',
    hp: { 0: [140, 148], 8: [145, 155] },
    moves: [rally, encourage, stab],
    about: LEADS,
    traits: traitsOf('Gremlin Leader', { died: dismissFollowers, fightStart: (f, self) => enlist(f, ownerOf(self)) }),
    pattern: { loop: [when(ALONE, withNone, when(hasOne, withOne, withMore))] },
    infer: enlist,
  });
}

const TASKMASTER = monster({
  ...ELITE,
  id: 'SlaverBoss',
  name: 'Taskmaster',
  hp: { 0: [54, 60], 8: [57, 64] },
  pattern: {
    loop: [
      strike(2, 'Scouring Whip', 7, adds('Wound', { 0: 1, 3: 2, 18: 3 }), unshown(gains(STRENGTH, { 0: 0, 18: 1 }))),
    ],
  },
});

export const ACT_2_ELITES: readonly Monster[] = [bookOfStabbing(), gremlinLeader(), TASKMASTER];
