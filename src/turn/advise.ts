import { canUsePotion } from '../combat/actions.ts';
import type { Fight } from '../combat/fight.ts';
import { follow, type Guide } from './follow.ts';
import type { Goal, Line, Policy, TurnAdvice } from './line.ts';
import { actionKey, actionOf, type Limits, Search } from './search.ts';
import { Valuation } from './valuation.ts';

/** About a second of one core. */
export const DEFAULT_BUDGET = 400_000;

const MOST_FORKS = 8;

export interface AdviceRequest extends Partial<Limits> {
  readonly goal: Goal;
  /** How many lines to give, apart from the other one with or without potions. */
  readonly lines?: number;
  /** A line that the advice must not fall behind, even when the search is cut short. */
  readonly atLeast?: Line;
}

/** Plays the actions with these keys, and then the best that the search has found. */
function guideOf(search: Search, first: readonly number[]): Guide {
  return { next: (f, step, reveals) => actionOf(f, first[step] ?? search.bestKey(f, reveals)), judge: search };
}

const figuresOf = ({ hpLost, damage, win, laterCost }: Line): string =>
  [hpLost, damage, win, laterCost].map((figure) => figure.toFixed(2)).join();

/** The best lines that leave `best` at one of its steps and come to something else. */
function runnersUp(search: Search, valuation: Valuation, root: Fight, best: Line, count: number): Line[] {
  const fixed = best.steps.slice(0, MOST_FORKS);
  const keys = fixed.map(({ before, action }) => actionKey(before, action));
  const forks = fixed.flatMap(({ before }, step) =>
    search
      .ranked(before, 0)
      .filter((other) => actionKey(before, other.action) !== keys[step])
      .map((other) => ({ value: other.value, first: [...keys.slice(0, step), actionKey(before, other.action)] })),
  );
  const lines: Line[] = [];
  const seenValues = new Set([best.value.toFixed(8)]);
  const seen = new Set([figuresOf(best)]);
  for (const { value, first } of forks.sort((a, b) => b.value - a.value)) {
    if (lines.length === count || seenValues.size > 3 * count + 1) break;
    if (seenValues.has(value.toFixed(8))) continue;
    seenValues.add(value.toFixed(8));
    const line = follow(root, guideOf(search, first), valuation);
    if (!seen.has(figuresOf(line))) lines.push(line);
    seen.add(figuresOf(line));
  }
  return lines;
}

export function adviseTurn(
  f: Fight,
  { goal, budget = DEFAULT_BUDGET, outOfTime, lines: count = 3, atLeast }: AdviceRequest,
): TurnAdvice {
  const valuation = new Valuation(f, goal);
  const search = new Search(valuation, outOfTime);
  const bestLine = (): Line => follow(f, guideOf(search, []), valuation);
  const hasPotions = f.potions.some((_, slot) => canUsePotion(f, slot));
  let complete = search.run(f, false, hasPotions ? budget / 2 : budget);
  const plain = bestLine();
  const lines = [plain, ...(count > 1 ? runnersUp(search, valuation, f, plain, count - 1) : [])];
  if (hasPotions) {
    complete = search.run(f, true, budget);
    const drinking = bestLine();
    if (drinking.potions.length > 0) lines.push(drinking);
  }
  if (atLeast && lines.every(({ value }) => atLeast.value > value + 1e-6)) lines.push(atLeast);
  return { lines: lines.sort((a, b) => b.value - a.value), complete, chancy: search.chancy, plays: search.plays };
}

/** What comes of playing the turn by `policy`. With `wholeLine`, its steps are listed past any draw. */
export function scorePolicy(f: Fight, policy: Policy, goal: Goal, wholeLine = false): Line {
  return follow(f, policy, new Valuation(f, goal), wholeLine);
}
