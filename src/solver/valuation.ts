// What the end of a turn is worth, in HP: what it has cost, what the rest of the fight will, and the risk of dying.

import type { Fight } from '../combat/fight.ts';
import type { Evaluator, Horizon } from './evaluator.ts';
import type { Goal } from './line.ts';
import { SURE_WIN } from './outcomes.ts';

const STAKES = {
  /** Dying now, on top of the HP that it costs, and dying later in the fight. */
  death: 500,
  laterDeath: 20,
  /** Each enemy HP left when a rollout dies. */
  unfinished: 0.15,
  /** How far the real cost of the rest of a fight strays from its forecast: in HP, and as a share. */
  spread: 3,
  spreadShare: 0.22,
  maxHp: 1.5,
  potion: 8,
  potionAtBoss: 3,
  /** What HP counts for under the aggressive goal. */
  recklessHp: 0.2,
};

/** Values the states that can follow one position. */
export class Valuation {
  readonly evaluator: Evaluator;
  readonly #start: Fight;
  readonly #goal: Goal;
  readonly #horizon: Horizon;
  readonly #haste: number;

  constructor(start: Fight, goal: Goal, evaluator: Evaluator, haste: number = evaluator.haste.search) {
    this.evaluator = evaluator;
    this.#haste = haste;
    this.#start = start;
    this.#goal = goal;
    this.#horizon = evaluator.horizon(start);
  }

  /** The HP that the rest of the fight is expected to cost, from the start of a turn, if there were HP enough. */
  laterCost(f: Fight): number {
    return f.result ? 0 : this.#haste * this.#horizon.laterCost(f);
  }

  #potionsWorth(f: Fight): number {
    let potions = 0;
    for (const potion of f.potions)
      if (potion) potions += f.arena.room === 'boss' ? STAKES.potionAtBoss : STAKES.potion;
    return potions;
  }

  #balanced(f: Fight, hpWeight: number, haste: number = this.#haste): number {
    const { player } = f;
    const start = this.#start.player;
    if (f.result === 'lost')
      return -STAKES.death - start.hp * 2 - f.enemies.reduce((sum, { hp }) => sum + hp, 0) / 1000;
    const potions = this.#potionsWorth(f);
    const later = f.result ? 0 : haste * this.#horizon.laterCost(f);
    const dying = f.result ? 0 : 1 / (1 + Math.exp((player.hp - later) / (STAKES.spread + STAKES.spreadShare * later)));
    // However hopeless the rest looks, living through this turn is better than not.
    const cost = Math.min(later, STAKES.death / 2 + later / 100) + STAKES.laterDeath * dying;
    return (
      hpWeight * (player.hp - start.hp) + STAKES.maxHp * (player.maxHp - start.maxHp) + f.prizeWorth + potions - cost
    );
  }

  /** Where a rollout stopped. A death there was not forced, so it costs less, and less still near the end of the fight. */
  afterRollout(f: Fight): number {
    // A fight that has outlasted a rollout is a long one, where the later cost counts in full.
    if (f.result !== 'lost') return this.#balanced(f, 1, 1);
    const left = f.enemies.reduce((sum, { hp }) => sum + hp, 0);
    return this.#potionsWorth(f) - this.#start.player.hp - STAKES.laterDeath - STAKES.unfinished * left;
  }

  /** `f` is at the start of the next turn, or at the end of the fight. Higher is better. */
  score(f: Fight): number {
    const won = f.result === 'won';
    if (this.#goal === 'safe')
      return f.player.hp - this.#start.player.hp + Number(won) * 1e-4 + this.#balanced(f, 1) * 1e-7;
    return this.#balanced(f, this.#goal === 'aggressive' && !won ? STAKES.recklessHp : 1) + (won ? SURE_WIN : 0);
  }
}
