import { describe, expect, it } from 'vitest';
import { END_TURN, legalActions } from '../../src/combat/actions.ts';
import type { Fight } from '../../src/combat/fight.ts';
import { evaluatorOf } from '../../src/models/solver.ts';
import { adviseTurn, DEFAULT_BUDGET, scorePolicy } from '../../src/solver/advise.ts';
import { greedy } from '../../src/solver/greedy.ts';
import { actionKey } from '../../src/solver/keys.ts';
import type { Policy, Step } from '../../src/solver/line.ts';
import { recordedPositions } from '../support/positions.ts';
import { hasRecordings } from '../support/recordings.ts';

/** A fifth of the real one, for the test's time. A position that falls behind is judged at the real budget. */
const SMALL_BUDGET = DEFAULT_BUDGET / 5;

interface Played {
  command: string;
  card?: { id: string; upgrades: number };
  target?: number;
}

/** The recorded turn, if it plays only cards of the opening hand. It stops where chance has taken its next card. */
function recordedLine(start: Fight, played: Played[] | null): Policy | undefined {
  const plays = played?.filter(({ command }) => command !== 'end' && !/^(choose|confirm)/.test(command));
  const left = start.hand.map(({ id }) => id);
  const held = ({ card }: Played) => card && left.includes(card.id) && left.splice(left.indexOf(card.id), 1);
  if (!plays?.every(held)) return undefined;
  return {
    next(f, step) {
      const { card, target } = plays[step] ?? {};
      const options = legalActions(f, false).filter(
        (action) => f.hand[action.place]!.id === card?.id && [-1, target ?? action.target].includes(action.target),
      );
      return options.find(({ place }) => f.hand[place]!.upgrades === card?.upgrades) ?? options[0] ?? END_TURN;
    },
  };
}

const isLegal = ({ before, action }: Step) =>
  legalActions(before).some((legal) => actionKey(before, legal) === actionKey(before, action));

describe.skipIf(!hasRecordings)('the search on recorded positions', () => {
  it('gives legal lines, and with goal:safe loses no more than greedy or the recorded line', { tags: 'long' }, () => {
    const behind: string[] = [];
    let recorded = 0;
    for (const { row, f } of recordedPositions()) {
      const baseline = scorePolicy(f, greedy, 'safe', evaluatorOf(1));
      const { lines } = adviseTurn(f, {
        goal: 'safe',
        evaluator: evaluatorOf(1),
        atLeast: baseline,
        budget: SMALL_BUDGET,
      });
      const steps = lines.flatMap((line) => [...line.steps, ...line.branches.flatMap((branch) => branch.steps)]);
      expect(steps.every(isLegal), row.id).toBe(true);
      const theirs = recordedLine(f, row.played);
      const rivals = theirs ? [baseline, scorePolicy(f, theirs, 'safe', evaluatorOf(1), true)] : [baseline];
      recorded += rivals.length - 1;
      const least = Math.min(...rivals.map(({ hpLost }) => hpLost));
      if (lines[0]!.hpLost <= least + 1e-3) continue;
      const { hpLost } = adviseTurn(f, { goal: 'safe', evaluator: evaluatorOf(1), atLeast: baseline }).lines[0]!;
      if (hpLost > least + 1e-3) behind.push(`${row.id} ${hpLost} ${least}`);
    }
    expect(behind).toEqual([]);
    expect(recorded).toBeGreaterThan(150);
  });
});
