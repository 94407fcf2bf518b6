// Plays a fight on for a few turns along one run of luck, to see what the end of this turn really leads to.

import { END_TURN, perform } from '../combat/actions.ts';
import type { Card } from '../combat/card.ts';
import type { Decider } from '../combat/decider.ts';
import { dice } from '../combat/dice.ts';
import type { Fight } from '../combat/fight.ts';
import { mix } from '../combat/hash.ts';
import type { Evaluator } from './evaluator.ts';
import { plainPick } from './greedy.ts';
import { gamble } from './outcomes.ts';
import { type Haste, QuickTurn } from './quick-turn.ts';
import { Valuation } from './valuation.ts';

const MOST_PLAYS = 40;

/** What a fight comes to, seen from one position. */
export interface Estimate {
  readonly value: number;
  /** Both count from the position to the end of the fight. */
  readonly hpLost: number;
  readonly death: number;
}

/**
 * Luck that treats similar states alike, so that lines are compared on the same draws and the same intents. Each card
 * gets a ticket for each draw and the lowest is drawn, which is fair, and unmoved by the cards that differ.
 */
function luckOf(seed: number): Decider {
  const moves = dice(mix(seed, 1));
  const others = dice(mix(seed, 2));
  let draws = 0;
  return {
    pick: plainPick,
    roll(kind, options, weights) {
      if (kind !== 'draw') return (kind === 'move' ? moves : others)(kind, options, weights);
      const cards = options as readonly Card[];
      draws++;
      const salt = mix(seed, draws + 2);
      let drawn = 0;
      let lowest = Infinity;
      let copy = 0;
      for (let place = 0; place < cards.length; place++) {
        copy = place > 0 && cards[place]!.hash === cards[place - 1]!.hash ? copy + 1 : 0;
        const ticket = mix(mix(salt, cards[place]!.hash), copy);
        if (ticket >= lowest) continue;
        lowest = ticket;
        drawn = place;
      }
      return drawn;
    },
  };
}

/** The learned value's word on ending the turn in `state`. */
export function estimateOf(state: Fight, valuation: Valuation, seed: number): Estimate {
  const f = state.copy();
  if (!f.result) perform(f, END_TURN, { decider: luckOf(seed), skims: true });
  const prospect = valuation.prospect(f);
  const isDead = f.result === 'lost';
  return {
    value: gamble(valuation.score(f, prospect)),
    hpLost: valuation.origin.player.hp - (isDead ? 0 : f.player.hp) + prospect.hpLost,
    death: isDead ? 1 : prospect.death,
  };
}

export interface PlayOutStyle {
  /** Played before the learned value takes over. */
  readonly turns: number;
  readonly haste: Haste;
}

export class PlayOuts {
  /** Simulated actions so far. */
  work = 0;
  readonly #origin: Fight;
  readonly #evaluator: Evaluator;
  readonly #style: PlayOutStyle;

  constructor(origin: Fight, evaluator: Evaluator, style: PlayOutStyle) {
    this.#origin = origin;
    this.#evaluator = evaluator;
    this.#style = style;
  }

  #valuationAt(f: Fight): Valuation {
    return new Valuation(f.copy(), 'balanced', this.#evaluator, { origin: this.#origin });
  }

  /** Plays in `f` itself. */
  #playCards(f: Fight, valuation: Valuation, decider: Decider): void {
    const turn = new QuickTurn(valuation, this.#style.haste);
    for (let plays = 0; plays < MOST_PLAYS && !f.result && !f.turnOver; plays++) {
      const action = turn.next(f);
      if (action.kind === 'end') break;
      perform(f, action, { decider });
    }
    this.work += turn.search.budget.work;
  }

  /** What comes of ending the turn in `state`. */
  from(state: Fight, seed: number): Estimate {
    const f = state.copy();
    let valuation: Valuation | undefined;
    for (let turn = 0; turn < this.#style.turns && !f.result; turn++) {
      const decider = luckOf(turn === 0 ? seed : mix(seed, turn));
      perform(f, END_TURN, { decider });
      this.work += 3;
      if (f.result) break;
      valuation = this.#valuationAt(f);
      this.#playCards(f, valuation, decider);
    }
    return estimateOf(f, valuation ?? this.#valuationAt(f), mix(seed, -1));
  }
}
