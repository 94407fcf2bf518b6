// A state at the start of a turn, as the value network sees it: who holds what, and a rough sum of the race to kill.
import type { Enemy } from '../../combat/creature.ts';
import { isInFight } from '../../combat/creature.ts';
import type { Fight } from '../../combat/fight.ts';
import { hashOfId, mix } from '../../combat/hash.ts';
import type { Monster } from '../../combat/monster.ts';
import { logistic } from '../../maths/logistic.ts';
import { type Features, featureKeys } from '../../network/network.ts';
import type { UnseenCards } from '../evaluator.ts';
import { DeckSummaries, describeDeck } from './deck-features.ts';
import { HAND_SIZE, type Output, outputOf } from './output.ts';
import { Pace } from './pace.ts';
import { squashed } from './scales.ts';
import { nextThreat, usualThreat } from './threat.ts';
import { Traits, traitsOfCard, traitsOfPile } from './traits.ts';

const ME = featureKeys('me', ['hp', 'low', 'block', 'energy', 'turn', 'ascension', 'slots', 'potions', 'exhausted']);
const HELD = featureKeys('held', ['power', 'lasting', 'relic', 'counter', 'tally', 'potion', 'orb', 'charge', 'card']);
const PACE = featureKeys('pace', ['perHit', 'perBlock', 'focus', 'damage', 'block', 'engine', 'hp', 'dealt', 'taken']);
const NEXT = featureKeys('next hand', ['damage', 'block', 'unplayable', 'kept']);
const FOE = featureKeys('foe', ['is', 'hp', 'half', 'move', 'turns', 'memory', 'power', 'lasting', 'fallen']);
const RACE = featureKeys('race', [
  ...(['damage', 'block', 'hp', 'turns', 'count', 'threat', 'exposure', 'unblocked'] as const),
  ...(['incoming', 'nextLoss', 'nextDeath', 'killsAll', 'killsOne', 'weakest', 'poison', 'theirHit'] as const),
]);

/** More HP than this changes nothing about how a fight is played. */
const MOST_HP = 130;
const MOST_TURNS = 15;

const monsterHashes = new WeakMap<Monster, number>();

export function hashOfMonster(monster: Monster): number {
  if (!monsterHashes.has(monster)) monsterHashes.set(monster, hashOfId(monster.id));
  return monsterHashes.get(monster)!;
}

function hpToKill(enemy: Enemy): number {
  return enemy.alive ? enemy.hp + (enemy.monster.reserve?.(enemy) ?? 0) : enemy.maxHp / 2;
}

/** One enemy's part in the race. */
interface Runner {
  readonly turnsToKill: number;
  readonly damageATurn: number;
}

/** The damage that enemies deal while they are killed in the best order, which is Smith's rule. */
function exposureOf(runners: Runner[]): number {
  runners.sort((a, b) => b.damageATurn * a.turnsToKill - a.damageATurn * b.turnsToKill);
  let elapsed = 0;
  let exposure = 0;
  for (const { turnsToKill, damageATurn } of runners) {
    elapsed += turnsToKill;
    exposure += damageATurn * elapsed;
  }
  return exposure;
}

/** Describes the states that can follow one position. */
export class ValueFeatures {
  readonly #start: Fight;
  readonly #decks: DeckSummaries;
  readonly #drawPile: Traits;
  readonly #settingKeys: readonly number[];
  readonly #mine = new Pace();
  readonly #theirs = new Pace();

  constructor(start: Fight, unseen?: UnseenCards) {
    const { content, character, room } = start.arena;
    this.#start = start;
    this.#decks = new DeckSummaries(start, unseen);
    this.#drawPile = unseen ? new Traits() : traitsOfPile(content, start.draw);
    this.#settingKeys = [character, room].map(hashOfId);
  }

  describe(out: Features, f: Fight): void {
    const deck = this.#decks.of(f);
    let enemyHp = 0;
    for (const enemy of f.enemies) if (isInFight(enemy)) enemyHp += hpToKill(enemy);
    const plainDamage = 8 + (4 * deck.traits.damage) / Math.max(HAND_SIZE, deck.traits.cards);
    const turns = Math.min(MOST_TURNS, 1 + enemyHp / plainDamage / 1.5);
    const pace = this.#mine.of(f.player, turns);
    for (const { def } of f.orbs) pace.add(def.worth, def.worth.energy ? 1 : Math.max(0, 1 + pace.focus / 3), turns);

    const usual = outputOf(deck.traits, pace, Math.max(3, Math.min(5, f.energy)));
    const next = outputOf(this.#nextHand(out, f, deck.traits), pace, f.energy);
    out.add(NEXT.damage, Math.log(next.damage / usual.damage));
    out.add(NEXT.block, Math.log((next.block + 3) / (usual.block + 3)));
    describeDeck(out, deck);
    describePace(out, pace);
    this.#describePlayer(out, f, turns);
    this.#describeRace(out, f, { usual, next, turns, enemyHp });
  }

  /** The hand to expect. States that drew other cards this turn share a value, so the draw pile is taken as it began. */
  #nextHand(out: Features, f: Fight, deck: Traits): Traits {
    const hand = new Traits();
    const onTop = f.draw.slice(f.draw.length - Math.min(HAND_SIZE, f.knownTop));
    for (const card of f.hand.concat(onTop)) {
      hand.add(traitsOfCard(f.arena.content, card), 0.5);
      out.add(mix(HELD.card, card.def.hash), 0.5);
    }
    const isShuffled = f.draw.length > this.#start.draw.length || this.#drawPile.cards === 0;
    const fromPile = isShuffled ? 0 : Math.min(HAND_SIZE, f.draw.length);
    if (fromPile > 0) hand.add(this.#drawPile, fromPile / this.#drawPile.cards);
    hand.add(deck, (HAND_SIZE - fromPile) / Math.max(1, deck.cards));
    out.add(NEXT.kept, f.hand.length / 3);
    out.add(NEXT.unplayable, hand.unplayable / 2);
    return hand;
  }

  #describePlayer(out: Features, f: Fight, turns: number): void {
    const { hp, block, powers } = f.player;
    for (const key of this.#settingKeys) out.add(key, 1);
    out.add(ME.hp, Math.min(MOST_HP, hp) / 40 - 1.2);
    out.add(ME.low, 10 / (hp + 6));
    out.add(ME.block, squashed(block / 8));
    out.add(ME.energy, squashed(f.energy - 3));
    out.add(ME.turn, Math.min(MOST_TURNS, f.turn) / 5 - 0.8);
    out.add(ME.ascension, f.arena.ascension / 10 - 1);
    out.add(ME.slots, f.orbSlots / 4);
    out.add(ME.exhausted, squashed(f.exhaust.length / 5));
    for (const { power, amount } of powers) {
      out.add(mix(HELD.power, power.hash), squashed(amount));
      out.add(mix(HELD.lasting, power.hash), (squashed(amount) * (turns - 1)) / (turns + 2));
    }
    for (const { power, amount } of f.relics) {
      out.add(mix(HELD.relic, power.hash), 0.6);
      if (amount !== 0) out.add(mix(HELD.counter, power.hash), squashed(amount) / 3);
    }
    for (const { power, amount } of f.tallies) out.add(mix(HELD.tally, power.hash), squashed(amount) / 4);
    for (const { def, charge } of f.orbs) {
      out.add(mix(HELD.orb, def.hash), 0.5);
      out.add(mix(HELD.charge, def.hash), squashed(charge / 12));
    }
    for (const potion of f.potions) {
      if (!potion) continue;
      out.add(mix(HELD.potion, potion.hash), 1);
      out.add(ME.potions, 0.7);
    }
  }

  #describeRace(out: Features, f: Fight, { usual, next, turns, enemyHp }: RaceSetting): void {
    const { taken } = this.#mine;
    const runners: Runner[] = [];
    const sums = { turns: 0, threat: 0, incoming: 0, poison: 0, perHit: 0, toWin: 0 };
    let weakest = Infinity;
    for (const enemy of f.enemies) {
      if (!isInFight(enemy)) continue;
      const hp = hpToKill(enemy);
      const later = this.#theirs.of(enemy, turns);
      const { damage, hits } = usualThreat(f, enemy);
      const attacks = (damage + hits * later.perHit) * later.dealt * taken;
      const damageATurn = Math.max(1, attacks + later.damage);
      const myDamage = usual.damage * later.taken + usual.splash * runners.length * 0.5 - later.hp - later.block;
      const turnsToKill = (hp + enemy.block) / Math.max(2, myDamage);
      runners.push({ turnsToKill, damageATurn });
      sums.turns += enemy.isMinion ? 0 : turnsToKill;
      sums.threat += damageATurn;
      sums.poison -= later.hp;
      sums.perHit += later.perHit;

      const soon = this.#theirs.of(enemy, 1);
      const attack = nextThreat(f, enemy);
      const toKill = hp + soon.hp <= 0 ? 0 : (hp + soon.hp + enemy.block) / soon.taken;
      if (toKill > 0) sums.incoming += Math.max(0, attack.damage + attack.hits * soon.perHit) * soon.dealt * taken;
      sums.toWin += enemy.isMinion ? 0 : toKill;
      weakest = Math.min(weakest, toKill);
      describeEnemy(out, enemy, Math.min(1, (2 * turnsToKill) / (turnsToKill + 3)));
    }
    if (runners.length === 0) return;
    const exposure = exposureOf(runners);
    const nextLoss = Math.max(0, sums.incoming - next.block - f.player.block);
    const killChance = (hp: number): number => logistic(3 * Math.log((1.3 * next.damage) / (hp + 0.5)));
    out.add(RACE.damage, Math.log(usual.damage / 20));
    out.add(RACE.block, Math.log((usual.block + 3) / 12));
    out.add(RACE.hp, Math.log((enemyHp + 4) / 70));
    out.add(RACE.turns, Math.log((sums.turns + 0.3) / 3));
    out.add(RACE.count, Math.log(runners.length));
    out.add(RACE.threat, Math.log(sums.threat / 15));
    out.add(RACE.exposure, Math.log((exposure + 3) / 50));
    out.add(RACE.unblocked, squashed((exposure - sums.turns * usual.block) / 20) / 1.5);
    out.add(RACE.incoming, squashed(sums.incoming / 10) - 0.7);
    out.add(RACE.nextLoss, squashed((nextLoss * (1 - killChance(sums.toWin))) / 6));
    out.add(RACE.nextDeath, logistic((nextLoss - f.player.hp) / 4));
    out.add(RACE.killsAll, 1.5 * killChance(sums.toWin));
    out.add(RACE.killsOne, killChance(weakest));
    out.add(RACE.weakest, Math.log((weakest + 4) / 50) / 1.5);
    out.add(RACE.poison, squashed(sums.poison / 6));
    out.add(RACE.theirHit, squashed(sums.perHit / 4));
  }
}

interface RaceSetting {
  readonly usual: Output;
  readonly next: Output;
  /** A first guess at how many turns are left. */
  readonly turns: number;
  readonly enemyHp: number;
}

function describePace(out: Features, pace: Pace): void {
  out.add(PACE.perHit, squashed(pace.perHit / 3));
  out.add(PACE.perBlock, squashed(pace.perBlock / 2));
  out.add(PACE.focus, squashed(pace.focus / 2));
  out.add(PACE.damage, squashed((pace.damage + pace.damageToAll) / 6));
  out.add(PACE.block, squashed(pace.block / 4));
  out.add(PACE.engine, squashed(pace.energy + pace.cards));
  out.add(PACE.hp, squashed(pace.hp / 2));
  out.add(PACE.dealt, squashed(3 * (pace.dealt - 1)));
  out.add(PACE.taken, squashed(3 * (pace.taken - 1)));
}

/** `lasting` is from 0 for an enemy that is about to die, to 1 for one that will stand for long. */
function describeEnemy(out: Features, enemy: Enemy, lasting: number): void {
  const monster = hashOfMonster(enemy.monster);
  const share = enemy.hp / enemy.maxHp;
  out.add(mix(FOE.is, monster), 0.8);
  out.add(mix(FOE.hp, monster), share);
  // Many monsters split or change at half their HP.
  out.add(mix(FOE.half, monster), Math.max(0, 1 - 4 * Math.abs(share - 0.5)) * (share > 0.5 ? 1 : -1));
  out.add(mix(mix(FOE.move, monster), enemy.move.hash + Number(enemy.acted)), 0.8);
  out.add(mix(FOE.turns, monster), Math.min(MOST_TURNS, enemy.turns) / 6);
  out.add(FOE.fallen, Number(enemy.fallen));
  for (const [place, value] of enemy.memory.entries())
    out.add(mix(mix(FOE.memory, monster), place), Math.min(1.5, squashed(Math.abs(value)) / 2));
  for (const { power, amount } of enemy.powers) {
    out.add(mix(FOE.power, power.hash), 0.5 * squashed(amount));
    out.add(mix(FOE.lasting, power.hash), 0.5 * lasting * squashed(amount));
  }
}
