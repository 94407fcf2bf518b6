import { END_TURN } from '../../combat/actions.ts';
import { adviseTurn, scorePolicy } from '../../turn/advise.ts';
import { greedy } from '../../turn/greedy.ts';
import type { Goal, Line, Policy } from '../../turn/line.ts';
import type { Position } from '../../turn/position.ts';
import { type ScoredLine, scoreTypedLine } from '../../turn/typed-line.ts';

export const METHODS = ['best', 'greedy'] as const;

/** Leaves time for the reply and its picture within two seconds. */
export const SEARCH_MS = 1600;
/** Following greedy through a long chain of draws must not take the search's time. */
const BASELINE_MS = 500;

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
}

export function solve(position: Position, question: Question, elapsedMs: () => number): Answer {
  const { fight } = position;
  const { method, goal, line } = question;
  const yours = line === undefined ? undefined : scoreTypedLine(line, fight, goal);
  const outOfTime = (): boolean => elapsedMs() > SEARCH_MS;
  let baselineCut = false;
  const next: Policy['next'] = (f, step) => {
    baselineCut ||= step > 0 && elapsedMs() > (method === 'greedy' ? SEARCH_MS : BASELINE_MS);
    return baselineCut ? END_TURN : greedy.next(f, step);
  };
  const baseline = scorePolicy(fight, { ...greedy, next }, goal);
  const { lines, complete, compare } =
    method === 'greedy'
      ? { lines: [baseline], complete: false, compare: (other: Line) => other }
      : adviseTurn(fight, { goal, atLeast: baseline, outOfTime, unseen: position.unseen });
  const best = lines[0]!;
  return {
    ...question,
    position,
    lines,
    best,
    otherWay: lines.find(({ potions }) => potions.length > 0 !== best.potions.length > 0),
    yours: yours && { ...yours, line: compare(yours.line) },
    baseline: compare(baseline),
    baselineCut,
    complete,
  };
}
