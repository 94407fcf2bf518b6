import { stack } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import { roll } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import { type Monster, traitsOf } from '../../../../combat/monster.ts';
import { MINION, STRENGTH } from '../powers/common.ts';
import { PAINFUL_STABS } from '../powers/monsters.ts';
import { GREMLIN_BAG } from './gremlins.ts';
import {
  action,
  adds,
  alliesOf,
  at,
  dismissFollowers,
  flurry,
  forAll,
  gains,
  ownerOf,
  reinforce,
  strike,
  UNKNOWN,
  unshown,
} from './moves.ts';
import { monster, odds, only, recognise, within } from './picks.ts';

const ELITE = { rank: 'elite', act: 2 } as const;

function bookOfStabbing(): Monster {
  const STABS = 0;
  const multi = flurry(1, 'Multi Stab', { 0: 6, 3: 7 }, (_, me) => Math.max(2, me.recall(STABS)));
  const single = strike(2, 'Single Stab', { 0: 21, 3: 24 });
  const pick = within([multi, 85, 2], [single, 15, 1]);
  const recogniseMulti = recognise(multi, (me) => me.hits > 1);
  return monster({
    ...ELITE,
    id: 'BookOfStabbing',
    name: 'Book of Stabbing',
    hp: { 0: [160, 164], 8: [168, 172] },
    powers: [[PAINFUL_STABS, 1]],
    moves: [multi, single],
    next(f, me) {
      const next = pick(f, me);
      const stabs = me.hits > 1 ? me.hits : Math.max(1, me.recall(STABS));
      me.remember(STABS, stabs + Number(next === multi || f.arena.ascension >= 18));
      return next;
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
    act(f, me) {
      const length = Math.min(2, 3 - alliesOf(f, me).length);
      reinforce(
        f,
        Array.from({ length }, () => (f.arena.skims ? GREMLIN_BAG[0]! : roll(f, 'move', GREMLIN_BAG))),
      );
      enlist(f, me);
    },
  });
  const encourage = action(3, 'Encourage', forAll(gains(STRENGTH, { 0: 3, 3: 4, 18: 5 })), {
    shows: 'defend',
    act(f, me) {
      for (const gremlin of alliesOf(f, me)) gainBlock(f, gremlin, at(f, { 0: 6, 18: 10 }));
    },
  });
  const stab = flurry(4, 'Stab', 6, 3);
  const moves = [rally, encourage, stab];
  const byGremlins = [
    within([rally, 75, 1], [stab, 25, 1]),
    odds(moves, [50, 30, 20], [rally, 1, [0, 60, 40]], [encourage, 1, [50, 0, 50]], [stab, 1, [62.5, 37.5, 0]]),
    within([encourage, 66, 1], [stab, 34, 1]),
  ];
  return monster({
    ...ELITE,
    id: 'GremlinLeader',
    name: 'Gremlin Leader',
    hp: { 0: [140, 148], 8: [145, 155] },
    moves,
    traits: traitsOf('Gremlin Leader', { fightStart: (f, self) => enlist(f, ownerOf(self)), died: dismissFollowers }),
    next: (f, me) => byGremlins[Math.min(2, alliesOf(f, me).length)]!(f, me),
    infer: enlist,
  });
}

const TASKMASTER = monster({
  ...ELITE,
  id: 'SlaverBoss',
  name: 'Taskmaster',
  hp: { 0: [54, 60], 8: [57, 64] },
  ...only(
    strike(2, 'Scouring Whip', 7, adds('Wound', { 0: 1, 3: 2, 18: 3 }), unshown(gains(STRENGTH, { 0: 0, 18: 1 }))),
  ),
});

export const ACT_2_ELITES: readonly Monster[] = [bookOfStabbing(), gremlinLeader(), TASKMASTER];
