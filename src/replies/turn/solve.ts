import { adviseTurn, scorePolicy } from '../../turn/advise.ts';
import { greedy } from '../../turn/greedy.ts';
import type { Goal, Line } from '../../turn/line.ts';
import type { Position } from '../../turn/position.ts';
import { type ScoredLine, scoreTypedLine } from '../../turn/typed-line.ts';

export const METHODS = ['best', 'greedy'] as const;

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
  readonly yours?: ScoredLine;
  readonly complete: boolean;
}

export function solve(position: Position, question: Question, outOfTime: () => boolean): Answer {
  const { fight } = position;
  const { method, goal, line } = question;
  const yours = line === undefined ? undefined : scoreTypedLine(line, fight, goal);
  const baseline = scorePolicy(fight, greedy, goal);
  const { lines, complete } =
    method === 'greedy'
      ? { lines: [baseline], complete: false }
      : adviseTurn(fight, { goal, atLeast: baseline, outOfTime });
  const best = lines[0]!;
  const otherWay = lines.find(({ potions }) => potions.length > 0 !== best.potions.length > 0);
  return { ...question, position, lines, best, otherWay, baseline, yours, complete };
}
