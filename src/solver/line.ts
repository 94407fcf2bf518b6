import type { Action } from '../combat/actions.ts';
import type { TraceEvent } from '../combat/arena.ts';
import type { Card } from '../combat/card.ts';
import type { CardPick } from '../combat/decider.ts';
import type { Fight } from '../combat/fight.ts';
import type { Potion } from '../combat/items.ts';

export const GOALS = ['balanced', 'safe', 'aggressive'] as const;
export type Goal = (typeof GOALS)[number];

/** A way to play a turn. `step` counts the actions before this one. */
export interface Policy {
  /** A legal action. Not asked once the fight or the turn is over. */
  next(f: Fight, step: number): Action;
  /** `nth` counts the picks that this action has already asked for. `undefined` leaves the pick to the valuation. */
  pick?(pick: CardPick, step: number, nth: number): readonly Card[] | undefined;
}

/** One pick that an action asked for. */
export interface CardChoice {
  readonly offered: readonly Card[];
  readonly picked: readonly Card[];
}

/** One action, as it goes in its likeliest outcome. */
export interface Step {
  readonly action: Action;
  readonly card?: Card;
  readonly potion?: Potion;
  /** Empty where they depend on chance. */
  readonly picks: readonly Card[];
  /** The same cards, pick by pick. */
  readonly choices: readonly CardChoice[];
  readonly before: Fight;
  readonly after: Fight;
  /** Its creatures are those of `after`. */
  readonly events: readonly TraceEvent[];
}

/** How a line goes on after one result of a draw or another roll. */
export interface Branch {
  readonly chance: number;
  /** The cards that came into the hand. */
  readonly gained: readonly Card[];
  /** Made in the action that rolled. */
  readonly picks: readonly Card[];
  readonly steps: readonly Step[];
  readonly hpLost: number;
  readonly win: number;
}

export interface Line {
  /** Up to the end of the turn, or up to and including the action after which the way on depends on chance. */
  readonly steps: readonly Step[];
  /** The ways on from there, the likeliest first. Empty if `steps` is the whole turn. */
  readonly branches: readonly Branch[];
  /** Expected and net, until the next turn starts or the fight ends. */
  readonly hpLost: number;
  /** Expected enemy HP removed. */
  readonly damage: number;
  readonly win: number;
  readonly death: number;
  /** `hpLost` and the HP, block and energy before the turn is ended do not depend on chance. */
  readonly certain: boolean;
  /** Some roll had too many results to try them all, so the figures are estimates. */
  readonly sampled: boolean;
  /** Those that it uses, in any branch. */
  readonly potions: readonly Potion[];
  /** Ending the turn, in the likeliest case. Its `after` starts the next turn, with nothing drawn and no new intents. */
  readonly ending: Step;
  /** The state in which the turn is ended, in the case that lies at this share of the way through all cases. */
  endingAt(share: number): Fight;
  /** Under the goal; higher is better. */
  readonly value: number;
  /** The HP that the rest of the fight is expected to cost after this turn. */
  readonly laterCost: number;
  /** The chance of dying in the fight after this turn. */
  readonly laterDeath: number;
}

export interface TurnAdvice {
  /** Best first. Where a potion helps, the best line with it and the best without are both here. */
  readonly lines: readonly Line[];
  /** The search covered every line of this turn. */
  readonly complete: boolean;
  /** Some card or potion that it tried had more than one result. */
  readonly chancy: boolean;
  /** The cards and potions that it simulated. */
  readonly plays: number;
  /** Another line, with its value and later cost put on the scale of these. */
  compare(line: Line): Line;
}
