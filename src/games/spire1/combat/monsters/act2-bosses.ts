import { apply } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import { randomCards } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import { type Monster, summon, traitsOf } from '../../../../combat/monster.ts';
import { take } from '../../../../combat/piles.ts';
import { ARTIFACT, FRAIL, METALLICIZE, MINION, STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import { STASIS } from '../powers/monsters.ts';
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
  reinforce,
  STUN,
  strike,
  UNKNOWN,
} from './moves.ts';
import { fromAscension, hasShown, monster, odds, only, script, within } from './picks.ts';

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
    act(f) {
      for (const enemy of f.enemies) if (enemy.monster.id === 'BronzeAutomaton') gainBlock(f, enemy, 12);
    },
  });
  const stasis = action(
    3,
    'Stasis',
    { shows: 'debuff', act: stealCard },
    { act: (_, me) => me.remember(HAS_STOLEN, 1) },
  );
  const moves = [beam, support, stasis];
  const before = odds(moves, [25, 0, 75], [beam, 2, [0, 25, 75]]);
  const after = within([beam, 70, 2], [support, 30, 2]);
  return monster({
    ...FOLLOWER,
    id: 'BronzeOrb',
    name: 'Bronze Orb',
    hp: { 0: [52, 58], 9: [54, 60] },
    moves,
    next: (f, me) => (me.recall(HAS_STOLEN) || me.has(STASIS) || hasShown(me, stasis) ? after : before)(f, me),
  });
}

const BRONZE_ORB = bronzeOrb();

function automaton(): Monster {
  const spawn = action(4, 'Spawn Orbs', UNKNOWN, {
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
    moves: [spawn, flail, boost, beam, stunned],
    traits: traitsOf('Bronze Automaton', { died: dismissFollowers }),
    next: fromAscension(19, script([spawn], [...buildUp, stunned]), script([spawn], [...buildUp, boost])),
  });
}

const TORCH_HEAD = monster({
  ...FOLLOWER,
  id: 'TorchHead',
  name: 'Torch Head',
  hp: { 0: [38, 40], 9: [40, 45] },
  ...only(strike(1, 'Tackle', 7)),
});

function collector(): Monster {
  const act = (f: Fight, me: Enemy): void => {
    reinforce(f, [TORCH_HEAD, TORCH_HEAD].slice(alliesOf(f, me).length));
  };
  const spawn = action(1, 'Spawn', UNKNOWN, { act });
  const revive = action(5, 'Revive', UNKNOWN, { act });
  const fireball = strike(2, 'Fireball', { 0: 18, 4: 21 });
  const buff = action(3, 'Buff', blocks({ 0: 15, 9: 18, 19: 23 }), forAll(gains(STRENGTH, { 0: 3, 4: 4, 19: 5 })));
  const turns = { 0: 3, 19: 5 };
  const debuff = action(4, 'Mega Debuff', inflicts(WEAK, turns), inflicts(VULNERABLE, turns), inflicts(FRAIL, turns));
  const withBoth = within([fireball, 71, 2], [buff, 29, 1]);
  const withFewer = odds([fireball, buff, revive], [45, 29, 26], [fireball, 2, [0, 74, 26]], [buff, 1, [74, 0, 26]]);
  return monster({
    ...BOSS,
    id: 'TheCollector',
    name: 'The Collector',
    hp: { 0: 282, 9: 300 },
    moves: [spawn, fireball, buff, debuff, revive],
    traits: traitsOf('The Collector', { died: dismissFollowers }),
    first: () => spawn,
    next(f, me) {
      if (me.turns === 3 && !hasShown(me, debuff)) return debuff;
      return (me.move === revive || alliesOf(f, me).length >= 2 ? withBoth : withFewer)(f, me);
    },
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
    act: (_, me) => me.remember(STANCES, me.recall(STANCES) + 1),
  });
  const taunt = action(6, 'Taunt', inflicts(WEAK, 2), inflicts(VULNERABLE, 2));
  const anger = action(7, 'Anger', { act: cleanse }, gains(STRENGTH, fury), {
    act: (_, me) => me.remember(ANGERED, 1),
  });
  const execute = flurry(3, 'Execute', 10, 2);
  const usual = [slash, slap, gloat, stance];
  /** By the odds of Gloat and of Defensive Stance, and of Face Slap after a Gloat. */
  const table = (gloats: number, stances: number, slaps: number): NonNullable<Monster['next']> =>
    odds(
      usual,
      [44, 25, gloats, stances],
      [slash, 1, [0, 69, gloats, stances]],
      [slap, 1, [69, 0, gloats, stances]],
      [gloat, 1, [44, slaps, 0, stances]],
      [stance, 1, [44, 56, 0, 0]],
    );
  const early = fromAscension(19, table(15, 16, 40), table(0, 31, 25));
  const late = table(31, 0, 56);
  const isLow = (me: Enemy): boolean => me.hp < Math.floor(me.maxHp / 2);
  return monster({
    ...BOSS,
    id: 'Champ',
    name: 'The Champ',
    hp: { 0: 420, 9: 440 },
    moves: [...usual, taunt, anger, execute],
    next(f, me) {
      const angered = me.recall(ANGERED) > 0 || me.move === execute;
      if (!angered && isLow(me)) return anger;
      if (angered && me.move !== execute && me.lastMove !== execute) return execute;
      if (!angered && me.turns % 4 === 3 && me.move !== taunt) return taunt;
      return (me.recall(STANCES) < 2 ? early : late)(f, me);
    },
    infer(f, me) {
      me.remember(STANCES, Math.round(me.amount(METALLICIZE) / at(f, metallicize)));
      if (hasShown(me, execute) || (isLow(me) && me.amount(STRENGTH) >= at(f, fury))) me.remember(ANGERED, 1);
    },
  });
}

export const ACT_2_BOSSES: readonly Monster[] = [automaton(), BRONZE_ORB, collector(), TORCH_HEAD, champ()];
