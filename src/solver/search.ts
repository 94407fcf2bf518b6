// Expectimax over one turn, with a transposition table. It runs as a widening beam: each pass follows more of the actions
// that the policy likes best. A state's value starts as that of ending the turn there and only ever rises, so the search
// can stop at any point with a line that is really playable, and more budget never lowers it.
import { type Action, END_TURN, legalActions } from '../combat/actions.ts';
import type { Card } from '../combat/card.ts';
import type { Fight } from '../combat/fight.ts';
import { ON } from '../combat/moments.ts';
import { Budget } from './budget.ts';
import { actionKey, END_TURN_KEY, stateKey } from './keys.ts';
import { type Answer, EPSILON, type Judge, Outcomes } from './outcomes.ts';
import type { Valuation } from './valuation.ts';

/** Of two lines that come to the same, the shorter is better. */
export const PLAY_COST = 1e-9;

/** Only an endless combo gets this far. */
const MOST_PLAYS_IN_A_LINE = 150;
/** How many of a state's actions each pass follows. */
const BEAM_WIDTHS = [1, 2, 3, 5, Infinity];

/** With a power that reacts to one of these, the end of the turn may depend on just which cards are where. */
const READ_PILES = [ON.cardDrawn, ON.turnEndPlays, ON.turnStartPlays];

/** One state's entry in the transposition table. */
interface Entry {
  value: number;
  bestKey: number;
  /** The last pass that searched it. */
  pass: number;
  /** Every line from it has been searched. */
  solved: boolean;
  /** Its actions' keys in the policy's order, once a beam has had to choose. */
  preferred: readonly number[] | undefined;
}

export interface SearchOptions {
  readonly potions: boolean;
  /** The emergency stop, asked now and then. */
  readonly outOfTime?: () => boolean;
}

export interface RankedAction {
  readonly action: Action;
  readonly value: number;
}

export class Search implements Judge {
  readonly budget: Budget;
  /** The cards and potions that it has simulated. */
  plays = 0;

  readonly #valuation: Valuation;
  readonly #potions: boolean;
  readonly #table = new Map<number, Entry>();
  readonly #endings = new Map<number, number>();
  readonly #endingJudge: Judge;
  #pilesMatter = false;
  #pass = 0;
  #beamWidth = 0;
  #depth = 0;
  /** Something under the state being searched was left out. */
  #partial = false;

  constructor(valuation: Valuation, { potions, outOfTime }: SearchOptions) {
    this.budget = new Budget(outOfTime);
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
    const entry = { value, bestKey: END_TURN_KEY, pass: 0, solved: false, preferred: undefined };
    this.#table.set(key, entry);
    return entry;
  }

  #inPolicyOrder(f: Fight, actions: readonly Action[]): number[] {
    const preferences = this.#valuation.evaluator.preferences(f, actions);
    return actions
      .map((action, at) => ({ key: actionKey(f, action), preference: preferences[at]! }))
      .sort((a, b) => b.preference - a.preference || a.key - b.key)
      .map(({ key }) => key);
  }

  #beamOf(f: Fight, entry: Entry): readonly Action[] {
    const actions = legalActions(f, this.#potions);
    if (actions.length <= this.#beamWidth) return actions;
    this.#partial = true;
    entry.preferred ??= this.#inPolicyOrder(f, actions);
    const keys = actions.map((action) => actionKey(f, action));
    return entry.preferred.slice(0, this.#beamWidth).flatMap((key) => actions[keys.indexOf(key)] ?? []);
  }

  #expand(f: Fight, reveals: number, entry: Entry): void {
    const partialAbove = this.#partial;
    this.#partial = false;
    this.#depth++;
    for (const action of this.#beamOf(f, entry)) {
      this.#partial ||= this.spent;
      if (this.spent) break;
      const value = this.#try(f, action, reveals);
      if (value <= entry.value + EPSILON) continue;
      entry.value = value;
      entry.bestKey = actionKey(f, action);
    }
    this.#depth--;
    entry.pass = this.#pass;
    entry.solved = !this.#partial;
    this.#partial ||= partialAbove;
  }

  judge(f: Fight, reveals: number): number {
    this.budget.charge(f.arena.effort);
    if (f.result) return this.#valuation.score(f);
    const entry = this.#entryOf(f, reveals);
    if (entry.solved) return entry.value;
    const isClosed = this.#beamWidth === 0 || this.spent || this.#depth >= MOST_PLAYS_IN_A_LINE;
    if (isClosed || entry.pass === this.#pass) this.#partial = true;
    else this.#expand(f, reveals, entry);
    return entry.value;
  }

  /** Runs wider passes until one has covered every line, which gives true, or `work` is used up. */
  #widen(root: Fight, work: number, pass: () => unknown): boolean {
    this.#pilesMatter ||= root.player.powers.some(({ power }) => READ_PILES.some(({ index }) => power.handlers[index]));
    this.budget.open(work);
    let complete = false;
    for (const width of BEAM_WIDTHS) {
      this.#pass++;
      this.#beamWidth = width;
      this.#depth = 0;
      this.#partial = false;
      pass();
      complete = !this.#partial;
      if (complete || this.spent) break;
    }
    this.#beamWidth = 0;
    this.budget.close();
    return complete;
  }

  /** Searches on for `work` more simulated actions. True if every line was covered. */
  run(root: Fight, work: number, reveals = 0): boolean {
    return this.#widen(root, work, () => this.judge(root, reveals));
  }

  /** The best answer to the pick that `action` has come to, after the rolls and picks of `script`. */
  pick(f: Fight, action: Action, script: readonly Answer[], work: number, reveals: number): readonly Card[] {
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
