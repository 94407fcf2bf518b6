// A rough forecast of the rest of a fight, as a race to kill each enemy.

import type { Creature, Enemy } from '../../combat/creature.ts';
import type { Fight } from '../../combat/fight.ts';
import { atAscension, type Monster } from '../../combat/monster.ts';
import type { Worth } from '../../combat/power.ts';
import type { Horizon } from '../evaluator.ts';
import type { Weights } from './weights.ts';

/** What a creature's powers add to each later turn, averaged over the fight. */
class Pace {
  perHit = 0;
  perBlock = 0;
  focus = 0;
  damage = 0;
  damageToAll = 0;
  block = 0;
  energy = 0;
  cards = 0;
  hp = 0;
  dealt = 1;
  taken = 1;

  /** One object serves every call, because a new one boxes each of its numbers. */
  of({ powers }: Creature, turns: number): this {
    this.perHit = this.perBlock = this.focus = this.damage = this.damageToAll = 0;
    this.block = this.energy = this.cards = this.hp = 0;
    this.dealt = this.taken = 1;
    for (const { power, amount } of powers) if (power.worth) this.add(power.worth, amount, turns);
    return this;
  }

  add(worth: Required<Worth>, amount: number, turns: number): void {
    const { lasts } = worth;
    const share = lasts === 'fight' ? 1 : Math.min(1, (lasts === 'once' ? 1 : Math.abs(amount)) / turns);
    const stacks = lasts === 'turns' ? 1 : lasts === 'fades' ? amount - (Math.min(amount, turns) - 1) / 2 : amount;
    const size = stacks * share * (worth.grows ? (turns + 1) / 2 : 1);
    this.perHit += size * worth.perHit;
    this.perBlock += size * worth.perBlock;
    this.focus += size * worth.focus;
    this.damage += size * worth.damage;
    this.damageToAll += size * worth.damageToAll;
    this.block += size * worth.block;
    this.energy += size * worth.energy;
    this.cards += size * worth.cards;
    this.hp += size * worth.hp;
    this.dealt *= 1 + share * (worth.dealt - 1);
    this.taken *= 1 + share * (worth.taken - 1);
  }
}

const [MINE, THEIRS] = [new Pace(), new Pace()];

function hpToKill(enemy: Enemy): number {
  return enemy.alive ? enemy.hp + (enemy.monster.reserve?.(enemy) ?? 0) : enemy.maxHp / 2;
}

/** The printed damage of an average hand of five. */
function handDamage({ hand, draw, discard }: Fight): number {
  let sum = 0;
  for (const pile of [hand, draw, discard])
    for (const card of pile) if (card.type === 'attack') sum += (card.damage * card.face.hits) / Math.max(1, card.cost);
  return (5 * sum) / Math.max(5, hand.length + draw.length + discard.length);
}

interface Threat {
  readonly damage: number;
  readonly hits: number;
}

export class Race implements Horizon {
  readonly #weights: Weights;
  readonly #start: Fight;
  readonly #damage: number;
  readonly #hits: number;
  readonly #threats = new Map<Monster, Threat>();

  constructor(start: Fight, weights: Weights) {
    this.#weights = weights;
    this.#start = start;
    this.#damage = weights.damage + weights.damagePerFloor * start.arena.floor + weights.deckDamage * handDamage(start);
    this.#hits = weights.hits + weights.hitsPerFloor * start.arena.floor;
  }

  /** A monster's mean attack over its moves. Where that cannot be listed, the intent shown stands for it. */
  #threatOf({ monster }: Enemy): Threat {
    const known = this.#threats.get(monster);
    if (known) return known;
    const weights = this.#weights;
    const { ascension, floor } = this.#start.arena;
    const shown = this.#start.enemies.find((enemy) => enemy.monster === monster && enemy.attacks);
    const threat = { damage: 0, hits: 0 };
    for (const { damage, hits = 1 } of monster.moves) {
      if (damage === undefined) continue;
      const count = typeof hits === 'function' ? (shown?.hits ?? 2) : atAscension(ascension, hits);
      const each = typeof damage === 'function' ? (shown?.damage ?? 5 + floor / 5) : atAscension(ascension, damage);
      threat.damage += (each * count) / monster.moves.length;
      threat.hits += count / monster.moves.length;
    }
    const scaled = {
      damage: weights.threat * threat.damage + weights.nuisance,
      hits: weights.threatHits * threat.hits,
    };
    this.#threats.set(monster, scaled);
    return scaled;
  }

  /** The HP that the rest of the fight is expected to cost, from the start of a turn: a race to kill each enemy. */
  laterCost(f: Fight): number {
    if (f.result) return 0;
    const weights = this.#weights;
    let enemyHp = 0;
    let count = 0;
    for (const enemy of f.enemies) {
      if (!enemy.alive && !enemy.fallen) continue;
      enemyHp += hpToKill(enemy);
      count++;
    }
    const roughTurns = 1 + enemyHp / this.#damage / weights.quickening;
    const me = MINE.of(f.player, roughTurns);
    for (const { def } of f.orbs) me.add(def.worth, def.worth.energy ? 1 : Math.max(0, 1 + me.focus / 3), roughTurns);
    const extras =
      weights.energy * (me.energy + (f.energy - 3) / roughTurns) +
      weights.card * (me.cards + f.hand.length / roughTurns);
    const attacks = Math.max(2, this.#damage * (1 + extras) + this.#hits * me.perHit) * me.dealt;

    let exposure = 0;
    let turns = 0;
    let threats = 0;
    const race: number[] = [];
    const minions: number[] = [];
    for (const enemy of f.enemies) {
      if (!enemy.alive && !enemy.fallen) continue;
      const its = THEIRS.of(enemy, roughTurns);
      const { damage, hits } = this.#threatOf(enemy);
      const threat = Math.max(0.5, damage + hits * its.perHit) * its.dealt + weights.enemyDamage * its.damage;
      const gain =
        attacks * its.taken +
        weights.powerDamage * (me.damage + me.damageToAll * count) -
        its.hp -
        its.block * weights.blockUsed;
      const time = (hpToKill(enemy) + enemy.block * weights.blockUsed) / Math.max(2, gain);
      if (enemy.isMinion) {
        minions.push(weights.minion * threat, time);
        continue;
      }
      // Of any two enemies, the one that costs less to leave alive waits for the other to die.
      for (let at = 0; at < race.length; at += 2) exposure += Math.min(threat * race[at + 1]!, race[at]! * time);
      race.push(threat, time);
      exposure += threat * (time + weights.lingering);
      turns += time;
      threats += threat;
    }
    // A minion is either killed first or put up with to the end.
    for (let at = 0; at < minions.length; at += 2) {
      exposure +=
        minions[at]! * weights.lingering + Math.min(minions[at]! * turns, (minions[at]! + threats) * minions[at + 1]!);
    }
    const incoming = exposure * me.taken * weights.exposure;
    const guard =
      weights.blockUsed * (turns * (me.block + weights.blocks * me.perBlock) + weights.keptBlock * f.player.block);
    // Block has diminishing returns: it can at most stop what comes.
    const saved = guard > 0 ? (guard * incoming) / (guard + incoming) : guard;
    return incoming - saved - turns * me.hp;
  }
}
