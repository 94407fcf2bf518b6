import { canUsePotion } from '../combat/actions.ts';
import type { Fight } from '../combat/fight.ts';
import type { Evaluator } from './evaluator.ts';
import { follow, type Guide } from './follow.ts';
import type { Goal, Line, Policy, TurnAdvice } from './line.ts';
import { Lookahead, type Outlook } from './lookahead.ts';
import { leadingOpenings } from './openings.ts';
import { isSure } from './outcomes.ts';
import { actionOf, type Limits, Search } from './search.ts';
import { Valuation } from './valuation.ts';

/** About a second of one core. */
export const DEFAULT_BUDGET = 400_000;
/** For rollouts. More is at stake against a boss, and its fight is longer. */
const ROLLOUT_BUDGETS = { monster: 18_000, elite: 40_000, boss: 70_000 };
/** Rollouts are worth spending on this many lines, unless they trail by more than this many HP. */
const CONTENDERS = 8;
const HOPELESS = 25;
const LINES_SHOWN = 3;
const CAREFUL_SHARE = 1 / 8;
/** The engine's steps that the lines besides the best may take. */
const OTHERS_STEPS = 6_000_000;

export interface AdviceRequest extends Partial<Limits>, Outlook {
  readonly goal: Goal;
  readonly evaluator: Evaluator;
  /** False to rank the lines by the evaluator alone. Only the balanced goal looks further. */
  readonly looksAhead?: boolean;
  /** How many lines are wanted besides the best, when it does not look ahead. */
  readonly lines?: number;
  /** A line that the advice must not fall behind, even when the search is cut short. */
  readonly atLeast?: Line;
  /** Multiplies the budgets of the search and of the play-outs. By default 1. */
  readonly thoroughness?: number;
}

/** Plays the actions with these keys, and then the best that the search has found. */
function guideOf(search: Search, first: readonly number[]): Guide {
  return { next: (f, step, reveals) => actionOf(f, first[step] ?? search.bestKey(f, reveals)), judge: search };
}

const figuresOf = ({ hpLost, damage, win, laterCost }: Line): string =>
  [hpLost, damage, win, laterCost].map((figure) => figure.toFixed(2)).join();

const byValue = (a: Line, b: Line): number => b.value - a.value;

export function adviseTurn(f: Fight, request: AdviceRequest): TurnAdvice {
  const { goal, evaluator, outOfTime, atLeast, looksAhead = true, thoroughness = 1 } = request;
  const budget = (request.budget ?? DEFAULT_BUDGET) * thoroughness;
  const valuation = new Valuation(f, goal, evaluator);
  const search = new Search(valuation, outOfTime);
  const lookahead = new Lookahead(valuation, request);
  const lineOf = (keys: readonly number[]): Line => follow(f, guideOf(search, keys), valuation);
  const hasPotions = f.potions.some((_, slot) => canUsePotion(f, slot));
  let complete = search.run(f, false, hasPotions ? budget / 2 : budget);
  const plain = lineOf([]);
  const rolls = looksAhead && goal === 'balanced' && !isSure(plain.value);
  // The other lines are a luxury, and must leave time for the potions.
  const { effort } = f.arena;
  const lastStep = effort.steps + OTHERS_STEPS * thoroughness;
  const stops = (): boolean => effort.steps > lastStep || (outOfTime?.() ?? false);
  const wanted = rolls ? CONTENDERS : (request.lines ?? LINES_SHOWN);
  const openings = effort.until(stops, () => leadingOpenings(search, f, wanted)) ?? [];
  const others = openings.flatMap((keys) => effort.until(stops, () => lineOf(keys)) ?? []);
  if (rolls && !stops()) {
    // The evaluator can be wrong about every one of its favourites, so the line that loses least now always gets its chance.
    const careful = new Search(new Valuation(f, 'safe', evaluator), outOfTime);
    effort.until(stops, () => {
      careful.run(f, false, budget * CAREFUL_SHARE);
      others.push(follow(f, guideOf(careful, []), valuation));
    });
  }
  // Lines that differ only in when a useless card is played are one line, unless what comes later will tell them apart.
  const same = (a: Line, b: Line): boolean =>
    figuresOf(a) === figuresOf(b) && (!rolls || a.ending.after.endingHash() === b.ending.after.endingHash());
  const found = [plain, ...others].filter((line, at, all) => all.findIndex((other) => same(line, other)) === at);
  if (hasPotions) {
    complete = false;
    effort.optional(() => {
      const covered = search.run(f, true, budget);
      const drinking = lineOf([]);
      if (drinking.potions.length > 0) found.push(drinking);
      complete = covered;
    });
  }
  if (atLeast && found.every(({ value }) => atLeast.value > value + 1e-6)) found.push(atLeast);
  found.sort(byValue);

  const open = rolls ? found.filter(({ value }) => !isSure(value)) : [];
  const contenders = open.filter(({ value }) => value > open[0]!.value - HOPELESS);
  const ranked =
    contenders.length > 1 ? lookahead.rank(contenders, ROLLOUT_BUDGETS[f.arena.room] * thoroughness) : contenders;
  // A hopeless line keeps its distance from the best, whose value the rollouts have moved.
  const shift = ranked.length > 0 ? Math.min(0, ...ranked.map(({ value }) => value - contenders[0]!.value)) : 0;
  const current = (line: Line): Line =>
    ranked.find(({ ending }) => ending === line.ending) ??
    (open.includes(line) ? { ...line, value: line.value + shift, laterCost: line.laterCost - shift } : line);
  const lines = found.map(current).sort(byValue);
  const shown = lines.filter(({ potions }) => potions.length === 0).slice(0, LINES_SHOWN);
  return {
    lines: lines.filter((line) => line.potions.length > 0 || shown.includes(line)),
    complete,
    chancy: search.chancy,
    plays: search.plays,
    compare(line) {
      const twin = contenders.find((other) => same(line, other));
      if (!twin) return lookahead.compare(line);
      const { value, laterCost } = current(twin);
      return { ...line, value, laterCost };
    },
  };
}

/** What comes of playing the turn by `policy`. With `wholeLine`, its steps are listed past any draw. */
export function scorePolicy(f: Fight, policy: Policy, goal: Goal, evaluator: Evaluator, wholeLine = false): Line {
  return follow(f, policy, new Valuation(f, goal, evaluator), wholeLine);
}
