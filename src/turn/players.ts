import { END_TURN } from '../combat/actions.ts';
import { type AdviceRequest, adviseTurn, DEFAULT_BUDGET } from './advise.ts';
import { greedy } from './greedy.ts';
import type { Step } from './line.ts';
import { actionKey, actionOf, Search } from './search.ts';
import type { Player } from './self-play.ts';
import { Valuation } from './valuation.ts';

export const METHODS = ['quick', 'best', 'greedy'] as const;
export type Method = (typeof METHODS)[number];

const QUICK_BUDGET = 20_000;

/** Plays `/turn`'s first line, and asks again after each roll, as a player would. */
export function adviser(request: AdviceRequest): Player {
  let steps: Step[] = [];
  let taken: Step | undefined;
  let exhausted = false;
  return {
    next(f, _, surprised) {
      if (surprised || (steps.length === 0 && !exhausted)) {
        const line = adviseTurn(f, request).lines[0]!;
        steps = [...line.steps];
        exhausted = line.branches.length === 0 || steps.length === 0;
      }
      taken = steps.shift();
      return taken ? actionOf(f, actionKey(taken.before, taken.action)) : END_TURN;
    },
    pick: (f, action, script) =>
      new Search(new Valuation(f, request.goal)).pick(f, action, script, request.budget ?? DEFAULT_BUDGET, 0),
  };
}

export function playerOf(method: Method): Player {
  if (method === 'greedy') return { next: greedy.next };
  return adviser(
    method === 'best' ? { goal: 'balanced' } : { goal: 'balanced', budget: QUICK_BUDGET, looksAhead: false, lines: 0 },
  );
}
