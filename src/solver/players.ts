import { END_TURN } from '../combat/actions.ts';
import type { Fight } from '../combat/fight.ts';
import { type AdviceRequest, adviseTurn } from './advise.ts';
import type { Evaluator } from './evaluator.ts';
import { greedy } from './greedy.ts';
import { actionKey, actionOf } from './keys.ts';
import type { Line, Step } from './line.ts';
import { type Haste, QuickTurn } from './quick-turn.ts';
import { Search } from './search.ts';
import type { Player } from './self-play.ts';
import { Valuation } from './valuation.ts';

export const METHODS = ['quick', 'best', 'greedy'] as const;
export type Method = (typeof METHODS)[number];

const QUICK: Haste = { first: 100, again: 20 };
const PICK_BUDGET = 3000;

/** Plays `/turn`'s first line, and asks again after each roll, as a player would. `hears` is told each line. */
export function adviser(request: AdviceRequest, hears?: (f: Fight, line: Line) => void): Player {
  let steps: Step[] = [];
  let endsTurn = false;
  return {
    next(f, _, surprised) {
      if (surprised || (steps.length === 0 && !endsTurn)) {
        const line = adviseTurn(f, request).lines[0]!;
        hears?.(f, line);
        steps = [...line.steps];
        endsTurn = line.branches.length === 0 || steps.length === 0;
      }
      const step = steps.shift();
      return step ? actionOf(f, actionKey(step.before, step.action)) : END_TURN;
    },
    pick(f, action, script) {
      const search = new Search(new Valuation(f, request.goal, request.evaluator), { potions: true });
      return search.pick(f, action, script, PICK_BUDGET, 0);
    },
  };
}

/** Short searches, judged by the evaluator alone. */
export function quickPlayer(evaluator: Evaluator, haste: Haste = QUICK): Player {
  let turn: QuickTurn | undefined;
  return {
    next(f, step) {
      if (step === 0 || !turn) turn = new QuickTurn(new Valuation(f, 'balanced', evaluator), haste);
      return turn.next(f);
    },
    pick: (f, action, script) => turn!.pick(f, action, script),
  };
}

export function playerOf(method: Method, evaluator: Evaluator): Player {
  if (method === 'greedy') return { next: greedy.next };
  return method === 'best' ? adviser({ goal: 'balanced', evaluator }) : quickPlayer(evaluator);
}
