// Plays a fight on from the end of a turn, quickly and not very well, to see what that ending leads to.

import { type Action, END_TURN, legalActions, perform, type Resolution } from '../combat/actions.ts';
import type { Card } from '../combat/card.ts';
import type { Decider } from '../combat/decider.ts';
import { dice } from '../combat/dice.ts';
import type { Fight } from '../combat/fight.ts';
import { Hit } from '../combat/harm.ts';
import { mix } from '../combat/hash.ts';
import { costOf } from '../combat/play.ts';
import type { Evaluator } from './evaluator.ts';
import { plainPick } from './greedy.ts';
import { gamble, isSure } from './outcomes.ts';
import { Valuation } from './valuation.ts';

const MOST_PLAYS = 25;
const TYPICAL_HIT = 8;
/** Turns played out before the evaluator takes over. */
const TURNS = 8;

/**
 * Luck that treats similar states alike, so that lines are compared on the same draws and the same intents. Each card
 * gets a ticket for each draw and the lowest is drawn, which is fair, and unmoved by the cards that differ.
 */
function luckOf(seed: number): Decider {
  const [moves, others] = [dice(mix(seed, 1)), dice(mix(seed, 2))];
  let draws = 0;
  return {
    pick: plainPick,
    roll(kind, options, weights) {
      if (kind !== 'draw') return (kind === 'move' ? moves : others)(kind, options, weights);
      const cards = options as readonly Card[];
      const salt = mix(seed, ++draws + 2);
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

export class Rollouts {
  /** Simulated actions so far. */
  work = 0;
  /** For trying a card out. These dice are not the ones that then decide it. */
  readonly #trying: Resolution = { decider: { roll: dice(1), pick: plainPick } };
  readonly #ending: Resolution = { ...this.#trying, skims: true };
  readonly #evaluator: Evaluator;

  constructor(evaluator: Evaluator) {
    this.#evaluator = evaluator;
  }

  #ended(f: Fight, valuation: Valuation): number {
    this.work++;
    if (!f.result) perform(f, END_TURN, this.#ending);
    return valuation.score(f);
  }

  /** What the cards still in hand stand to do this turn, which ending it at once would not show. */
  #promise(f: Fight, target: number): number {
    let wanted = 0;
    let attacks = 0;
    let playable = 0;
    for (const card of f.hand) {
      const cost = card.cost === -1 ? Math.max(1, f.energy) : card.cost < 0 ? Infinity : costOf(f, card);
      if (cost > f.energy) continue;
      wanted += cost;
      playable += cost === 0 ? 1 : 0.4;
      if (card.type === 'attack') attacks += card.face.hits;
    }
    const enemy = f.enemies[target]?.alive ? f.enemies[target] : f.enemies.find(({ alive }) => alive);
    if (!enemy || f.turnOver) return 0;
    const hit = f.arena.content.rules.attackDamage(f, new Hit('attack', f.player, enemy, TYPICAL_HIT));
    const spent = Math.min(f.energy, wanted);
    const share = wanted > 0 ? spent / wanted : 1;
    const { unspent, unplayed, harder } = this.#evaluator.hand;
    return unspent * spent + unplayed * playable + harder * attacks * share * (hit - TYPICAL_HIT);
  }

  /** The card that looks best one step ahead, if any beats ending the turn. */
  #next(f: Fight, valuation: Valuation, ending: number): { action: Action; ending: number } | undefined {
    let [best, most] = [undefined as { action: Action; ending: number } | undefined, -Infinity];
    for (const action of legalActions(f, false)) {
      const trial = f.copy();
      this.work++;
      perform(trial, action, this.#trying);
      const promise = trial.result ? 0 : this.#promise(trial, action.target);
      const value = this.#ended(trial, valuation);
      if (isSure(value) && trial.turn === f.turn && trial.phase === 'player') return { action, ending: value };
      // A card that does harm is played only if it opens more than it closes.
      if (value < ending - 1e-6 && value + promise <= ending + this.#promise(f, action.target)) continue;
      if (value + promise > most) [best, most] = [{ action, ending: value }, value + promise];
    }
    return best;
  }

  /** Plays a turn's cards in `f` itself. */
  playCards(f: Fight, real: Resolution): void {
    const valuation = new Valuation(f, 'balanced', this.#evaluator, this.#evaluator.haste.rollout);
    let ending = this.#ended(f.copy(), valuation);
    for (let plays = 0; plays < MOST_PLAYS && !f.result; plays++) {
      const chosen = this.#next(f, valuation, ending);
      if (!chosen) return;
      perform(f, chosen.action, real);
      ({ ending } = chosen);
    }
  }

  /** The value of ending the turn in `state`, on the scale of `judge`, along one run of luck. */
  value(state: Fight, judge: Valuation, seed: number): number {
    const f = state.copy();
    for (let turn = 0; !f.result; turn++) {
      const real = { decider: luckOf(mix(seed, turn)) };
      perform(f, END_TURN, turn < TURNS ? real : this.#ending);
      this.work += 3;
      if (turn === 0 && f.result) return gamble(judge.score(f));
      if (turn >= TURNS) break;
      if (!f.result) this.playCards(f, real);
    }
    return judge.afterRollout(f);
  }
}
