import { remove } from '../../../../combat/apply.ts';
import { later } from '../../../../combat/dispatch.ts';
import { gainBlock, heal } from '../../../../combat/harm.ts';
import { type Monster, move, traitsOf } from '../../../../combat/monster.ts';
import { fromAscension, type MoveCondition, pick, type Rule, runOf, when } from '../../../../combat/move-rules.ts';
import { ARTIFACT, BARRICADE, CONFUSED, FRAIL, PLATED_ARMOR, STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import { FLIGHT, HEX, interrupt, MALLEABLE } from '../powers/monsters.ts';
import { ALONE, monster } from './makers.ts';
import {
  action,
  at,
  blocks,
  flurry,
  forAll,
  gains,
  heals,
  inflicts,
  STUN,
  shields,
  strike,
  UNKNOWN,
  unshown,
} from './moves.ts';

const NORMAL = { rank: 'normal', act: 2 } as const;

function sphericGuardian(): Monster {
  const damage = { 0: 10, 2: 11 };
  const guard = blocks(15);
  const harden = move('Harden', {
    id: 3,
    shows: ['defend'],
    damage,
    before: (f, me) => guard.act?.(f, me, []),
    parts: [guard],
  });
  return monster({
    ...NORMAL,
    id: 'SphericGuardian',
    name: 'Spheric Guardian',
    hp: 20,
    powers: [
      [BARRICADE, 1],
      [ARTIFACT, 3],
    ],
    appear: (f, me) => gainBlock(f, me, 40),
    pattern: {
      opening: [
        action(2, 'Activate', blocks({ 0: 25, 17: 35 })),
        strike(4, 'Attack Debuff', damage, inflicts(FRAIL, 5)),
      ],
      loop: [flurry(1, 'Slam', damage, 2), harden],
    },
  });
}

function chosen(): Monster {
  const poke = flurry(5, 'Poke', { 0: 5, 2: 6 }, 2);
  const zap = strike(1, 'Zap', { 0: 18, 2: 21 });
  const debilitate = strike(3, 'Debilitate', { 0: 10, 2: 12 }, inflicts(VULNERABLE, 2));
  const drain = action(2, 'Drain', inflicts(WEAK, 3), unshown(gains(STRENGTH, 3)));
  const hex = action(4, 'Hex', inflicts(HEX));
  return monster({
    ...NORMAL,
    id: 'Chosen',
    name: 'Chosen',
    hp: { 0: [95, 99], 7: [98, 103] },
    moves: [poke, zap, debilitate, drain, hex],
    pattern: {
      opening: [poke, hex],
      loop: [pick(debilitate, drain), pick({ move: zap, weight: 40 }, { move: poke, weight: 60 })],
      harder: { level: 17, opening: [hex] },
    },
    infer(f, me) {
      // Hex and Drain both show as a debuff, but Hex comes once, on a fixed turn.
      if (me.move === hex && f.player.has(HEX)) me.move = drain;
      else if (me.move === drain && !f.player.has(HEX) && f.turn <= at(f, { 0: 2, 17: 1 })) me.move = hex;
      // Only a Poke on the first turn leads to Hex.
      if (me.move === poke && (f.turn > 1 || f.player.has(HEX))) me.turns = Math.max(3, me.turns);
    },
  });
}

function byrd(): Monster {
  const flight = { 0: 3, 17: 4 };
  const peck = flurry(1, 'Peck', 1, { 0: 5, 2: 6 });
  const swoop = strike(3, 'Swoop', { 0: 12, 2: 14 });
  const caw = action(6, 'Caw', gains(STRENGTH, 1));
  const stunned = action(4, 'Stunned', STUN);
  const headbutt = strike(5, 'Headbutt', 3);
  const fly = action(2, 'Fly', UNKNOWN, unshown(gains(FLIGHT, flight)));
  const flying = [peck, swoop, caw];
  const inFlight = pick(
    { move: peck, weight: 50, max: 2, atMax: [0, 40, 60] },
    { move: swoop, weight: 20, max: 1, atMax: [62.5, 0, 37.5] },
    { move: caw, weight: 30, max: 1, atMax: [71.4, 28.6, 0] },
  );
  const grounded = [stunned, headbutt, fly];
  return monster({
    ...NORMAL,
    id: 'Byrd',
    name: 'Byrd',
    hp: { 0: [25, 31], 7: [26, 33] },
    powers: [[FLIGHT, flight]],
    moves: [...flying, ...grounded],
    pattern: {
      opening: [pick({ move: peck, weight: 62.5 }, { move: caw, weight: 37.5 })],
      loop: [inFlight],
      after: [
        [stunned, headbutt],
        [headbutt, fly],
      ],
    },
    infer(_, me) {
      if (grounded.includes(me.move)) remove(me, FLIGHT);
    },
  });
}

function shelledParasite(): Monster {
  const fell = strike(1, 'Fell', { 0: 18, 2: 21 }, inflicts(FRAIL, 2));
  const double = flurry(2, 'Double Strike', { 0: 6, 2: 7 }, 2);
  const suck = strike(
    3,
    'Suck',
    { 0: 10, 2: 12 },
    { shows: 'buff', says: 'heals what you lose', act: (f, me, [hit]) => heal(f, me, hit?.lost ?? 0) },
  );
  const stunned = action(4, 'Stunned', STUN);
  const attacks = [fell, double, suck];
  const noFell = pick(double, suck);
  const usual = pick(
    { move: fell, weight: 20, max: 1 },
    { move: double, weight: 40, max: 2, atMax: [20, 0, 80] },
    { move: suck, weight: 40, max: 2, atMax: [20, 80, 0] },
  );
  return monster({
    ...NORMAL,
    id: 'Shelled Parasite',
    name: 'Shelled Parasite',
    hp: { 0: [68, 72], 7: [70, 75] },
    powers: [[PLATED_ARMOR, 14]],
    moves: [...attacks, stunned],
    about: 'wearing its Plated Armor down to nothing stuns it',
    traits: traitsOf('Shelled Parasite', {
      lostHp(f, { owner }, { kind }) {
        if (kind !== 'attack' || !owner.has(PLATED_ARMOR)) return;
        later(f, () => {
          if (owner.alive && !owner.has(PLATED_ARMOR)) interrupt(f, owner, stunned.name);
        });
      },
    }),
    appear: (f, me) => gainBlock(f, me, 14),
    pattern: { opening: [fromAscension(17, noFell, fell)], loop: [usual], after: [[stunned, noFell]] },
    infer(_, me) {
      if (me.move === stunned) remove(me, PLATED_ARMOR);
    },
  });
}

function centurion(): Monster {
  const slash = strike(1, 'Slash', { 0: 12, 2: 14 });
  const defend = action(2, 'Defend', shields({ 0: 15, 17: 20 }));
  const fury = flurry(3, 'Fury', { 0: 6, 2: 7 }, 3);
  const paired = pick({ move: slash, weight: 65, max: 2 }, { move: defend, weight: 35, max: 2 });
  const alone = pick({ move: slash, weight: 65, max: 2 }, { move: fury, weight: 35, max: 2 });
  return monster({
    ...NORMAL,
    id: 'Centurion',
    name: 'Centurion',
    hp: { 0: [76, 80], 7: [78, 83] },
    moves: [slash, defend, fury],
    pattern: { loop: [when(ALONE, alone, paired)] },
  });
}

function mystic(): Monster {
  const attack = strike(1, 'Attack Debuff', { 0: 8, 2: 9 }, inflicts(FRAIL, 2));
  const buff = action(3, 'Buff', forAll(gains(STRENGTH, { 0: 2, 2: 3, 17: 4 })));
  const mend = action(2, 'Heal', forAll(heals({ 0: 16, 17: 20 })));
  const otherwise = pick({ move: attack, weight: 60, max: { 0: 2, 17: 1 } }, { move: buff, weight: 40, max: 2 });
  const mendsFrom = (least: number): Rule => {
    const hurt: MoveCondition = {
      says: `the enemies together lack ${least} HP, and it has not just healed twice`,
      holds: (f, me) => f.living.reduce((sum, { hp, maxHp }) => sum + maxHp - hp, 0) >= least && runOf(me, mend) < 2,
      depth: 2,
    };
    return when(hurt, mend, otherwise);
  };
  return monster({
    ...NORMAL,
    id: 'Healer',
    name: 'Mystic',
    hp: { 0: [48, 56], 7: [50, 58] },
    moves: [attack, buff, mend],
    pattern: { loop: [fromAscension(17, mendsFrom(16), mendsFrom(21))] },
  });
}

function snakePlant(): Monster {
  const chomp = flurry(1, 'Chomp', { 0: 7, 2: 8 }, 3);
  const spores = action(2, 'Enfeebling Spores', inflicts(FRAIL, 2), inflicts(WEAK, 2));
  const usual = pick({ move: chomp, weight: 65, max: 2 }, { move: spores, weight: 35, max: 1 });
  const hard = pick({ move: chomp, weight: 65, max: 2 }, { move: spores, weight: 35, rest: 2 });
  return monster({
    ...NORMAL,
    id: 'SnakePlant',
    name: 'Snake Plant',
    hp: { 0: [75, 79], 7: [78, 82] },
    powers: [[MALLEABLE, 3]],
    pattern: { loop: [fromAscension(17, usual, hard)] },
  });
}

function snecko(): Monster {
  const glare = action(1, 'Perplexing Glare', inflicts(CONFUSED));
  const bite = strike(2, 'Bite', { 0: 15, 2: 18 });
  const whip = strike(3, 'Tail Whip', { 0: 8, 2: 10 }, inflicts(WEAK, { 0: 0, 17: 2 }), inflicts(VULNERABLE, 2));
  return monster({
    ...NORMAL,
    id: 'Snecko',
    name: 'Snecko',
    hp: { 0: [114, 120], 7: [120, 125] },
    pattern: { opening: [glare], loop: [pick({ move: bite, weight: 60, max: 2 }, { move: whip, weight: 40 })] },
  });
}

export const ACT_2: readonly Monster[] = [
  sphericGuardian(),
  chosen(),
  byrd(),
  shelledParasite(),
  centurion(),
  mystic(),
  snakePlant(),
  snecko(),
];
