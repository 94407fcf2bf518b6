import { apply, remove } from '../../../../combat/apply.ts';
import { later } from '../../../../combat/dispatch.ts';
import { gainBlock, heal } from '../../../../combat/harm.ts';
import { type Monster, move, rollMove, traitsOf } from '../../../../combat/monster.ts';
import { ARTIFACT, BARRICADE, CONFUSED, FRAIL, PLATED_ARMOR, STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import { FLIGHT, fullFlight, HEX, interrupt, MALLEABLE } from '../powers/monsters.ts';
import {
  action,
  alliesOf,
  at,
  blocks,
  flurry,
  forAll,
  gains,
  inflicts,
  STUN,
  shields,
  strike,
  UNKNOWN,
  unshown,
} from './moves.ts';
import { fromAscension, inOrder, monster, odds, twice, within } from './picks.ts';

const NORMAL = { rank: 'normal', act: 2 } as const;

function sphericGuardian(): Monster {
  const damage = { 0: 10, 2: 11 };
  const harden = move('Harden', { id: 3, shows: ['defend'], damage, before: (f, me) => gainBlock(f, me, 15) });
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
    ...inOrder(
      [action(2, 'Activate', blocks({ 0: 25, 17: 35 })), strike(4, 'Attack Debuff', damage, inflicts(FRAIL, 5))],
      [flurry(1, 'Slam', damage, 2), harden],
    ),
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
    first: (f) => (f.arena.ascension >= 17 ? hex : poke),
    next(f, me) {
      if (me.move === debilitate || me.move === drain) return rollMove(f, [zap, poke], [40, 60]);
      if (me.move === poke && me.turns === 1 && !f.player.has(HEX)) return hex;
      return rollMove(f, [debilitate, drain], [50, 50]);
    },
    infer(f, me) {
      // Hex and Drain both show as a debuff, but Hex comes once, on a fixed turn.
      if (me.move === hex && f.player.has(HEX)) me.move = drain;
      else if (me.move === drain && !f.player.has(HEX) && f.turn <= (f.arena.ascension >= 17 ? 1 : 2)) me.move = hex;
      else if (me.move === drain && !f.player.has(HEX) && f.turn <= at(f, { 0: 2, 17: 1 })) me.move = hex;
    },
  });
}

function byrd(): Monster {
  const peck = flurry(1, 'Peck', 1, { 0: 5, 2: 6 });
  const swoop = strike(3, 'Swoop', { 0: 12, 2: 14 });
  const caw = action(6, 'Caw', gains(STRENGTH, 1));
  const stunned = action(4, 'Stunned', STUN);
  const headbutt = strike(5, 'Headbutt', 3);
  const fly = action(2, 'Fly', UNKNOWN, { act: (f, me) => apply(f, me, FLIGHT, fullFlight(f), me) });
  const flying = [peck, swoop, caw];
  const inFlight = odds(
    flying,
    [50, 20, 30],
    [peck, 2, [0, 40, 60]],
    [swoop, 1, [62.5, 0, 37.5]],
    [caw, 1, [71.4, 28.6, 0]],
  );
  const grounded = [stunned, headbutt, fly];
  return monster({
    ...NORMAL,
    id: 'Byrd',
    name: 'Byrd',
    hp: { 0: [25, 31], 7: [26, 33] },
    powers: [[FLIGHT, { 0: 3, 17: 4 }]],
    moves: [...flying, ...grounded],
    first: odds(flying, [62.5, 0, 37.5]),
    next: (f, me) => (me.has(FLIGHT) || flying.includes(me.move) ? inFlight(f, me) : me.attacks ? fly : headbutt),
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
    { shows: 'buff', act: (f, me, [hit]) => heal(f, me, hit?.lost ?? 0) },
  );
  const stunned = action(4, 'Stunned', STUN);
  const attacks = [fell, double, suck];
  const noFell = [0, 50, 50];
  return monster({
    ...NORMAL,
    id: 'Shelled Parasite',
    name: 'Shelled Parasite',
    hp: { 0: [68, 72], 7: [70, 75] },
    powers: [[PLATED_ARMOR, 14]],
    moves: [...attacks, stunned],
    traits: traitsOf('Shelled Parasite', {
      lostHp(f, { owner }, { kind }) {
        if (kind !== 'attack' || !owner.has(PLATED_ARMOR)) return;
        later(f, () => {
          if (owner.alive && !owner.has(PLATED_ARMOR)) interrupt(f, owner, stunned.name);
        });
      },
    }),
    appear: (f, me) => gainBlock(f, me, 14),
    first: fromAscension(17, odds(attacks, noFell), () => fell),
    next: odds(
      attacks,
      [20, 40, 40],
      [fell, 1, noFell],
      [stunned, 1, noFell],
      [double, 2, [20, 0, 80]],
      [suck, 2, [20, 80, 0]],
    ),
    infer(_, me) {
      if (me.move === stunned) remove(me, PLATED_ARMOR);
    },
  });
}

function centurion(): Monster {
  const slash = strike(1, 'Slash', { 0: 12, 2: 14 });
  const defend = action(2, 'Defend', shields({ 0: 15, 17: 20 }));
  const fury = flurry(3, 'Fury', { 0: 6, 2: 7 }, 3);
  const paired = within([slash, 65, 2], [defend, 35, 2]);
  const alone = within([slash, 65, 2], [fury, 35, 2]);
  return monster({
    ...NORMAL,
    id: 'Centurion',
    name: 'Centurion',
    hp: { 0: [76, 80], 7: [78, 83] },
    moves: [slash, defend, fury],
    next: (f, me) => (alliesOf(f, me).length > 0 ? paired : alone)(f, me),
  });
}

function mystic(): Monster {
  const attack = strike(1, 'Attack Debuff', { 0: 8, 2: 9 }, inflicts(FRAIL, 2));
  const buff = action(3, 'Buff', forAll(gains(STRENGTH, { 0: 2, 2: 3, 17: 4 })));
  const mend = action(2, 'Heal', forAll({ shows: 'buff', act: (f, me) => heal(f, me, at(f, { 0: 16, 17: 20 })) }));
  const otherwise = within([attack, 60, { 0: 2, 17: 1 }], [buff, 40, 2]);
  return monster({
    ...NORMAL,
    id: 'Healer',
    name: 'Mystic',
    hp: { 0: [48, 56], 7: [50, 58] },
    moves: [attack, buff, mend],
    next(f, me) {
      const missing = f.living.reduce((sum, { hp, maxHp }) => sum + maxHp - hp, 0);
      return missing >= at(f, { 0: 16, 17: 21 }) && !twice(me, mend) ? mend : otherwise(f, me);
    },
  });
}

function snakePlant(): Monster {
  const chomp = flurry(1, 'Chomp', { 0: 7, 2: 8 }, 3);
  const spores = action(2, 'Enfeebling Spores', inflicts(FRAIL, 2), inflicts(WEAK, 2));
  const usual = within([chomp, 65, 2], [spores, 35, 1]);
  return monster({
    ...NORMAL,
    id: 'SnakePlant',
    name: 'Snake Plant',
    hp: { 0: [75, 79], 7: [78, 82] },
    powers: [[MALLEABLE, 3]],
    moves: [chomp, spores],
    next: (f, me) => (f.arena.ascension >= 17 && me.lastMove === spores ? chomp : usual(f, me)),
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
    moves: [glare, bite, whip],
    first: () => glare,
    next: within([bite, 60, 2], [whip, 40]),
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
