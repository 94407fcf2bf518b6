import { stack } from '../../../../combat/apply.ts';
import { atAscension } from '../../../../combat/ascension.ts';
import { kill } from '../../../../combat/harm.ts';
import { type Monster, traitsOf } from '../../../../combat/monster.ts';
import { type MoveCondition, pick, type Rule, when } from '../../../../combat/move-rules.ts';
import { INTANGIBLE, MINION, WEAK } from '../powers/common.ts';
import { SLOW } from '../powers/monsters.ts';
import { monster } from './makers.ts';
import { assume } from './mid-fight.ts';
import {
  action,
  adds,
  alliesOf,
  at,
  dealing,
  dismissFollowers,
  flurry,
  inflicts,
  LEADS,
  reinforce,
  strike,
  UNKNOWN,
} from './moves.ts';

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
    dealing((words) => `${words.at(opening)} damage, and 5 more each time, up to ${words.at(opening) + 30}`),
  );
  const waiting = pick({ move: glare, max: 2 }, { move: count, max: 2 });
  const waitsAt = (ascension: number): Rule[] => Array<Rule>(atAscension(ascension, patience)).fill(waiting);
  return monster({
    ...ELITE,
    id: 'GiantHead',
    name: 'Giant Head',
    hp: { 0: 500, 8: 520 },
    powers: [[SLOW, 0]],
    pattern: { opening: waitsAt(0), loop: [time], harder: { level: 18, opening: waitsAt(18) } },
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
  const usual = pick(
    { move: attack, weight: 35, max: 2, atMax: [0, 47.5, 52.5] },
    { move: scythe, weight: 30, max: 1 },
    { move: debuff, weight: 35, max: 1, atMax: [52.5, 47.5, 0] },
  );
  return monster({
    ...ELITE,
    id: 'Nemesis',
    name: 'Nemesis',
    hp: { 0: 185, 8: 200 },
    about: 'it is Intangible on your even turns, so attack on the odd ones',
    traits: traitsOf('Nemesis', {
      turnEnd(f, { owner }) {
        // One of the two is counted off as this round ends.
        if (!owner.has(INTANGIBLE)) stack(f, owner, INTANGIBLE, 2);
      },
    }),
    pattern: { opening: [pick(attack, debuff)], loop: [usual] },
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
  pattern: {
    opening: [strike(1, 'Stab', 9, adds('Wound', 1))],
    loop: [strike(2, 'Explode', 25, { says: 'it dies', act: (f, me) => kill(f, me) })],
  },
});

function reptomancer(): Monster {
  const MOST_DAGGERS = 4;
  const snake = flurry(1, 'Snake Strike', { 0: 13, 3: 16 }, 2, inflicts(WEAK));
  const daggers = { 0: 1, 18: 2 };
  const call = action(2, 'Summon', UNKNOWN, {
    says: (words) => `summons ${words.at(daggers) === 1 ? 'a Dagger' : 'two Daggers'}, up to ${MOST_DAGGERS} in all`,
    act(f, me) {
      const length = Math.min(at(f, daggers), MOST_DAGGERS - alliesOf(f, me).length);
      // The third dagger stands just after her, and the fourth at the far left.
      reinforce(
        f,
        Array.from({ length }, () => DAGGER),
        () => (alliesOf(f, me).length % 2 === 0 ? f.enemies.indexOf(me) + 1 : 0),
      );
    },
  });
  const bite = strike(3, 'Big Bite', { 0: 30, 3: 34 });
  const usual = pick(
    { move: snake, weight: 33, max: 1, atMax: [0, 49.3, 50.7] },
    { move: call, weight: 33, max: 2, atMax: [66, 0, 34] },
    { move: bite, weight: 34, max: 1 },
  );
  // Summon's share goes to Snake Strike, which can then come again and again.
  const crowded = pick({ move: snake, weight: 66, max: 1, atMax: [49.3, 50.7] }, { move: bite, weight: 34, max: 1 });
  const isFull: MoveCondition = {
    says: `${MOST_DAGGERS} Daggers are alive`,
    holds: (f, me) => alliesOf(f, me).length >= MOST_DAGGERS,
  };
  return monster({
    ...ELITE,
    id: 'Reptomancer',
    name: 'Reptomancer',
    hp: { 0: [180, 190], 8: [190, 200] },
    moves: [snake, call, bite],
    about: LEADS,
    traits: traitsOf('Reptomancer', { died: dismissFollowers }),
    pattern: { opening: [call], loop: [when(isFull, crowded, usual)] },
  });
}

export const ACT_3_ELITES: readonly Monster[] = [giantHead(), nemesis(), reptomancer(), DAGGER];
