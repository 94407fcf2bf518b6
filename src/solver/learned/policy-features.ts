// A choice in the middle of a turn, as the policy network sees it. Nothing is simulated.
import type { Action } from '../../combat/actions.ts';
import { type Card, X_COST } from '../../combat/card.ts';
import type { Enemy } from '../../combat/creature.ts';
import type { Fight } from '../../combat/fight.ts';
import { Hit } from '../../combat/harm.ts';
import { mix } from '../../combat/hash.ts';
import { shownDamage } from '../../combat/monster.ts';
import { costOf } from '../../combat/play.ts';
import { type Features, featureKeys } from '../../network/network.ts';
import { squashed } from './scales.ts';
import { traitsOfCard } from './traits.ts';
import { hashOfMonster } from './value-features.ts';

const TURN = featureKeys('turn', [
  ...(['energy', 'hp', 'unblocked', 'fatal', 'enemyHp', 'count', 'played', 'spare', 'lethal', 'boss'] as const),
  ...(['handBlock', 'monster', 'power', 'card', 'orb', 'fullSlots'] as const),
]);
const PLAY = featureKeys('play', [
  ...(['end', 'wasted', 'potion', 'anyPotion', 'card', 'cost', 'left', 'damage', 'yield', 'kills', 'splash'] as const),
  ...(['block', 'needed', 'draws', 'energy', 'power', 'skill', 'scaling', 'debuff', 'exhausts', 'hpCost'] as const),
]);
const TARGET = featureKeys('target', ['monster', 'power', 'hp', 'attack', 'block', 'minion', 'doomed', 'weakest']);

/** What all actions of one state are weighed against. */
export interface PolicySituation {
  readonly f: Fight;
  /** By enemy. */
  readonly attacks: readonly number[];
  readonly unblocked: number;
  /** About what the hand could deal with the energy left. */
  readonly reach: number;
  readonly weakest: Enemy;
}

const energyFor = (f: Fight, card: Card): number => (card.cost === X_COST ? f.energy : costOf(f, card));

function damageOf(f: Fight, card: Card, target: Enemy): number {
  const { damage, hits } = traitsOfCard(f.arena.content, card);
  if (hits === 0) return damage;
  return hits * f.arena.content.rules.attackDamage(f, new Hit('attack', f.player, target, damage / hits));
}

export function describeSituation(out: Features, f: Fight): PolicySituation {
  const { player, energy, living } = f;
  const attacks = f.enemies.map((enemy) => (enemy.alive && enemy.attacks ? shownDamage(f, enemy) * enemy.hits : 0));
  const unblocked = Math.max(0, attacks.reduce((sum, attack) => sum + attack, 0) - player.block);
  const weakest = living.reduce((least, enemy) => (enemy.hp < least.hp ? enemy : least), living[0] ?? f.enemies[0]!);
  const hand = { cost: 0, attackCost: 0, damage: 0, block: 0 };
  for (const card of f.hand) {
    const cost = card.cost === X_COST ? energy : Math.max(0, card.costThisTurn);
    if (cost > energy) continue;
    const { damage, block } = traitsOfCard(f.arena.content, card);
    hand.cost += cost;
    hand.block += block;
    hand.damage += damage;
    hand.attackCost += damage > 0 ? cost : 0;
    out.add(mix(TURN.card, card.def.hash), 0.4);
  }
  const boost = f.arena.content.rules.attackDamage(f, new Hit('attack', player, weakest, 8)) / 8;
  const reach = boost * hand.damage * Math.min(1, (energy + 0.01) / (hand.attackCost + 0.01));
  let enemyHp = 0;
  for (const enemy of living) {
    enemyHp += enemy.hp + enemy.block;
    out.add(mix(TURN.monster, hashOfMonster(enemy.monster)), 0.7);
  }
  for (const { power, amount } of player.powers) out.add(mix(TURN.power, power.hash), 0.7 * squashed(amount));
  if (f.orbs[0]) out.add(mix(TURN.orb, f.orbs[0].def.hash), 1);
  out.add(TURN.fullSlots, Number(f.orbSlots > 0 && f.orbs.length === f.orbSlots));
  out.add(TURN.energy, Math.min(6, energy) / 2 - 1);
  out.add(TURN.hp, Math.min(100, player.hp) / 40 - 1);
  out.add(TURN.unblocked, squashed(unblocked / 5));
  out.add(TURN.fatal, Math.min(1.5, unblocked / Math.max(1, player.hp)));
  out.add(TURN.enemyHp, Math.log((enemyHp + 4) / 70));
  out.add(TURN.count, living.length / 2 - 0.5);
  out.add(TURN.played, squashed(f.cardsPlayed / 3));
  out.add(TURN.spare, squashed((energy - hand.cost) / 2));
  out.add(TURN.handBlock, squashed(hand.block / 10));
  out.add(TURN.lethal, Math.min(1.3, reach / (enemyHp + 1)) ** 2);
  out.add(TURN.boss, Number(f.arena.room === 'boss'));
  return { f, attacks, unblocked, reach, weakest };
}

function describeCard(out: Features, { f, unblocked, weakest }: PolicySituation, card: Card, target?: Enemy): void {
  const traits = traitsOfCard(f.arena.content, card);
  const cost = energyFor(f, card);
  const victim = target ?? weakest;
  const damage = traits.damage > 0 ? damageOf(f, card, victim) : 0;
  const block = traits.blockers > 0 ? f.arena.content.rules.cardBlock(f, traits.block, card) : traits.block;
  out.add(mix(PLAY.card, card.def.hash), 1.5);
  out.add(PLAY.cost, Math.min(5, cost) - 1);
  out.add(PLAY.left, Number(cost > 0 && cost === f.energy));
  out.add(PLAY.damage, squashed(damage / 8));
  out.add(PLAY.yield, squashed(damage / 6 / (cost + 0.5)));
  out.add(PLAY.kills, 1.5 * Number(damage >= victim.hp + victim.block));
  out.add(PLAY.splash, squashed((traits.splash * (f.enemies.length - 1)) / 8));
  out.add(PLAY.block, squashed(block / 8));
  out.add(PLAY.needed, squashed(Math.min(block, unblocked) / 3 / (cost + 0.5)));
  out.add(PLAY.draws, squashed((traits.draws * (1 + f.energy - cost)) / 3));
  out.add(PLAY.energy, squashed(traits.energy));
  out.add(PLAY.power, traits.powers);
  out.add(PLAY.skill, Number(card.type === 'skill'));
  out.add(PLAY.scaling, squashed(traits.offence / 6 + traits.defence / 4 + traits.engine));
  out.add(PLAY.debuff, squashed(traits.exposes + traits.weakens + traits.poison / 4));
  out.add(PLAY.exhausts, traits.exhausts);
  out.add(PLAY.hpCost, traits.hpCost / 4);
}

function describeTarget(
  out: Features,
  { attacks, reach, weakest }: PolicySituation,
  target: Enemy,
  place: number,
): void {
  out.add(mix(TARGET.monster, hashOfMonster(target.monster)), 1);
  for (const { power, amount } of target.powers) out.add(mix(TARGET.power, power.hash), 0.5 * squashed(amount));
  out.add(TARGET.hp, Math.log((target.hp + 4) / 40));
  out.add(TARGET.attack, squashed(attacks[place]! / 8));
  out.add(TARGET.block, squashed(target.block / 6));
  out.add(TARGET.minion, Number(target.isMinion));
  out.add(TARGET.doomed, Number(reach >= target.hp + target.block));
  out.add(TARGET.weakest, Number(target === weakest));
}

export function describeAction(out: Features, situation: PolicySituation, { kind, place, target }: Action): void {
  const { f } = situation;
  const enemy = target < 0 ? undefined : f.enemies[target];
  if (enemy) describeTarget(out, situation, enemy, target);
  if (kind === 'card') describeCard(out, situation, f.hand[place]!, enemy);
  else if (kind === 'potion') {
    out.add(mix(PLAY.potion, f.potions[place]!.hash), 1.5);
    out.add(PLAY.anyPotion, 1.5);
  } else {
    out.add(PLAY.end, 1.5);
    out.add(PLAY.wasted, squashed(f.energy));
  }
}
