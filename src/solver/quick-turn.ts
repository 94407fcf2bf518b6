// One turn played by short searches, each from where the last one's line gave out.
import type { Action } from '../combat/actions.ts';
import type { Card } from '../combat/card.ts';
import type { Fight } from '../combat/fight.ts';
import { actionOf, END_TURN_KEY } from './keys.ts';
import type { Decision } from './outcomes.ts';
import { Search } from './search.ts';
import type { Valuation } from './valuation.ts';

/** Draws are sampled as sparsely as if two had been made already. At so small a budget, depth is worth more. */
export const QUICK_REVEALS = 2;

/** Simulated actions for the turn's first search, and for each later one, of which a turn can have a dozen. */
export interface Haste {
  readonly first: number;
  readonly again: number;
}

export class QuickTurn {
  readonly search: Search;
  readonly #haste: Haste;
  #begun = false;

  constructor(valuation: Valuation, haste: Haste) {
    this.search = new Search(valuation, { potions: true });
    this.#haste = haste;
  }

  /** A state that a roll led to has no line yet, and one where a line ends may have more to give. */
  next(f: Fight): Action {
    const { search } = this;
    if (search.bestKey(f, QUICK_REVEALS) === END_TURN_KEY)
      search.run(f, this.#begun ? this.#haste.again : this.#haste.first, QUICK_REVEALS);
    this.#begun = true;
    return actionOf(f, search.bestKey(f, QUICK_REVEALS));
  }

  pick(f: Fight, action: Action, script: readonly Decision[]): readonly Card[] {
    return this.search.pick(f, action, script, this.#haste.again, QUICK_REVEALS);
  }
}
