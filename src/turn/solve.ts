import { END_TURN } from '../combat/actions.ts';
import type { Fight } from '../combat/fight.ts';
import { InputError } from '../input/error.ts';
import { adviseTurn, scorePolicy } from '../solver/advise.ts';
import { greedy } from '../solver/greedy.ts';
import type { Goal, Line, Policy, TurnAdvice } from '../solver/line.ts';
import { FITTED_RACE } from '../solver/race/evaluator.ts';
import { type Onward, onwardOf } from './onward.ts';
import type { Position } from './position.ts';
import { carriedOn, type ScoredLine, scoreTypedLine } from './typed-line.ts';

export const METHODS = ['best', 'greedy'] as const;

/** Leaves time for the reply and its picture within two seconds. */
export const SEARCH_MS = 1600;
/** Following greedy through a long chain of draws must not take the search's time. */
const BASELINE_MS = 500;

/**
 * The same limits in the engine's steps, which hold whatever the clock says. Work that is past its limit has `grace`
 * more to wind up in, and is then cut off.
 */
export const STEPS = { yours: 10_000_000, baseline: 6_000_000, search: 24_000_000, grace: 2_000_000 } as const;

export interface Question {
  readonly method: (typeof METHODS)[number];
  readonly goal: Goal;
  readonly line?: string;
}

export interface Answer extends Question {
  readonly position: Position;
  readonly lines: readonly Line[];
  readonly best: Line;
  /** The best line without potions if `best` uses one, and the other way round. */
  readonly otherWay?: Line;
  readonly baseline: Line;
  /** Time ran out, so in some outcomes the greedy line ends the turn early. */
  readonly baselineCut: boolean;
  readonly yours?: ScoredLine;
  readonly complete: boolean;
  /** For `best`, `otherWay` and `yours`. */
  readonly onward: ReadonlyMap<Line, Onward>;
}

function tooMuch(what: string): InputError {
  return new InputError(`${what} sets off more effects than I can work out in time.`, {
    suggestion: 'Check the largest numbers that you gave.',
  });
}

/** Greedy's line, and whether it had to end the turn early in some outcomes. */
function baselineOf(fight: Fight, goal: Goal, late: () => boolean): { line: Line; cut: boolean } {
  const { effort } = fight.arena;
  let cut = false;
  const next: Policy['next'] = (f, step) => {
    cut ||= step > 0 && late();
    return cut ? END_TURN : greedy.next(f, step);
  };
  const line = effort.until(effort.after(late, STEPS.grace), () =>
    scorePolicy(fight, { ...greedy, next }, goal, FITTED_RACE),
  );
  if (line) return { line, cut };
  const ended = effort.until(
    effort.after(() => true, STEPS.grace),
    () => scorePolicy(fight, { next: () => END_TURN }, goal, FITTED_RACE),
  );
  if (!ended) throw tooMuch('This turn');
  return { line: ended, cut: true };
}

function scoreYours(text: string, fight: Fight, goal: Goal): ScoredLine {
  const { effort } = fight.arena;
  const lastStep = effort.steps + STEPS.yours;
  const scored = effort.until(
    () => effort.steps > lastStep,
    () => scoreTypedLine(text, fight, goal),
  );
  if (!scored) throw tooMuch('Your line');
  return scored;
}

export function solve(position: Position, question: Question, elapsedMs: () => number): Answer {
  const { fight, unseen } = position;
  const { method, goal, line } = question;
  const { effort } = fight.arena;
  const firstStep = effort.steps;
  const past = (ms: number, steps: number) => (): boolean => effort.steps - firstStep > steps || elapsedMs() > ms;
  const outOfTime = past(SEARCH_MS, STEPS.search);
  const typed = line === undefined ? undefined : scoreYours(line, fight, goal);
  const baseline = baselineOf(fight, goal, method === 'greedy' ? outOfTime : past(BASELINE_MS, STEPS.baseline));
  const search = (): TurnAdvice =>
    adviseTurn(fight, { goal, evaluator: FITTED_RACE, atLeast: baseline.line, outOfTime, unseen });
  const advice = method === 'greedy' ? undefined : effort.until(effort.after(outOfTime, STEPS.grace), search);
  // With no search, greedy's line is the answer, unless there is too little of it to be one.
  const isStump = baseline.cut && (method === 'best' || baseline.line.steps.length === 0);
  if (!advice && isStump) throw tooMuch('This turn');
  const { lines = [baseline.line], complete = false, compare = (other: Line) => other } = advice ?? {};
  const best = lines[0]!;
  const carried = typed && carriedOn(typed, [...lines, baseline.line]);
  const yours = carried && { ...carried, line: lines.includes(carried.line) ? carried.line : compare(carried.line) };
  const otherWay = lines.find(({ potions }) => potions.length > 0 !== best.potions.length > 0);
  const offered = [best, otherWay, yours?.line].filter((each) => each !== undefined);
  return {
    ...question,
    position,
    lines,
    best,
    otherWay,
    yours,
    onward: new Map(offered.map((each) => [each, onwardOf(each)])),
    baseline: compare(baseline.line),
    baselineCut: baseline.cut,
    complete,
  };
}
