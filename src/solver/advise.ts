// The advice for one turn: search it, gather its leading lines, and let play-outs settle the close calls.
import { canUsePotion } from '../combat/actions.ts';
import type { Fight } from '../combat/fight.ts';
import { calibrated } from './calibration.ts';
import type { Evaluator } from './evaluator.ts';
import { follow } from './follow.ts';
import { actionOf } from './keys.ts';
import type { Goal, Line, Policy, TurnAdvice } from './line.ts';
import { Lookahead, shifted } from './lookahead.ts';
import { leadingOpenings } from './openings.ts';
import { isSure } from './outcomes.ts';
import { Search } from './search.ts';
import { Valuation } from './valuation.ts';

/** Simulated actions for the search of this turn: about a second of one core, which few turns need. */
export const DEFAULT_BUDGET = 100_000;

/** More is at stake against a boss, and its fight is longer. */
const PLAY_OUTS = {
  monster: { work: 4000, turns: 2 },
  elite: { work: 12_000, turns: 2 },
  boss: { work: 20_000, turns: 2 },
};
const PLAY_OUT_HASTE = { first: 30, again: 12 };
/** Play-outs are worth spending on this many lines, unless they trail by more than this many HP. */
const CONTENDERS = 6;
const HOPELESS = 12;
const LINES_SHOWN = 3;
/** Of the budget, for the search that may drink potions. */
const POTION_SHARE = 0.2;
/** A search that gives only one line, or whose goal has no play-outs, spends more on a turn with chance in it. */
const CHANCE_SHARE_ALONE = 0.25;
/** The engine's steps that the lines besides the best may take. */
const OTHERS_STEPS = 4_000_000;

export interface AdviceRequest {
  readonly goal: Goal;
  readonly evaluator: Evaluator;
  /** Simulated actions, ends of turn included. */
  readonly budget?: number;
  /** Multiplies the budgets of the search and of the play-outs. By default 1. */
  readonly thoroughness?: number;
  /** The emergency stop, asked now and then. */
  readonly outOfTime?: () => boolean;
  /** False to rank the lines by the evaluator alone. Only the balanced goal looks further. */
  readonly looksAhead?: boolean;
  /** How many lines are wanted besides the best, when it does not look ahead. */
  readonly lines?: number;
  /** A line that the advice must not fall behind, even when the search is cut short. */
  readonly atLeast?: Line;
}

/** The lines that one turn's searches found. */
interface Findings {
  readonly lines: readonly Line[];
  readonly complete: boolean;
  readonly searches: readonly Search[];
  /** The lines are to be played on. */
  readonly isOpen: boolean;
}

/** Plays the actions with these keys, and then the best that the search has found. */
function lineOf(search: Search, valuation: Valuation, first: readonly number[] = []): Line {
  const next = (f: Fight, step: number, reveals: number) => actionOf(f, first[step] ?? search.bestKey(f, reveals));
  return follow(valuation.origin, { next, judge: search }, valuation);
}

const figuresOf = ({ hpLost, damage, win, laterCost }: Line): string =>
  [hpLost, damage, win, laterCost].map((figure) => figure.toFixed(2)).join();

/** Lines that differ only in when a useless card is played are one line. */
const isSame = (a: Line, b: Line): boolean => figuresOf(a) === figuresOf(b) && a.potions.length === b.potions.length;

const bestFirst = (a: Line, b: Line): number => b.value - a.value;

function findLines(valuation: Valuation, request: AdviceRequest): Findings {
  const { goal, evaluator, outOfTime, looksAhead = true, thoroughness = 1 } = request;
  const f = valuation.origin;
  const { effort } = f.arena;
  const hasPotions = f.potions.some((_, slot) => canUsePotion(f, slot));
  const work = ((request.budget ?? DEFAULT_BUDGET) * thoroughness) / (hasPotions ? 2 : 1);
  const chanceShare = goal === 'balanced' ? undefined : CHANCE_SHARE_ALONE;
  const search = new Search(valuation, { potions: false, outOfTime, chanceShare });
  const covered = search.run(f, work);
  const plain = lineOf(search, valuation);
  const isOpen = looksAhead && goal === 'balanced' && !isSure(plain.value);

  // The other lines are a luxury, and must leave time for the potions.
  const lastStep = effort.steps + OTHERS_STEPS * thoroughness;
  const stops = (): boolean => effort.steps > lastStep || (outOfTime?.() ?? false);
  const wanted = isOpen ? CONTENDERS : (request.lines ?? LINES_SHOWN);
  const openings = effort.until(stops, () => leadingOpenings(search, f, wanted)) ?? [];
  const lines = [
    plain,
    ...openings.flatMap((keys) => effort.until(stops, () => lineOf(search, valuation, keys)) ?? []),
  ];
  if (!hasPotions) return { lines, complete: covered, searches: [search], isOpen };

  // A player wants to hear of a kill that a potion gives, even where it is not worth the potion.
  const eager = new Valuation(f, goal, evaluator, { winsAtAnyPrice: true });
  const drinking = new Search(eager, { potions: true, outOfTime, chanceShare: CHANCE_SHARE_ALONE });
  let complete = false;
  effort.optional(() => {
    const coveredToo = drinking.run(f, work * POTION_SHARE);
    const line = lineOf(drinking, valuation);
    if (line.potions.length > 0) lines.push(line);
    complete = covered && coveredToo;
  });
  return { lines, complete, searches: [search, drinking], isOpen };
}

export function adviseTurn(f: Fight, request: AdviceRequest): TurnAdvice {
  const { goal, evaluator, outOfTime, atLeast, thoroughness = 1 } = request;
  const valuation = new Valuation(f, goal, evaluator);
  const { lines: raw, complete, searches, isOpen } = findLines(valuation, request);
  const calibrate = (line: Line): Line => calibrated(line, evaluator.calibration, isOpen);
  const all = raw.map(calibrate);
  const floor = atLeast && calibrate(atLeast);
  const found = all.filter((line, at) => all.findIndex((other) => isSame(line, other)) === at);
  if (floor && found.every(({ value }) => floor.value > value + 1e-6)) found.push(floor);
  found.sort(bestFirst);

  const outlook = { ...PLAY_OUTS[f.arena.room], haste: PLAY_OUT_HASTE, thoroughness, outOfTime };
  const lookahead = new Lookahead(valuation, outlook);
  const contenders = isOpen ? found.filter(({ value }) => value > found[0]!.value - HOPELESS) : [];
  const ranked = contenders.length > 1 ? lookahead.rank(contenders) : contenders;
  const corrected = (line: Line): Line => ranked[contenders.indexOf(line)] ?? shifted(line, lookahead.commonShift);
  const lines = found.map(corrected).sort(bestFirst);
  const shown = lines.filter(({ potions }) => potions.length === 0).slice(0, LINES_SHOWN);
  return {
    lines: lines.filter((line) => line.potions.length > 0 || shown.includes(line)),
    complete,
    chancy: searches.some(({ budget }) => budget.chancy),
    plays: searches.reduce((sum, { plays }) => sum + plays, 0),
    compare(given) {
      const line = calibrate(given);
      const twin = found.find((other) => isSame(line, other));
      if (!twin) return lookahead.compare(line);
      const { value, laterCost, laterDeath } = corrected(twin);
      return { ...line, value, laterCost, laterDeath };
    },
  };
}

/** What comes of playing the turn by `policy`. With `wholeLine`, its steps are listed past any draw. */
export function scorePolicy(f: Fight, policy: Policy, goal: Goal, evaluator: Evaluator, wholeLine = false): Line {
  return follow(f, policy, new Valuation(f, goal, evaluator), wholeLine);
}
