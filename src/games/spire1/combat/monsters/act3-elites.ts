import { stack } from '../../../../combat/apply.ts';
import { kill } from '../../../../combat/harm.ts';
import { type Monster, traitsOf } from '../../../../combat/monster.ts';
import { INTANGIBLE, MINION, WEAK } from '../powers/common.ts';
import { SLOW } from '../powers/monsters.ts';
import { action, adds, alliesOf, at, dismissFollowers, flurry, inflicts, reinforce, strike, UNKNOWN } from './moves.ts';
import { assume, inOrder, monster, odds, within } from './picks.ts';

const ELITE = { rank: 'elite', act: 3 } as const;

function giantHead(): Monster {
  const patience = { 0: 4, 18: 3 };
  const opening = { 0: 30, 3: 40 };
  const glare = action(1, 'Glare', inflicts(WEAK));
  const count = strike(3, 'Count', 13);
  const time = strike(
    2,
    'It Is Time',
    (f, me) => at(f, opening) + 5 * Math.max(0, Math.min(6, me.turns - at(f, patience))),
  );
  const waiting = within([glare, 50, 2], [count, 50, 2]);
  return monster({
    ...ELITE,
    id: 'GiantHead',
    name: 'Giant Head',
    hp: { 0: 500, 8: 520 },
    powers: [[SLOW, 0]],
    moves: [glare, count, time],
    next: (f, me) => (me.move === time || me.turns >= at(f, patience) ? time : waiting(f, me)),
    infer(f, me) {
      if (!me.attacks || me.damage < opening[0]) return;
      me.move = time;
      me.turns = at(f, patience) + Math.max(0, Math.round((me.damage - at(f, opening)) / 5));
    },
  });
}

function nemesis(): Monster {
  const attack = flurry(2, 'Attack', { 0: 6, 3: 7 }, 3);
  const scythe = strike(3, 'Scythe', 45);
  const debuff = action(4, 'Debuff', adds('Burn', { 0: 3, 18: 5 }));
  const moves = [attack, scythe, debuff];
  return monster({
    ...ELITE,
    id: 'Nemesis',
    name: 'Nemesis',
    hp: { 0: 185, 8: 200 },
    moves,
    traits: traitsOf('Nemesis', {
      turnEnd(f, { owner }) {
        // One of the two is counted off as this round ends.
        if (!owner.has(INTANGIBLE)) stack(f, owner, INTANGIBLE, 2);
      },
    }),
    first: odds(moves, [50, 0, 50]),
    next: odds(
      moves,
      [35, 30, 35],
      [attack, 2, [0, 47.5, 52.5]],
      [scythe, 1, [50, 0, 50]],
      [debuff, 1, [52.5, 47.5, 0]],
    ),
    infer(f, me) {
      if (f.turn % 2 === 0 && !me.lastMove) assume(f, me, INTANGIBLE, 1);
    },
  });
}

const DAGGER = monster({
  id: 'Dagger',
  name: 'Dagger',
  rank: 'normal',
  act: 3,
  hp: [20, 25],
  powers: [[MINION, 1]],
  ...inOrder([strike(1, 'Stab', 9, adds('Wound', 1))], [strike(2, 'Explode', 25, { act: (f, me) => kill(f, me) })]),
});

function reptomancer(): Monster {
  const MOST_DAGGERS = 4;
  const snake = flurry(1, 'Snake Strike', { 0: 13, 3: 16 }, 2, inflicts(WEAK));
  const call = action(2, 'Summon', UNKNOWN, {
    act(f, me) {
      const length = Math.min(at(f, { 0: 1, 18: 2 }), MOST_DAGGERS - alliesOf(f, me).length);
      // The third dagger stands just after her, and the fourth at the far left.
      reinforce(
        f,
        Array.from({ length }, () => DAGGER),
        () => (alliesOf(f, me).length % 2 === 0 ? f.enemies.indexOf(me) + 1 : 0),
      );
    },
  });
  const bite = strike(3, 'Big Bite', { 0: 30, 3: 34 });
  const moves = [snake, call, bite];
  const usual = odds(moves, [33, 33, 34], [snake, 1, [0, 49.3, 50.7]], [call, 2, [66, 0, 34]], [bite, 1, [50, 50, 0]]);
  return monster({
    ...ELITE,
    id: 'Reptomancer',
    name: 'Reptomancer',
    hp: { 0: [180, 190], 8: [190, 200] },
    moves,
    traits: traitsOf('Reptomancer', { died: dismissFollowers }),
    first: () => call,
    next(f, me) {
      const next = usual(f, me);
      return next === call && alliesOf(f, me).length >= MOST_DAGGERS ? snake : next;
    },
  });
}

export const ACT_3_ELITES: readonly Monster[] = [giantHead(), nemesis(), reptomancer(), DAGGER];
