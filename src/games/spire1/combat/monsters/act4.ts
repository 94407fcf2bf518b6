import { apply, remove, stack } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import { chance } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import { type Monster, numberOf, shownDamage, traitsOf } from '../../../../combat/monster.ts';
import { ARTIFACT, FOCUS, FRAIL, STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import {
  BACK_ATTACK,
  BEAT_OF_DEATH,
  endSurrounding,
  INVINCIBLE,
  PAINFUL_STABS,
  SURROUNDED,
} from '../powers/monsters.ts';
import { byTurns, monster } from './makers.ts';
import { isOwnMove, placeInPair } from './mid-fight.ts';
import { action, adds, at, blocks, flurry, forAll, gains, inflicts, ownerOf, strike } from './moves.ts';

/** The player turns to whichever of the pair is targeted, and the other is then behind them. */
function face(f: Fight, me: Enemy, target: Enemy): void {
  if (target === me) remove(me, BACK_ATTACK);
  else stack(f, me, BACK_ATTACK, 1);
}

/** With no Back Attack given, an intent that fits only from behind shows who has it. */
function inferBackAttack(f: Fight, me: Enemy): void {
  if (!me.attacks || isOwnMove(me) || f.living.length < 2 || f.living.some((enemy) => enemy.has(BACK_ATTACK))) return;
  const shown = shownDamage(f, me);
  stack(f, me, BACK_ATTACK, 1);
  const fitting = me.monster.moves.find(
    ({ damage, hits = 1 }) =>
      damage !== undefined &&
      numberOf(f, me, hits) === me.hits &&
      shownDamage(f, me, numberOf(f, me, damage)) === shown,
  );
  if (fitting?.damage === undefined) remove(me, BACK_ATTACK);
  else {
    me.move = fitting;
    me.damage = numberOf(f, me, fitting.damage);
  }
}

const FLANKER = {
  rank: 'elite',
  act: 4,
  powers: [[ARTIFACT, { 0: 1, 18: 2 }]],
  about: 'while both live, the one behind you hits 50% harder. You face the one that you last targeted',
  traits: traitsOf('Surrounded', {
    cardPlaying(f, self, { card, origin, target }) {
      if (origin === 'hand' && card.face.aim === 'enemy') face(f, ownerOf(self), target);
    },
    potionUsed(f, self, target) {
      if (target?.alive) face(f, ownerOf(self), target);
    },
    died: endSurrounding,
  }),
} as const;

function spireShield(): Monster {
  const bash = strike(
    1,
    'Bash',
    { 0: 12, 3: 14 },
    {
      shows: 'debuff',
      says: 'you lose 1 Strength, or half the time 1 Focus if you have orb slots',
      act: (f, me) => apply(f, f.player, f.orbSlots > 0 && chance(f, 0.5) ? FOCUS : STRENGTH, -1, me),
    },
  );
  const fortify = action(2, 'Fortify', forAll(blocks(30)));
  const wall = { 0: 0, 18: 99 };
  const smash = strike(
    3,
    'Smash',
    { 0: 34, 3: 38 },
    {
      shows: 'defend',
      says: (words) => (words.at(wall) ? `gains ${words.at(wall)} Block` : 'gains as much Block'),
      act: (f, me, [hit]) => gainBlock(f, me, at(f, wall) || (hit?.amount ?? 0)),
    },
  );
  const either = byTurns(bash, fortify);
  return monster({
    ...FLANKER,
    id: 'SpireShield',
    name: 'Spire Shield',
    hp: { 0: 110, 8: 125 },
    moves: [bash, fortify, smash],
    appear(f, me) {
      stack(f, f.player, SURROUNDED, 1);
      stack(f, me, BACK_ATTACK, 1);
    },
    pattern: { loop: [either, either, smash] },
    infer(f, me) {
      inferBackAttack(f, me);
      placeInPair(me, [bash, fortify], 0);
    },
  });
}

function spireSpear(): Monster {
  const burn = flurry(
    1,
    'Burn Strike',
    { 0: 5, 3: 6 },
    2,
    adds('Burn', { 0: 2, 18: 0 }),
    adds('Burn', { 0: 0, 18: 2 }, 'top'),
  );
  const piercer = action(2, 'Piercer', forAll(gains(STRENGTH, 2)));
  const skewer = flurry(3, 'Skewer', 10, { 0: 3, 3: 4 });
  const either = byTurns(burn, piercer);
  return monster({
    ...FLANKER,
    id: 'SpireSpear',
    name: 'Spire Spear',
    hp: { 0: 160, 8: 180 },
    moves: [burn, piercer, skewer],
    pattern: { opening: [burn], loop: [skewer, either, either] },
    infer(f, me) {
      inferBackAttack(f, me);
      placeInPair(me, [burn, piercer], 2);
    },
  });
}

function heart(): Monster {
  const debilitate = action(
    3,
    'Debilitate',
    ...[VULNERABLE, WEAK, FRAIL].map((debuff) => inflicts(debuff, 2)),
    ...['Dazed', 'Slimed', 'Wound', 'Burn', 'Void'].map((card) => adds(card, 1, 'draw')),
  );
  const shots = flurry(1, 'Blood Shots', 2, { 0: 12, 4: 15 });
  const echo = strike(2, 'Echo', { 0: 40, 4: 45 });
  const extras = [
    [ARTIFACT, 2],
    [BEAT_OF_DEATH, 1],
    [PAINFUL_STABS, 1],
    [STRENGTH, 10],
    [STRENGTH, 50],
  ] as const;
  const buff = action(4, 'Buff', {
    shows: 'buff',
    says: `undoes lost Strength and gains 2, and at each use the next of ${extras.map(([{ name, spec }, amount]) => (spec.single ? name : `${amount} ${name}`)).join(', ')} (the last repeats)`,
    act(f, me) {
      apply(f, me, STRENGTH, 2 + Math.max(0, -me.amount(STRENGTH)), me);
      const [extra, amount] = extras[Math.max(0, Math.min(extras.length, Math.floor(me.turns / 3)) - 1)]!;
      apply(f, me, extra, amount, me);
    },
  });
  const either = byTurns(shots, echo);
  return monster({
    id: 'CorruptHeart',
    name: 'Corrupt Heart',
    rank: 'boss',
    act: 4,
    hp: { 0: 750, 9: 800 },
    powers: [
      [INVINCIBLE, { 0: 300, 19: 200 }],
      [BEAT_OF_DEATH, { 0: 1, 19: 2 }],
    ],
    pattern: { opening: [debilitate], loop: [either, either, buff] },
    infer: (_, me) => placeInPair(me, [shots, echo], 1),
  });
}

export const ACT_4: readonly Monster[] = [spireShield(), spireSpear(), heart()];
