import { END_TURN } from '../combat/actions.ts';
import type { Fight } from '../combat/fight.ts';
import { InputError } from '../input/error.ts';
import { adviseTurn, scorePolicy } from '../solver/advise.ts';
import type { Evaluator } from '../solver/evaluator.ts';
import { greedy } from '../solver/greedy.ts';
import type { Goal, Line, Policy, TurnAdvice } from '../solver/line.ts';
import { Cutoff } from './cutoff.ts';
import { obviousLine } from './obvious.ts';
import { type Onward, onwardOf } from './onward.ts';
import type { Position } from './position.ts';
import { type Threat, threatsAfter } from './threats.ts';
import { carriedOn, type ScoredLine, scoreTypedLine } from './typed-line.ts';
import { writeLine } from './write-line.ts';

export const METHODS = ['best', 'greedy'] as const;

/**
 * The limits of the work, in the engine's steps. Work that is past its limit has `grace` more to wind up in, and is then
 * cut off. Following greedy through a long chain of draws must not take the search's share.
 */
export const STEPS = { yours: 10_000_000, baseline: 4_000_000, search: 16_000_000, grace: 2_000_000 } as const;

/** The emergency stops. A machine has to be several times slower than usual to meet them before the steps run out. */
export const SEARCH_MS = 5000;
const BASELINE_MS = 2000;

/** "Think harder": how many times the usual work it may do, and an emergency stop that leaves time to reply in 15 s. */
export const HARDER = { thoroughness: 6, ms: 13_000 } as const;

/** Values that are closer differ only by rounding. */
const LEVEL = 1e-9;

export interface Question {
  readonly method: (typeof METHODS)[number];
  readonly goal: Goal;
  readonly line?: string;
  readonly harder?: boolean;
}

export interface Answer extends Question {
  readonly position: Position;
  readonly lines: readonly Line[];
  readonly best: Line;
  /** The best line without potions if `best` uses one, and the other way round. */
  readonly otherWay?: Line;
  readonly baseline: Line;
  /** Its allowance ran out, so in some outcomes the greedy line ends the turn early. */
  readonly baselineCut: boolean;
  readonly yours?: ScoredLine;
  /** What a person would likely play, unless the advice is a sure win or does not beat it. */
  readonly obvious?: Line;
  /** The enemies' likely hits on the turn after `best`. */
  readonly threats: readonly Threat[];
  readonly complete: boolean;
  /** The clock stopped some of the work, so the same question may get another answer. */
  readonly cutByClock: boolean;
  /** For `best`, `otherWay` and `yours`. */
  readonly onward: ReadonlyMap<Line, Onward>;
}

function tooMuch(what: string): InputError {
  return new InputError(`${what} sets off more effects than I can work out in time.`, {
    suggestion: 'Check the largest numbers that you gave.',
  });
}

/** Greedy's line, and whether it had to end the turn early in some outcomes. */
function baselineOf(fight: Fight, goal: Goal, evaluator: Evaluator, late: () => boolean): { line: Line; cut: boolean } {
  const { effort } = fight.arena;
  let cut = false;
  const next: Policy['next'] = (f, step) => {
    cut ||= step > 0 && late();
    return cut ? END_TURN : greedy.next(f, step);
  };
  const line = effort.until(effort.after(late, STEPS.grace), () =>
    scorePolicy(fight, { ...greedy, next }, goal, evaluator),
  );
  if (line) return { line, cut };
  const ended = effort.until(
    effort.after(() => true, STEPS.grace),
    () => scorePolicy(fight, { next: () => END_TURN }, goal, evaluator),
  );
  if (!ended) throw tooMuch('This turn');
  return { line: ended, cut: true };
}

function scoreYours(text: string, fight: Fight, goal: Goal, evaluator: Evaluator): ScoredLine {
  const { effort } = fight.arena;
  const lastStep = effort.steps + STEPS.yours;
  const scored = effort.until(
    () => effort.steps > lastStep,
    () => scoreTypedLine(text, fight, goal, evaluator),
  );
  if (!scored) throw tooMuch('Your line');
  return scored;
}

/** `lines`, led by the best of `rivals` if that scores above them all. A rival is judged after the search has ranked. */
function withLeader(lines: readonly Line[], rivals: readonly Line[]): readonly Line[] {
  const leader = rivals.reduce((best, rival) => (rival.value > best.value + LEVEL ? rival : best), lines[0]!);
  if (leader === lines[0]) return lines;
  return [leader, ...lines.filter((line) => writeLine(line) !== writeLine(leader))];
}

export function solve(
  position: Position,
  question: Question,
  gameEvaluator: Evaluator,
  elapsedMs: () => number,
): Answer {
  const { fight, unseen } = position;
  const { method, goal, line, harder } = question;
  const evaluator = gameEvaluator.assuming(unseen);
  const { effort } = fight.arena;
  const cutoff = new Cutoff(effort, elapsedMs);
  const { thoroughness, ms } = harder ? HARDER : { thoroughness: 1, ms: SEARCH_MS };
  const outOfTime = cutoff.past({ steps: STEPS.search * thoroughness, ms });
  const baselineLate = method === 'greedy' ? outOfTime : cutoff.past({ steps: STEPS.baseline, ms: BASELINE_MS });
  const typed = line === undefined ? undefined : scoreYours(line, fight, goal, evaluator);
  const baseline = baselineOf(fight, goal, evaluator, baselineLate);
  const search = (): TurnAdvice =>
    adviseTurn(fight, { goal, evaluator, atLeast: baseline.line, outOfTime, thoroughness });
  const advice = method === 'greedy' ? undefined : effort.until(effort.after(outOfTime, STEPS.grace), search);
  // With no search, greedy's line is the answer, unless there is too little of it to be one.
  const isStump = baseline.cut && (method === 'best' || baseline.line.steps.length === 0);
  if (!advice && isStump) throw tooMuch('This turn');
  const { lines: found = [baseline.line], complete = false, compare = (other: Line) => other } = advice ?? {};
  const carried = typed && carriedOn(typed, [...found, baseline.line]);
  const yours = carried && { ...carried, line: found.includes(carried.line) ? carried.line : compare(carried.line) };
  const greedyLine = compare(baseline.line);
  const lines = method === 'greedy' ? found : withLeader(found, yours ? [greedyLine, yours.line] : [greedyLine]);
  const best = lines[0]!;
  const otherWay = lines.find(({ potions }) => potions.length > 0 !== best.potions.length > 0);
  const offered = [best, otherWay, yours?.line].filter((each) => each !== undefined);
  const isOpen = method === 'best' && best.win < 1 - LEVEL;
  const likely = isOpen ? obviousLine(fight, goal, evaluator) : undefined;
  const obvious = likely && writeLine(likely) !== writeLine(best) ? compare(likely) : undefined;
  return {
    ...question,
    position,
    lines,
    best,
    otherWay,
    yours,
    obvious: obvious && obvious.value < best.value - LEVEL ? obvious : undefined,
    threats: threatsAfter(best, position),
    onward: new Map(offered.map((each) => [each, onwardOf(each)])),
    baseline: greedyLine,
    baselineCut: baseline.cut,
    complete,
    cutByClock: cutoff.byClock,
  };
}
