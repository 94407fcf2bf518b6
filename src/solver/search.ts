// Expectimax over one turn, with a transposition table. It runs as a limited discrepancy search: the first pass follows the
// policy, and each later one may stray further from it. A state's value starts as that of ending the turn there and only
// ever rises, so the search can stop at any point with a line that is really playable, and more budget never lowers it.
import { type Action, END_TURN, legalActions } from '../combat/actions.ts';
import type { Card } from '../combat/card.ts';
import type { Fight } from '../combat/fight.ts';
import { ON } from '../combat/moments.ts';
import { Budget } from './budget.ts';
import { actionKey, END_TURN_KEY, stateKey } from './keys.ts';
import { type Decision, EPSILON, type FightJudge, Outcomes } from './outcomes.ts';
import type { Valuation } from './valuation.ts';

/** Of two lines that come to the same, the shorter is better. */
export const PLAY_COST = 1e-9;

/** Only an endless combo gets this far. */
const MOST_PLAYS_IN_A_LINE = 150;
/** How far each pass may stray from the policy along one line. */
const ALLOWANCES = [0, 1.5, 3, 5, 8, Infinity];
/** Passing over the policy's favourite strays by this much, plus a share of the gap in its preferences. */
const LEAST_STRAYING = 0.7;
const GAP_SHARE = 0.5;

/** With a power that reacts to one of these, the end of the turn may depend on just which cards are where. */
const READ_PILES = [ON.cardDrawn, ON.turnEndPlays, ON.turnStartPlays];

/** One state's entry in the transposition table. */
interface Entry {
  value: number;
  bestKey: number;
  /** The last pass that searched it. */
  pass: number;
  /** The most that it was allowed to stray in that pass. */
  allowance: number;
  /** Every line from it has been searched. */
  solved: boolean;
  /** Its actions, once the policy has been asked about them. */
  branches: readonly Branch[] | undefined;
}

interface Branch {
  readonly key: number;
  /** 0 for the policy's favourite. */
  readonly straying: number;
}

export interface SearchOptions {
  readonly potions: boolean;
  /** Of the budget, for a turn with chance in it. */
  readonly chanceShare?: number;
  /** The emergency stop, asked now and then. */
  readonly outOfTime?: () => boolean;
}

export interface RankedAction {
  readonly action: Action;
  readonly value: number;
}

export class Search implements FightJudge {
  readonly budget: Budget;
  /** The cards and potions that it has simulated. */
  plays = 0;

  readonly #valuation: Valuation;
  readonly #potions: boolean;
  readonly #table = new Map<number, Entry>();
  readonly #endings = new Map<number, number>();
  readonly #endingJudge: FightJudge;
  #pilesMatter = false;
  #pass = 0;
  /** What the line being searched may still stray by. `undefined` between searches. */
  #allowance: number | undefined = undefined;
  #depth = 0;
  /** Something under the state being searched was left out. */
  #partial = false;

  constructor(valuation: Valuation, { potions, outOfTime, chanceShare }: SearchOptions) {
    this.budget = new Budget(outOfTime, chanceShare);
    this.#valuation = valuation;
    this.#potions = potions;
    this.#endingJudge = { judge: (f) => valuation.score(f), spent: false };
  }

  get spent(): boolean {
    return this.budget.spent;
  }

  #try(f: Fight, action: Action, reveals: number): number {
    const outcomes = new Outcomes(f, action, reveals);
    const value = outcomes.value(this) - PLAY_COST;
    this.plays += outcomes.runs;
    this.budget.chancy ||= outcomes.rolled;
    this.#partial ||= outcomes.skippedPicks;
    return value;
  }

  /** Most results of a draw differ only in cards that would be discarded, so they share one simulated ending. */
  #endingValue(f: Fight, reveals: number): number {
    const key = (this.#pilesMatter ? f.hash() : f.endingHash()) + reveals;
    const known = this.#endings.get(key);
    if (known !== undefined) return known;
    const ending = new Outcomes(f, END_TURN, reveals);
    const value = ending.value(this.#endingJudge);
    this.budget.work += ending.runs;
    this.#endings.set(key, value);
    return value;
  }

  #entryOf(f: Fight, reveals: number): Entry {
    const key = stateKey(f, reveals);
    const known = this.#table.get(key);
    if (known) return known;
    const value = this.#endingValue(f, reveals);
    const entry = { value, bestKey: END_TURN_KEY, pass: 0, allowance: 0, solved: false, branches: undefined };
    this.#table.set(key, entry);
    return entry;
  }

  /** The favourite comes last: an earlier pass has followed it, and mistakes are likeliest early in a line. */
  #branchesOf(f: Fight, actions: readonly Action[]): Branch[] {
    const preferences = actions.length > 1 ? this.#valuation.evaluator.preferences(f, actions) : [0];
    const [favourite, ...others] = actions
      .map((action, at) => ({ key: actionKey(f, action), preference: preferences[at]! }))
      .sort((a, b) => b.preference - a.preference || a.key - b.key);
    if (!favourite) return [];
    const branches = others.map(({ key, preference }) => ({
      key,
      straying: LEAST_STRAYING + GAP_SHARE * (favourite.preference - preference),
    }));
    return [...branches, { key: favourite.key, straying: 0 }];
  }

  #expand(f: Fight, reveals: number, entry: Entry, allowance: number): void {
    const partialAbove = this.#partial;
    const actions = legalActions(f, this.#potions);
    const keys = actions.map((action) => actionKey(f, action));
    entry.branches ??= this.#branchesOf(f, actions);
    this.#partial = false;
    this.#depth++;
    for (const { key, straying } of entry.branches) {
      const isOpen = straying <= allowance && !this.spent;
      this.#partial ||= !isOpen;
      const action = isOpen ? actions[keys.indexOf(key)] : undefined;
      if (!action) continue;
      this.#allowance = allowance - straying;
      const value = this.#try(f, action, reveals);
      if (value <= entry.value + EPSILON) continue;
      entry.value = value;
      entry.bestKey = key;
    }
    this.#allowance = allowance;
    this.#depth--;
    entry.pass = this.#pass;
    entry.allowance = allowance;
    entry.solved = !this.#partial;
    this.#partial ||= partialAbove;
  }

  judge(f: Fight, reveals: number): number {
    this.budget.charge(f.arena.effort);
    if (f.result) return this.#valuation.score(f);
    const entry = this.#entryOf(f, reveals);
    if (entry.solved) return entry.value;
    const allowance = this.#allowance;
    const isClosed = allowance === undefined || this.spent || this.#depth >= MOST_PLAYS_IN_A_LINE;
    if (isClosed || (entry.pass === this.#pass && entry.allowance >= allowance)) this.#partial = true;
    else this.#expand(f, reveals, entry, allowance);
    return entry.value;
  }

  /** Runs wider passes until one has covered every line, which gives true, or `work` is used up. */
  #widen(root: Fight, work: number, pass: () => unknown): boolean {
    this.#pilesMatter ||= root.player.powers.some(({ power }) => READ_PILES.some(({ index }) => power.handlers[index]));
    this.budget.open(work);
    let complete = false;
    for (const allowance of ALLOWANCES) {
      this.#pass++;
      this.#allowance = allowance;
      this.#depth = 0;
      this.#partial = false;
      pass();
      complete = !this.#partial;
      if (complete || this.spent) break;
    }
    this.#allowance = undefined;
    this.budget.close();
    return complete;
  }

  /** Searches on for `work` more simulated actions. True if every line was covered. */
  run(root: Fight, work: number, reveals = 0): boolean {
    return this.#widen(root, work, () => this.judge(root, reveals));
  }

  /** The best answer to the pick that `action` has come to, after the rolls and picks of `script`. */
  pick(f: Fight, action: Action, script: readonly Decision[], work: number, reveals: number): readonly Card[] {
    const outcomes = (): Outcomes => new Outcomes(f, action, reveals, undefined, script);
    this.#widen(f, work, () => outcomes().value(this));
    const last = outcomes();
    last.value(this);
    return last.firstPick;
  }

  /** The key of the best action found in a state. */
  bestKey(f: Fight, reveals: number): number {
    return this.#table.get(stateKey(f, reveals))?.bestKey ?? END_TURN_KEY;
  }

  /** Each action of a state with its value so far, ending the turn included, best first. */
  ranked(f: Fight, reveals: number): RankedAction[] {
    const ending = { action: END_TURN, value: this.#endingValue(f, reveals) };
    const plays = legalActions(f, this.#potions).map((action) => ({ action, value: this.#try(f, action, reveals) }));
    return [ending, ...plays].sort((a, b) => b.value - a.value);
  }
}
