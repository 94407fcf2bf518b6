import type { Action } from '../combat/actions.ts';
import type { Card } from '../combat/card.ts';
import type { Fight } from '../combat/fight.ts';

/** What the rest of a fight is expected to bring, from the start of a turn whose hand is not yet drawn. */
export interface Prospect {
  /** Net of healing. A death loses all that is left. */
  readonly hpLost: number;
  readonly death: number;
  /** The price in HP of the potions, gold and the like that will be spent, less those that will be gained. */
  readonly spending: number;
}

export const NOTHING_AHEAD: Prospect = { hpLost: 0, death: 0, spending: 0 };

/** Judges the states that can follow one position. */
export type Horizon = (f: Fight) => Prospect;

/** Samples of the cards that the deck may hold besides those known. */
export type UnseenCards = (seed: number) => readonly Card[];

/**
 * The value is that of self-play's short searches, and so are the play-outs. A player who follows the advice does better:
 * these are the shares of the forecast HP, and of the odds of death, that such a player meets.
 */
export interface Calibration {
  readonly hp: number;
  readonly deathOdds: number;
}

/** All that the solver knows beyond the rules. */
export interface Evaluator {
  readonly unseen?: UnseenCards;
  readonly calibration?: Calibration;
  horizon(start: Fight): Horizon;
  /** How good each action looks without simulating it. Higher is better. */
  preferences(f: Fight, actions: readonly Action[]): number[];
  /** The same, for a deck that is known only in part. */
  assuming(unseen: UnseenCards | undefined): Evaluator;
}
