// What the end of a turn is worth, in HP: what it has cost, what the rest of the fight will, and the risk of dying.

import type { Fight } from '../combat/fight.ts';
import { countersWorth, MAX_HP_WORTH, type Occasion, occasionOf, potionWorth } from '../combat/prices.ts';
import { type Evaluator, type Horizon, NOTHING_AHEAD, type Prospect } from './evaluator.ts';
import type { Goal } from './line.ts';
import { SURE_WIN } from './outcomes.ts';

/** The price of dying later in the fight, on top of the HP that it costs. */
export const LATER_DEATH = 100;
/** Dying this turn costs more, since a forecast can be wrong and a death cannot. */
const DEATH_NOW = 160;
/** What HP counts for under the aggressive goal. */
const RECKLESS_HP = 0.2;

/** All that outlasts the fight besides HP. A death leaves none of it. */
export function holdingsOf(f: Fight, occasion: Occasion): number {
  let worth = f.prizeWorth + countersWorth(f) + MAX_HP_WORTH * f.player.maxHp;
  for (const potion of f.potions) if (potion) worth += potionWorth(potion, occasion);
  return worth;
}

/** What a death forfeits of the holdings. Without this, a doomed player would die with a full belt. */
export function forfeitOf(f: Fight, occasion: Occasion): number {
  return f.potions.reduce((worth, potion) => worth + (potion ? potionWorth(potion, occasion) : 0), 0);
}

const potionCount = ({ potions }: Fight): number => potions.filter(Boolean).length;

export interface ValuationOptions {
  /** The position that values are measured from, if it is an earlier one than the turn's start. */
  readonly origin?: Fight;
  /** A win is taken as sure even where it spends a potion. */
  readonly winsAtAnyPrice?: boolean;
}

/** Values the states that can follow one position. */
export class Valuation {
  readonly evaluator: Evaluator;
  readonly origin: Fight;
  readonly #goal: Goal;
  readonly #horizon: Horizon;
  readonly #occasion: Occasion;
  readonly #holdings: number;
  readonly #potionsToKeep: number;

  constructor(start: Fight, goal: Goal, evaluator: Evaluator, options: ValuationOptions = {}) {
    this.evaluator = evaluator;
    this.origin = options.origin ?? start;
    this.#goal = goal;
    this.#horizon = evaluator.horizon(start);
    this.#occasion = occasionOf(this.origin);
    this.#holdings = holdingsOf(this.origin, this.#occasion);
    this.#potionsToKeep = options.winsAtAnyPrice ? 0 : potionCount(start);
  }

  /** `f` is at the start of the next turn, or at the end of the fight. */
  prospect(f: Fight): Prospect {
    return f.result ? NOTHING_AHEAD : this.#horizon(f);
  }

  #balanced(f: Fight, hpWeight: number, { hpLost, death, spending }: Prospect): number {
    if (f.result === 'lost') {
      const enemyHp = f.enemies.reduce((sum, { hp }) => sum + hp, 0);
      return -DEATH_NOW - this.origin.player.hp - forfeitOf(this.origin, this.#occasion) - enemyHp / 1000;
    }
    const hpGained = f.player.hp - this.origin.player.hp;
    const holdingsGained = holdingsOf(f, this.#occasion) - this.#holdings;
    return hpWeight * hpGained + holdingsGained - hpLost - spending - LATER_DEATH * death;
  }

  /** Higher is better. */
  score(f: Fight, prospect: Prospect = this.prospect(f)): number {
    const won = f.result === 'won';
    if (this.#goal === 'safe')
      return f.player.hp - this.origin.player.hp + Number(won) * 1e-4 + this.#balanced(f, 1, prospect) * 1e-7;
    const hpWeight = this.#goal === 'aggressive' && !won ? RECKLESS_HP : 1;
    const isSureWin = won && potionCount(f) >= this.#potionsToKeep;
    return this.#balanced(f, hpWeight, prospect) + (isSureWin ? SURE_WIN : 0);
  }
}
