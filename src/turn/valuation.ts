// What the end of a turn is worth, in HP. All the weights of the advice are here.
import type { Creature, Enemy } from '../combat/creature.ts';
import type { Fight } from '../combat/fight.ts';
import { atAscension, type Monster } from '../combat/monster.ts';
import type { Worth } from '../combat/power.ts';
import type { Goal } from './line.ts';
import { SURE_WIN } from './outcomes.ts';

const WEIGHTS = {
  /** A turn of an ordinary deck: its damage, attack hits and blocking cards, on floor 0 and for each floor after. */
  damage: 11,
  damagePerFloor: 0.7,
  hits: 2,
  hitsPerFloor: 0.03,
  blocks: 1.3,
  /** An energy and a card, as shares of a turn's damage. */
  energy: 0.25,
  card: 0.1,
  /** The share of the enemies' later damage that is not blocked, or is blocked in place of attacking. */
  exposure: 0.55,
  /** The share of a turn that even a dying enemy is expected to attack for. */
  lingering: 0.35,
  /** The share of block from powers that meets an attack. */
  blockUsed: 0.6,
  /** Later costs beyond this share of the HP left count again, for the risk of dying. */
  comfort: 0.7,
  death: 500,
  maxHp: 1.5,
  potion: 8,
  potionAtBoss: 3,
};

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

function paceOf({ powers }: Creature, turns: number): Pace {
  const pace = new Pace();
  for (const { power, amount } of powers) if (power.worth) pace.add(power.worth, amount, turns);
  return pace;
}

interface Threat {
  readonly damage: number;
  readonly hits: number;
}

/** Values the states that can follow one position. */
export class Valuation {
  readonly #start: Fight;
  readonly #goal: Goal;
  readonly #damage: number;
  readonly #hits: number;
  readonly #threats = new Map<Monster, Threat>();

  constructor(start: Fight, goal: Goal) {
    this.#start = start;
    this.#goal = goal;
    this.#damage = WEIGHTS.damage + WEIGHTS.damagePerFloor * start.arena.floor;
    this.#hits = WEIGHTS.hits + WEIGHTS.hitsPerFloor * start.arena.floor;
  }

  /** A monster's mean attack over its moves. Where that cannot be listed, the intent shown stands for it. */
  #threatOf({ monster }: Enemy): Threat {
    const known = this.#threats.get(monster);
    if (known) return known;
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
    const scaled = { damage: 1.3 * threat.damage + 1, hits: 1.3 * threat.hits };
    this.#threats.set(monster, scaled);
    return scaled;
  }

  /** The HP that the rest of the fight is expected to cost, from the start of a turn: a race to kill each enemy. */
  laterCost(f: Fight): number {
    if (f.result) return 0;
    let [enemyHp, count] = [0, 0];
    for (const enemy of f.enemies) {
      if (enemy.alive || enemy.fallen)
        [enemyHp, count] = [enemyHp + (enemy.alive ? enemy.hp : enemy.maxHp / 2), count + 1];
    }
    const roughTurns = 1 + enemyHp / this.#damage / 1.3;
    const me = paceOf(f.player, roughTurns);
    for (const { def } of f.orbs) me.add(def.worth, def.worth.energy ? 1 : Math.max(0, 1 + me.focus / 3), roughTurns);
    const extras =
      WEIGHTS.energy * (me.energy + (f.energy - 3) / roughTurns) +
      WEIGHTS.card * (me.cards + f.hand.length / roughTurns);
    const attacks = Math.max(2, this.#damage * (1 + extras) + this.#hits * me.perHit) * me.dealt;

    let [exposure, turns] = [0, 0];
    const race: number[] = [];
    for (const enemy of f.enemies) {
      if (!enemy.alive && !enemy.fallen) continue;
      const its = paceOf(enemy, roughTurns);
      const { damage, hits } = this.#threatOf(enemy);
      const threat = Math.max(0.5, damage + hits * its.perHit) * its.dealt + its.damage;
      const gain = attacks * its.taken + me.damage + me.damageToAll * count - its.hp - its.block * WEIGHTS.blockUsed;
      const time = ((enemy.alive ? enemy.hp : enemy.maxHp / 2) + enemy.block * WEIGHTS.blockUsed) / Math.max(2, gain);
      // Of any two enemies, the one that costs less to leave alive waits for the other to die.
      for (let at = 0; at < race.length; at += 2) exposure += Math.min(threat * race[at + 1]!, race[at]! * time);
      race.push(threat, time);
      exposure += threat * (time + WEIGHTS.lingering);
      turns += time;
    }
    const incoming = exposure * me.taken * WEIGHTS.exposure;
    const guard = WEIGHTS.blockUsed * (turns * (me.block + WEIGHTS.blocks * me.perBlock) + f.player.block);
    // Block has diminishing returns: it can at most stop what comes.
    const saved = guard > 0 ? (guard * incoming) / (guard + incoming) : guard;
    return incoming - saved - turns * me.hp;
  }

  #balanced(f: Fight, hpWeight: number): number {
    const { player, arena } = f;
    const start = this.#start.player;
    let potions = 0;
    for (const potion of f.potions)
      if (potion) potions += arena.room === 'boss' ? WEIGHTS.potionAtBoss : WEIGHTS.potion;
    const later = this.laterCost(f);
    if (f.result === 'lost')
      return -WEIGHTS.death - start.hp * 2 - f.enemies.reduce((sum, { hp }) => sum + hp, 0) / 1000;
    const risk = Math.max(0, later - WEIGHTS.comfort * player.hp);
    const cost = later + risk / 2;
    // However hopeless the rest looks, living through this turn is better than not.
    const bounded = cost <= 0 ? cost : (WEIGHTS.death * cost) / (WEIGHTS.death + cost);
    return (
      hpWeight * (player.hp - start.hp) + WEIGHTS.maxHp * (player.maxHp - start.maxHp) + f.prizes + potions - bounded
    );
  }

  /** `f` is at the start of the next turn, or at the end of the fight. Higher is better. */
  score(f: Fight): number {
    const won = f.result === 'won';
    if (this.#goal === 'safe')
      return f.player.hp - this.#start.player.hp + Number(won) * 1e-4 + this.#balanced(f, 1) * 1e-7;
    return this.#balanced(f, this.#goal === 'aggressive' && !won ? 0.2 : 1) + (won ? SURE_WIN : 0);
  }
}
