import type { Fight } from '../combat/fight.ts';

/** For the states that can follow one position. */
export interface Horizon {
  /** The HP that the rest of the fight is expected to cost, from the start of a turn. */
  laterCost(f: Fight): number;
}

/** All that the solver is told about what lies past the turn that it searches. */
export interface Evaluator {
  horizon(start: Fight): Horizon;
  /** How much of the later cost counts, to a search of the whole turn and to a rollout's player. */
  readonly haste: { readonly search: number; readonly rollout: number };
  /** To a rollout's player, in HP: an energy still to spend, a card still to play, a point of damage on each hit. */
  readonly hand: { readonly unspent: number; readonly unplayed: number; readonly harder: number };
}
