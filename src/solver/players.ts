import { END_TURN } from '../combat/actions.ts';
import { type AdviceRequest, adviseTurn, DEFAULT_BUDGET } from './advise.ts';
import type { Evaluator } from './evaluator.ts';
import { greedy } from './greedy.ts';
import type { Goal, Step } from './line.ts';
import { actionKey, actionOf, Search } from './search.ts';
import type { Player } from './self-play.ts';
import { Valuation } from './valuation.ts';

export const METHODS = ['quick', 'best', 'greedy'] as const;
export type Method = (typeof METHODS)[number];

const QUICK_BUDGET = 4000;
/** For each new search after a draw, of which a turn can have a dozen. */
const QUICK_AGAIN = 350;
/** Draws are sampled as sparsely as if two had been made already. At so small a budget, depth is worth more. */
const QUICK_REVEALS = 2;

function picker(goal: Goal, evaluator: Evaluator, budget: number): Player['pick'] {
  return (f, action, script) => new Search(new Valuation(f, goal, evaluator)).pick(f, action, script, budget, 0);
}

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
    pick: picker(request.goal, request.evaluator, request.budget ?? DEFAULT_BUDGET),
  };
}

/** A short search, judged by the evaluator alone. */
function hasty(evaluator: Evaluator): Player {
  let search: Search | undefined;
  return {
    next(f, step, surprised) {
      if (surprised || !search) {
        search = new Search(new Valuation(f, 'balanced', evaluator));
        search.run(f, true, step === 0 ? QUICK_BUDGET : QUICK_AGAIN, QUICK_REVEALS);
      }
      return actionOf(f, search.bestKey(f, QUICK_REVEALS));
    },
    pick: picker('balanced', evaluator, QUICK_AGAIN),
  };
}

export function playerOf(method: Method, evaluator: Evaluator): Player {
  if (method === 'greedy') return { next: greedy.next };
  return method === 'best' ? adviser({ goal: 'balanced', evaluator }) : hasty(evaluator);
}
