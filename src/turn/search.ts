// Expectimax over the turn, with equal states merged. A state's value starts as that of ending the turn there and only
// ever rises, so the search can stop at any point with a line that is really playable, and more budget never lowers it.
// Narrow passes go first, so that a search which is cut short has still looked down the most promising lines.
import { type Action, END_TURN, legalActions } from '../combat/actions.ts';
import type { Fight } from '../combat/fight.ts';
import { mix } from '../combat/hash.ts';
import { EPSILON, type Judge, Outcomes } from './outcomes.ts';
import type { Valuation } from './valuation.ts';

/** Of two lines that come to the same, the shorter is better. */
export const PLAY_COST = 1e-9;

/** Only an endless combo gets this far. */
const MOST_PLAYS_IN_A_LINE = 150;
/** Most turns are solved outright within this many simulations, and need no narrow pass. */
const QUICK_TRY = 4000;
/** How many of a state's actions each pass follows. */
const WIDTHS = [1, 2, 3, 5, Infinity];

interface Node {
  value: number;
  /** The best action's `actionKey`. */
  best: number;
  /** The pass that last searched it, and whether it then left nothing out. */
  pass: number;
  solved: boolean;
}

/** The same for the same card, wherever it is in the hand. */
export function actionKey(f: Fight, { kind, place, target }: Action): number {
  return kind === 'end' ? 0 : mix(kind === 'card' ? f.hand[place]!.hash : ~f.potions[place]!.hash, target) || 1;
}

/** The legal action with this key, or else the end of the turn. */
export function actionOf(f: Fight, key: number): Action {
  return legalActions(f).find((action) => actionKey(f, action) === key) ?? END_TURN;
}

export function stateKey(f: Fight, reveals: number): number {
  return f.hash() + reveals;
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

  readonly #valuation: Valuation;
  readonly #outOfTime: (() => boolean) | undefined;
  readonly #nodes = new Map<number, Node>();
  readonly #ending: Judge;
  #limit = 0;
  #nextClockCheck = 0;
  #potions = false;
  #pass = 0;
  /** Nodes solved before this pass were solved without potions. */
  #firstPass = 0;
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
    this.#partial ||= outcomes.skippedPicks;
    return value;
  }

  #node(f: Fight, reveals: number): Node {
    const key = stateKey(f, reveals);
    let node = this.#nodes.get(key);
    if (!node) {
      const ending = new Outcomes(f, END_TURN, reveals);
      node = { value: ending.value(this.#ending), best: 0, pass: 0, solved: false };
      this.work += ending.runs;
      this.#nodes.set(key, node);
    }
    return node;
  }

  #charge(): void {
    if (++this.work >= this.#limit) this.spent = true;
    if (this.work < this.#nextClockCheck) return;
    this.#nextClockCheck = this.work + 1000;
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
    this.#charge();
    if (f.result) return this.#valuation.score(f);
    const node = this.#node(f, reveals);
    if (node.solved && node.pass >= this.#firstPass) return node.value;
    if (this.#width === 0 || this.spent || node.pass === this.#pass || this.#depth >= MOST_PLAYS_IN_A_LINE) {
      this.#partial = true;
      return node.value;
    }
    const partialAbove = this.#partial;
    this.#partial = false;
    node.pass = this.#pass;
    node.solved = false;
    const all = legalActions(f, this.#potions);
    this.#depth++;
    for (const action of all.length > this.#width ? this.#narrow(f, all, reveals) : all) {
      if (this.spent) this.#partial = true;
      const value = this.spent ? -Infinity : this.#try(f, action, reveals);
      if (value > node.value + EPSILON) [node.value, node.best] = [value, actionKey(f, action)];
    }
    this.#depth--;
    node.solved = !this.#partial;
    this.#partial ||= partialAbove;
    return node.value;
  }

  #runPass(root: Fight, width: number, limit: number): boolean {
    this.#pass++;
    this.#width = width;
    this.#limit = limit;
    this.#partial = false;
    this.spent = this.work >= limit || (this.#outOfTime?.() ?? false);
    this.judge(root, 0);
    return !this.#partial;
  }

  /** Searches until the work done, in this call and before it, reaches `budget`. True if every line was covered. */
  run(root: Fight, potions: boolean, budget: number): boolean {
    if (potions !== this.#potions) this.#firstPass = this.#pass + 1;
    this.#potions = potions;
    const complete =
      this.#runPass(root, Infinity, Math.min(budget, this.work + QUICK_TRY)) ||
      WIDTHS.some((width) => this.#runPass(root, width, budget));
    this.#width = 0;
    this.#limit = Infinity;
    this.spent = false;
    return complete;
  }

  /** The best action found in a state. */
  bestKey(f: Fight, reveals: number): number {
    return this.#nodes.get(stateKey(f, reveals))?.best ?? 0;
  }

  /** Each action of a state with its value so far, ending the turn included, best first. */
  ranked(f: Fight, reveals: number): { readonly action: Action; readonly value: number }[] {
    const ending = { action: END_TURN, value: new Outcomes(f, END_TURN, reveals).value(this.#ending) };
    const plays = legalActions(f, this.#potions).map((action) => ({ action, value: this.#try(f, action, reveals) }));
    return [ending, ...plays].sort((a, b) => b.value - a.value);
  }
}
