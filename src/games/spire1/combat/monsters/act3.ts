import { stack } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { type Monster, setMove, traitsOf } from '../../../../combat/monster.ts';
import { fromAscension, type MoveCondition, pick, when } from '../../../../combat/move-rules.ts';
import { gainCurse } from '../curse.ts';
import { FRAIL, STRENGTH, THORNS, VULNERABLE, WEAK } from '../powers/common.ts';
import {
  BLAST,
  CONSTRICTED,
  EXPLOSIVE,
  explode,
  FADING,
  LIFE_LINK,
  MALLEABLE,
  REACTIVE,
  SHIFTING,
  STRENGTH_UP,
} from '../powers/monsters.ts';
import { monster, rolledOnce } from './makers.ts';
import { recognise } from './mid-fight.ts';
import {
  action,
  adds,
  at,
  blocks,
  dealing,
  flurry,
  gains,
  inflicts,
  ownerOf,
  rise,
  strike,
  UNKNOWN,
  unshown,
} from './moves.ts';

const NORMAL = { rank: 'normal', act: 3 } as const;

function darkling(): Monster {
  const { damage, part, picked } = rolledOnce({ 0: 7, 2: 9 }, 4);
  const chomp = flurry(1, 'Chomp', { 0: 8, 2: 9 }, 2);
  const harden = action(2, 'Harden', blocks(12), unshown(gains(STRENGTH, { 0: 0, 17: 2 })));
  const nip = strike(3, 'Nip', damage, part);
  const regrow = action(4, 'Regrow', UNKNOWN);
  const reincarnate = action(5, 'Reincarnate', {
    shows: 'buff',
    says: 'rises with half its HP',
    act(f, me) {
      if (me.alive) return;
      rise(me, Math.floor(me.maxHp / 2));
      stack(f, me, LIFE_LINK, 1);
      if (f.arena.hasRelic("Philosopher's Stone")) stack(f, me, STRENGTH, 1);
    },
  });
  const usual = [chomp, harden, nip];
  const outer = pick(
    { move: chomp, weight: 40, max: 1 },
    { move: harden, weight: 30, max: 1, atMax: [40, 0, 60] },
    { move: nip, weight: 30, max: 2 },
  );
  const middle = pick({ move: harden, weight: 50, max: 1 }, { move: nip, weight: 50, max: 2 });
  const isDown: MoveCondition = { says: 'it is down', holds: (_, me) => me.fallen };
  const inMiddle: MoveCondition = { says: 'it stands in the middle', holds: (f, me) => f.enemies.indexOf(me) === 1 };
  const recogniseNip = recognise(nip, (me) => me.hits === 1);
  return monster({
    ...NORMAL,
    id: 'Darkling',
    name: 'Darkling',
    hp: { 0: [48, 56], 7: [50, 59] },
    powers: [[LIFE_LINK, 1]],
    moves: [...usual, regrow, reincarnate],
    traits: traitsOf('Life Link', {
      died(f, self) {
        const me = ownerOf(self);
        const pack = f.enemies.filter((enemy) => enemy.monster === me.monster);
        if (pack.some(({ alive }) => alive)) {
          if (me.hits === 1) me.remember(0, me.damage);
          me.fallen = true;
          me.powers = [];
          setMove(f, me, regrow);
        } else for (const enemy of pack) enemy.fallen = false;
      },
    }),
    pattern: {
      opening: [middle],
      loop: [when(isDown, reincarnate, when(inMiddle, middle, outer))],
      picked: picked(nip),
    },
    infer(f, me) {
      recogniseNip(f, me);
      // No Darkling at 0 HP is really dead while another stands.
      if (!me.alive && f.living.some((enemy) => enemy.monster === me.monster)) me.fallen = true;
    },
  });
}

function orbWalker(): Monster {
  const laser = strike(1, 'Laser', { 0: 10, 2: 11 }, adds('Burn', 1, 'draw'), adds('Burn', 1));
  const claw = strike(2, 'Claw', { 0: 15, 2: 16 });
  return monster({
    ...NORMAL,
    id: 'Orb Walker',
    name: 'Orb Walker',
    hp: { 0: [90, 96], 7: [92, 102] },
    powers: [[STRENGTH_UP, { 0: 3, 17: 5 }]],
    pattern: { loop: [pick({ move: laser, weight: 60, max: 2 }, { move: claw, weight: 40, max: 2 })] },
  });
}

function repulsor(): Monster {
  const repulse = action(1, 'Repulse', adds('Dazed', 2, 'draw'));
  const bash = strike(2, 'Bash', { 0: 11, 2: 13 });
  return monster({
    ...NORMAL,
    id: 'Repulsor',
    name: 'Repulsor',
    hp: { 0: [29, 35], 7: [31, 38] },
    pattern: { loop: [pick({ move: repulse, weight: 80 }, { move: bash, weight: 20, max: 1 })] },
  });
}

function spiker(): Monster {
  const thorns = { 0: 3, 2: 4, 17: 7 };
  const cut = strike(1, 'Cut', { 0: 7, 2: 9 });
  const spike = action(2, 'Spike', gains(THORNS, 2));
  const usual = pick({ move: cut, max: 1 }, spike);
  const bristling: MoveCondition = {
    says: 'it has used Spike six times',
    holds: (f, me) => me.amount(THORNS) >= at(f, thorns) + 6 * 2,
  };
  return monster({
    ...NORMAL,
    id: 'Spiker',
    name: 'Spiker',
    hp: { 0: [42, 56], 7: [44, 60] },
    powers: [[THORNS, thorns]],
    pattern: { loop: [when(bristling, cut, usual)] },
  });
}

function exploder(): Monster {
  const FUSE = 3;
  const slam = strike(1, 'Slam', { 0: 9, 2: 11 });
  const blast = action(2, 'Explode', UNKNOWN, { says: `${BLAST} damage that is no attack, and it dies`, act: explode });
  return monster({
    ...NORMAL,
    id: 'Exploder',
    name: 'Exploder',
    hp: { 0: 30, 7: [30, 35] },
    powers: [[EXPLOSIVE, FUSE]],
    pattern: { opening: [slam, slam], loop: [blast] },
    infer(f, me) {
      const burnt = me.move === blast ? 2 : Math.min(me.turns, me.attacks ? 1 : 2);
      if (me.amount(EXPLOSIVE) === FUSE) stack(f, me, EXPLOSIVE, -burnt);
      if (me.has(EXPLOSIVE)) me.turns = FUSE - me.amount(EXPLOSIVE);
    },
  });
}

function maw(): Monster {
  const turns = { 0: 3, 17: 5 };
  const roar = action(2, 'Roar', inflicts(WEAK, turns), inflicts(FRAIL, turns));
  const nom = flurry(
    5,
    'Nom',
    5,
    (_, me) => Math.floor(me.turns / 2) + 1,
    dealing('5 damage a hit, with half as many hits as the turn number, rounded up'),
  );
  const slam = strike(3, 'Slam', { 0: 25, 2: 30 });
  const drool = action(4, 'Drool', gains(STRENGTH, { 0: 3, 17: 5 }));
  const recogniseNom = recognise(nom, (me) => me.hits > 1);
  return monster({
    ...NORMAL,
    id: 'Maw',
    name: 'The Maw',
    hp: 300,
    moves: [roar, nom, slam, drool],
    pattern: {
      opening: [roar],
      loop: [pick(nom, slam)],
      after: [
        [slam, pick(nom, drool)],
        [nom, drool],
      ],
    },
    infer(f, me) {
      recogniseNom(f, me);
      me.turns = Math.max(me.turns, 2 * (me.hits - 1));
    },
  });
}

function spireGrowth(): Monster {
  const tackle = strike(1, 'Quick Tackle', { 0: 16, 2: 18 });
  const smash = strike(3, 'Smash', { 0: 22, 2: 25 });
  const constrict = action(2, 'Constrict', inflicts(CONSTRICTED, { 0: 10, 17: 12 }));
  const hunting = fromAscension(17, pick({ move: tackle, max: 2 }, constrict), constrict);
  const holding = pick({ move: tackle, max: 2 }, { move: smash, max: 2 });
  const hasHold: MoveCondition = {
    says: 'you are Constricted',
    holds: (f, me) => f.player.has(CONSTRICTED) || me.move === constrict,
  };
  return monster({
    ...NORMAL,
    id: 'Serpent',
    name: 'Spire Growth',
    hp: { 0: 170, 7: 190 },
    moves: [tackle, smash, constrict],
    pattern: { loop: [when(hasHold, holding, hunting)] },
  });
}

function transient(): Monster {
  const life = { 0: 5, 17: 6 };
  const opening = { 0: 30, 2: 40 };
  const age = (f: Fight, me: Enemy): number => Math.max(0, me.has(FADING) ? at(f, life) - me.amount(FADING) : me.turns);
  const attack = strike(
    1,
    'Attack',
    // The attack just made is surer evidence than the turn or the ascension, which may be guesses.
    (f, me) => (me.acted && me.attacks ? me.damage + 10 : at(f, opening) + 10 * age(f, me)),
    dealing((words) => `${words.at(opening)} damage, and 10 more each turn`),
  );
  return monster({
    ...NORMAL,
    id: 'Transient',
    name: 'Transient',
    hp: 999,
    powers: [
      [FADING, life],
      [SHIFTING, 1],
    ],
    pattern: { loop: [attack] },
    infer(f, me) {
      if (!me.attacks) return;
      me.move = attack;
      me.turns = Math.min(at(f, life) - 1, Math.max(0, Math.round((me.damage - at(f, opening)) / 10)));
      if (me.amount(FADING) === at(f, life) && f.turn > 1) stack(f, me, FADING, -me.turns);
    },
  });
}

function writhingMass(): Monster {
  const IMPLANTED = 0;
  const strong = strike(0, 'Strong Strike', { 0: 32, 2: 38 });
  const multi = flurry(1, 'Multi Strike', { 0: 7, 2: 9 }, 3);
  const flail = strike(2, 'Flail', { 0: 15, 2: 16 }, blocks({ 0: 15, 2: 16 }));
  const wither = strike(3, 'Wither', { 0: 10, 2: 12 }, inflicts(WEAK, 2), inflicts(VULNERABLE, 2));
  const implant = action(4, 'Implant', {
    shows: 'debuff',
    says: 'puts a Parasite in your deck for good',
    act(f, me) {
      me.remember(IMPLANTED, 1);
      gainCurse(f);
    },
  });
  const before = pick(
    { move: strong, weight: 10, max: 1, atMax: [0, 33.3, 33.3, 22.2, 11.1] },
    { move: multi, weight: 30, max: 1, atMax: [15.3, 0, 39, 30.5, 15.3] },
    { move: flail, weight: 30, max: 1, atMax: [14.3, 42.9, 0, 28.6, 14.3] },
    { move: wither, weight: 20, max: 1, atMax: [14, 36, 36, 0, 14] },
    { move: implant, weight: 10, max: 1, atMax: [11, 33.4, 33.4, 22.2, 0] },
  );
  const after = pick(
    { move: strong, weight: 11, max: 1, atMax: [1.1, 37.1, 37.1, 24.7] },
    { move: multi, weight: 33.4, max: 1, atMax: [17.8, 0, 46.1, 36.1] },
    { move: flail, weight: 33.4, max: 1, atMax: [16.5, 50.1, 0, 33.4] },
    { move: wither, weight: 22.2, max: 1, atMax: [16.1, 41.9, 41.9, 0] },
  );
  const hasImplanted: MoveCondition = { says: 'it has made Implant', holds: (_, me) => me.recall(IMPLANTED) > 0 };
  return monster({
    ...NORMAL,
    id: 'WrithingMass',
    name: 'Writhing Mass',
    hp: { 0: 160, 7: 175 },
    powers: [
      [REACTIVE, 1],
      [MALLEABLE, 3],
    ],
    moves: [strong, multi, flail, wither, implant],
    pattern: {
      opening: [pick({ move: multi, weight: 33 }, { move: flail, weight: 33 }, { move: wither, weight: 34 })],
      loop: [when(hasImplanted, after, before)],
    },
  });
}

export const ACT_3: readonly Monster[] = [
  darkling(),
  orbWalker(),
  repulsor(),
  spiker(),
  exploder(),
  maw(),
  spireGrowth(),
  transient(),
  writhingMass(),
];
