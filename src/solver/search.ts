// Expectimax over the turn, with equal states merged. A state's value starts as that of ending the turn there and only
// ever rises, so the search can stop at any point with a line that is really playable, and more budget never lowers it.
// Narrow passes go first, so that a search which is cut short has still looked down the most promising lines.
import { type Action, END_TURN, legalActions } from '../combat/actions.ts';
import type { Card } from '../combat/card.ts';
import type { Fight } from '../combat/fight.ts';
import { mix } from '../combat/hash.ts';
import { ON } from '../combat/moments.ts';
import { type Answer, EPSILON, type Judge, Outcomes } from './outcomes.ts';
import { Table } from './table.ts';
import type { Valuation } from './valuation.ts';

/** Of two lines that come to the same, the shorter is better. */
export const PLAY_COST = 1e-9;

/** Only an endless combo gets this far. */
const MOST_PLAYS_IN_A_LINE = 150;
/** Most turns are solved outright within this many simulations. A small budget goes to the narrow passes at once. */
const QUICK_TRY = 4000;
/** A turn with chance in it is an estimate however long it is searched, so it gets only this share of the budget. */
const CHANCE_SHARE = 0.1;
const LEAST_FOR_CHANCE = 600;
/** The engine's steps for a usual action. One that takes far more is charged as the many that it is worth. */
const USUAL_STEPS = 25;
const HEAVY_STEPS = 10_000;
/** How many of a state's actions each pass follows. */
const WIDTHS = [1, 2, 3, 5, Infinity];

/** With a power that reacts to one of these, the end of the turn may depend on just which cards are where. */
const READ_PILES = [ON.cardDrawn, ON.turnEndPlays, ON.turnStartPlays];

/** A state's columns: its value, its best action's key, and the pass that last searched it, negated if it was solved. */
const VALUE = 1;
const BEST = 2;
const PASS = 3;

/** The same for the same card, wherever it is in the hand. */
export function actionKey(f: Fight, { kind, place, target }: Action): number {
  return kind === 'end' ? 0 : mix(kind === 'card' ? f.hand[place]!.hash : ~f.potions[place]!.hash, target) || 1;
}

/** The legal action with this key, or else the end of the turn. */
export function actionOf(f: Fight, key: number): Action {
  return legalActions(f).find((action) => actionKey(f, action) === key) ?? END_TURN;
}

export function stateKey(f: Fight, reveals: number): number {
  return f.hash() + reveals + 1;
}

export interface Limits {
  /** Simulated actions, ends of turn included. */
  readonly budget: number;
  /** The emergency stop, asked now and then. */
  readonly outOfTime?: () => boolean;
}

export class Search implements Judge {
  /** Simulated actions, and those among them that were cards or potions. */
  work = 0;
  plays = 0;
  spent = false;
  /** Some card or potion has had more than one result. */
  chancy = false;

  readonly #valuation: Valuation;
  readonly #outOfTime: (() => boolean) | undefined;
  readonly #states = new Table(3);
  readonly #endings = new Table(1);
  readonly #ending: Judge;
  #limit = 0;
  #chanceLimit = 0;
  #nextClockCheck = 0;
  #stepsSeen: number | undefined = undefined;
  #potions = false;
  #pilesMatter = false;
  #pass = 0;
  /** States solved before this pass were solved without potions. */
  #firstPass = 1;
  #width = 0;
  #depth = 0;
  /** Something under the state being searched was left out. */
  #partial = false;

  constructor(valuation: Valuation, outOfTime?: () => boolean) {
    this.#valuation = valuation;
    this.#outOfTime = outOfTime;
    this.#ending = { judge: (f) => valuation.score(f), spent: false };
  }

  #try(f: Fight, action: Action, reveals: number): number {
    const outcomes = new Outcomes(f, action, reveals);
    const value = outcomes.value(this) - PLAY_COST;
    this.plays += outcomes.runs;
    this.chancy ||= outcomes.rolled;
    this.#partial ||= outcomes.skippedPicks;
    return value;
  }

  /** Most results of a draw differ only in cards that would be discarded, so they share one simulated ending. */
  #endingValue(f: Fight, reveals: number): number {
    const key = (this.#pilesMatter ? f.hash() : f.endingHash()) + reveals + 1;
    const known = this.#endings.find(key);
    if (known >= 0) return this.#endings.cells[known + VALUE]!;
    const ending = new Outcomes(f, END_TURN, reveals);
    const value = ending.value(this.#ending);
    this.work += ending.runs;
    const row = this.#endings.add(key);
    this.#endings.cells[row + VALUE] = value;
    return value;
  }

  /** The state's place in the table. */
  #row(f: Fight, reveals: number, key: number): number {
    const known = this.#states.find(key);
    if (known >= 0) return known;
    const value = this.#endingValue(f, reveals);
    const row = this.#states.add(key);
    this.#states.cells[row + VALUE] = value;
    return row;
  }

  #charge({ arena: { effort } }: Fight): void {
    const steps = effort.steps - (this.#stepsSeen ?? effort.steps);
    this.#stepsSeen = effort.steps;
    if (steps > HEAVY_STEPS) this.work += Math.floor(steps / USUAL_STEPS);
    if (++this.work >= this.#limit || (this.chancy && this.work >= this.#chanceLimit)) this.spent = true;
    if (effort.steps < this.#nextClockCheck) return;
    this.#nextClockCheck = effort.steps + HEAVY_STEPS;
    if (this.#outOfTime?.()) this.#limit = 0;
  }

  /** The actions that look best when the turn ends straight after them, or by what earlier passes found. */
  #narrow(f: Fight, actions: readonly Action[], reveals: number): Action[] {
    const width = this.#width;
    this.#width = 0;
    const ranked = actions.map((action) => ({ action, value: this.spent ? -Infinity : this.#try(f, action, reveals) }));
    this.#width = width;
    this.#partial = true;
    return ranked
      .sort((a, b) => b.value - a.value || 0)
      .slice(0, width)
      .map(({ action }) => action);
  }

  judge(f: Fight, reveals: number): number {
    this.#charge(f);
    if (f.result) return this.#valuation.score(f);
    const states = this.#states;
    const key = stateKey(f, reveals);
    let row = this.#row(f, reveals, key);
    let value = states.cells[row + VALUE]!;
    const pass = states.cells[row + PASS]!;
    if (-pass >= this.#firstPass) return value;
    if (this.#width === 0 || this.spent || pass === this.#pass || this.#depth >= MOST_PLAYS_IN_A_LINE) {
      this.#partial = true;
      return value;
    }
    const all = legalActions(f, this.#potions);
    const partialAbove = this.#partial;
    this.#partial = false;
    let best: Action | undefined;
    this.#depth++;
    for (const action of all.length > this.#width ? this.#narrow(f, all, reveals) : all) {
      if (this.spent) this.#partial = true;
      const tried = this.spent ? -Infinity : this.#try(f, action, reveals);
      if (tried <= value + EPSILON) continue;
      value = tried;
      best = action;
    }
    this.#depth--;
    if (all.length > 0) row = states.find(key);
    states.cells[row + VALUE] = value;
    states.cells[row + PASS] = this.#partial ? this.#pass : -this.#pass;
    if (best) states.cells[row + BEST] = actionKey(f, best);
    this.#partial ||= partialAbove;
    return value;
  }

  #runPass(from: () => unknown, width: number, limit: number): boolean {
    this.#pass++;
    this.#stepsSeen = undefined;
    this.#depth = 0;
    this.#width = width;
    this.#limit = limit;
    this.#partial = false;
    this.spent =
      this.work >= Math.min(limit, this.chancy ? this.#chanceLimit : Infinity) || (this.#outOfTime?.() ?? false);
    from();
    return !this.#partial;
  }

  /** Searches until the work done, in this call and before it, reaches `budget`. True if every line was covered. */
  run(
    root: Fight,
    potions: boolean,
    budget: number,
    reveals = 0,
    from = (): unknown => this.judge(root, reveals),
  ): boolean {
    if (potions !== this.#potions) this.#firstPass = this.#pass + 1;
    this.#potions = potions;
    this.#chanceLimit = Math.max(budget * CHANCE_SHARE, Math.min(budget, LEAST_FOR_CHANCE));
    this.#pilesMatter = root.player.powers.some(({ power }) => READ_PILES.some(({ index }) => power.handlers[index]));
    const complete =
      (budget * CHANCE_SHARE > QUICK_TRY && this.#runPass(from, Infinity, this.work + QUICK_TRY)) ||
      WIDTHS.some((width) => this.#runPass(from, width, budget));
    this.#width = 0;
    this.#limit = Infinity;
    this.#chanceLimit = Infinity;
    this.spent = false;
    return complete;
  }

  /** The best answer to the pick that `action` has come to, after the rolls and picks of `script`. */
  pick(f: Fight, action: Action, script: readonly Answer[], budget: number, reveals: number): readonly Card[] {
    const outcomes = (): Outcomes => new Outcomes(f, action, reveals, undefined, script);
    this.run(f, true, budget, reveals, () => outcomes().value(this));
    const last = outcomes();
    last.value(this);
    return last.firstPick;
  }

  /** The best action found in a state. */
  bestKey(f: Fight, reveals: number): number {
    const row = this.#states.find(stateKey(f, reveals));
    return row < 0 ? 0 : this.#states.cells[row + BEST]!;
  }

  /** Each action of a state with its value so far, ending the turn included, best first. */
  ranked(f: Fight, reveals: number): { readonly action: Action; readonly value: number }[] {
    const ending = { action: END_TURN, value: this.#endingValue(f, reveals) };
    const plays = legalActions(f, this.#potions).map((action) => ({ action, value: this.#try(f, action, reveals) }));
    return [ending, ...plays].sort((a, b) => b.value - a.value);
  }
}
