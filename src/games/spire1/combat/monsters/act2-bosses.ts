import { apply } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import { randomCards } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import { type Monster, summon, traitsOf } from '../../../../combat/monster.ts';
import {
  type Draw,
  fromAscension,
  isAmongLast,
  type MoveCondition,
  pick,
  when,
} from '../../../../combat/move-rules.ts';
import { take } from '../../../../combat/piles.ts';
import { ARTIFACT, FRAIL, METALLICIZE, MINION, STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import { STASIS } from '../powers/monsters.ts';
import { monster } from './makers.ts';
import { hasShown } from './mid-fight.ts';
import {
  action,
  alliesOf,
  at,
  blocks,
  cleanse,
  dismissFollowers,
  flurry,
  forAll,
  gains,
  inflicts,
  LEADS,
  marks,
  reinforce,
  STUN,
  strike,
  UNKNOWN,
} from './moves.ts';

const BOSS = { rank: 'boss', act: 2 } as const;
const FOLLOWER = { rank: 'normal', act: 2, powers: [[MINION, 1]] } as const;

/** Takes the rarest card of the draw pile, or of the discard pile if that is empty. */
function stealCard(f: Fight, me: Enemy): void {
  const pile = f.draw.length > 0 ? 'draw' : 'discard';
  const rarest =
    ['rare', 'uncommon', 'common']
      .map((rarity) => f[pile].filter(({ def }) => def.rarity === rarity))
      .find((cards) => cards.length > 0) ?? f[pile];
  const [card] = f.arena.skims ? rarest : randomCards(f, rarest);
  if (card && take(f, card, pile)) apply(f, me, STASIS, 1, me, undefined, card);
}

function bronzeOrb(): Monster {
  const HAS_STOLEN = 0;
  const beam = strike(1, 'Beam', 8);
  const support = action(2, 'Support Beam', {
    shows: 'defend',
    says: 'gives the Automaton 12 Block',
    act(f) {
      for (const enemy of f.enemies) if (enemy.monster.id === 'BronzeAutomaton') gainBlock(f, enemy, 12);
    },
  });
  const stasis = action(
    3,
    'Stasis',
    { shows: 'debuff', says: 'holds the rarest card of your draw pile until it dies', act: stealCard },
    marks(HAS_STOLEN),
  );
  const hasStolen: MoveCondition = {
    says: 'it has used Stasis',
    holds: (_, me) => me.recall(HAS_STOLEN) > 0 || me.has(STASIS) || hasShown(me, stasis),
  };
  const before = pick(
    { move: beam, weight: 25, max: 2, atMax: [0, 25, 75] },
    { move: support, weight: 0 },
    { move: stasis, weight: 75 },
  );
  const after = pick({ move: beam, weight: 70, max: 2 }, { move: support, weight: 30, max: 2 });
  return monster({
    ...FOLLOWER,
    id: 'BronzeOrb',
    name: 'Bronze Orb',
    hp: { 0: [52, 58], 9: [54, 60] },
    pattern: { loop: [when(hasStolen, after, before)] },
  });
}

const BRONZE_ORB = bronzeOrb();

function automaton(): Monster {
  const spawn = action(4, 'Spawn Orbs', UNKNOWN, {
    says: 'summons 2 Bronze Orbs',
    act(f, me) {
      summon(f, BRONZE_ORB, { place: f.enemies.indexOf(me) });
      summon(f, BRONZE_ORB);
    },
  });
  const flail = flurry(1, 'Flail', { 0: 7, 4: 8 }, 2);
  const boost = action(5, 'Boost', blocks({ 0: 9, 9: 12 }), gains(STRENGTH, { 0: 3, 4: 4 }));
  const beam = strike(2, 'Hyper Beam', { 0: 45, 4: 50 });
  const stunned = action(3, 'Stunned', STUN);
  const buildUp = [flail, boost, flail, boost, beam];
  return monster({
    ...BOSS,
    id: 'BronzeAutomaton',
    name: 'Bronze Automaton',
    hp: { 0: 300, 9: 320 },
    powers: [[ARTIFACT, 3]],
    about: LEADS,
    traits: traitsOf('Bronze Automaton', { died: dismissFollowers }),
    pattern: { opening: [spawn], loop: [...buildUp, stunned], harder: { level: 19, loop: [...buildUp, boost] } },
  });
}

const TORCH_HEAD = monster({
  ...FOLLOWER,
  id: 'TorchHead',
  name: 'Torch Head',
  hp: { 0: [38, 40], 9: [40, 45] },
  pattern: { loop: [strike(1, 'Tackle', 7)] },
});

function collector(): Monster {
  const act = (f: Fight, me: Enemy): void => {
    reinforce(f, [TORCH_HEAD, TORCH_HEAD].slice(alliesOf(f, me).length));
  };
  const spawn = action(1, 'Spawn', UNKNOWN, { says: 'summons 2 Torch Heads', act });
  const revive = action(5, 'Revive', UNKNOWN, { says: 'replaces each dead Torch Head', act });
  const fireball = strike(2, 'Fireball', { 0: 18, 4: 21 });
  const buff = action(3, 'Buff', blocks({ 0: 15, 9: 18, 19: 23 }), forAll(gains(STRENGTH, { 0: 3, 4: 4, 19: 5 })));
  const turns = { 0: 3, 19: 5 };
  const debuff = action(4, 'Mega Debuff', inflicts(WEAK, turns), inflicts(VULNERABLE, turns), inflicts(FRAIL, turns));
  const debuffDue: MoveCondition = { says: 'it is turn 4', holds: (_, me) => me.turns === 3 && !hasShown(me, debuff) };
  const hasBoth: MoveCondition = {
    says: 'both heads are alive',
    holds: (f, me) => me.move === revive || alliesOf(f, me).length >= 2,
  };
  const withBoth = pick({ move: fireball, weight: 71, max: 2 }, { move: buff, weight: 29, max: 1 });
  const withFewer = pick(
    { move: fireball, weight: 45, max: 2, atMax: [0, 74, 26] },
    { move: buff, weight: 29, max: 1, atMax: [74, 0, 26] },
    { move: revive, weight: 26 },
  );
  return monster({
    ...BOSS,
    id: 'TheCollector',
    name: 'The Collector',
    hp: { 0: 282, 9: 300 },
    moves: [spawn, fireball, buff, debuff, revive],
    about: LEADS,
    traits: traitsOf('The Collector', { died: dismissFollowers }),
    pattern: { opening: [spawn], loop: [when(debuffDue, debuff, when(hasBoth, withBoth, withFewer))] },
  });
}

function champ(): Monster {
  const [ANGERED, STANCES] = [0, 1];
  const metallicize = { 0: 5, 9: 6, 19: 7 };
  const fury = { 0: 6, 4: 9, 19: 12 };
  const slash = strike(1, 'Heavy Slash', { 0: 16, 4: 18 });
  const slap = strike(4, 'Face Slap', { 0: 12, 4: 14 }, inflicts(FRAIL, 2), inflicts(VULNERABLE, 2));
  const gloat = action(5, 'Gloat', gains(STRENGTH, { 0: 2, 4: 3, 19: 4 }));
  const stance = action(2, 'Defensive Stance', blocks({ 0: 15, 9: 18, 19: 20 }), gains(METALLICIZE, metallicize), {
    says: '',
    act: (_, me) => me.remember(STANCES, me.recall(STANCES) + 1),
  });
  const taunt = action(6, 'Taunt', inflicts(WEAK, 2), inflicts(VULNERABLE, 2));
  const anger = action(7, 'Anger', { says: 'sheds its debuffs', act: cleanse }, gains(STRENGTH, fury), marks(ANGERED));
  const execute = flurry(3, 'Execute', 10, 2);
  const usual = [slash, slap, gloat, stance];
  /** By the odds of Gloat and of Defensive Stance, and of Face Slap after a Gloat. */
  const table = (gloats: number, stances: number, slaps: number): Draw =>
    pick(
      { move: slash, weight: 44, max: 1, atMax: [0, 69, gloats, stances] },
      { move: slap, weight: 25, max: 1, atMax: [69, 0, gloats, stances] },
      { move: gloat, weight: gloats, max: 1, atMax: [44, slaps, 0, stances] },
      { move: stance, weight: stances, max: 1, atMax: [44, 56, 0, 0] },
    );
  const early = fromAscension(19, table(15, 16, 40), table(0, 31, 25));
  const late = table(31, 0, 56);
  const isLow = (me: Enemy): boolean => me.hp < Math.floor(me.maxHp / 2);
  const isAngered = (me: Enemy): boolean => me.recall(ANGERED) > 0 || me.move === execute;
  const angerDue: MoveCondition = {
    says: 'it has just dropped below half HP',
    holds: (_, me) => !isAngered(me) && isLow(me),
  };
  const executeDue: MoveCondition = {
    says: 'Anger has just come, and every third turn from there',
    holds: (_, me) => isAngered(me) && !isAmongLast(me, execute, 2),
    depth: 2,
  };
  const tauntDue: MoveCondition = {
    says: 'it is turn 4, 8, 12… before Anger',
    holds: (_, me) => !isAngered(me) && me.turns % 4 === 3 && me.move !== taunt,
  };
  const outOfStances: MoveCondition = {
    says: 'it has used Defensive Stance twice',
    holds: (_, me) => me.recall(STANCES) >= 2,
  };
  const otherwise = when(outOfStances, late, early);
  return monster({
    ...BOSS,
    id: 'Champ',
    name: 'The Champ',
    hp: { 0: 420, 9: 440 },
    moves: [...usual, taunt, anger, execute],
    pattern: { loop: [when(angerDue, anger, when(executeDue, execute, when(tauntDue, taunt, otherwise)))] },
    infer(f, me) {
      me.remember(STANCES, Math.round(me.amount(METALLICIZE) / at(f, metallicize)));
      if (hasShown(me, execute) || (isLow(me) && me.amount(STRENGTH) >= at(f, fury))) me.remember(ANGERED, 1);
    },
  });
}

export const ACT_2_BOSSES: readonly Monster[] = [automaton(), BRONZE_ORB, collector(), TORCH_HEAD, champ()];
