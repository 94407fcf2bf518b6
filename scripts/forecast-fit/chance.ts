// Fits the chance of winning a run, given its state's worth. An abandoned run counts as lost.
import type { Forecaster } from '../../src/forecast/forecaster.ts';
import { describeChance } from '../../src/forecast/win-chance.ts';
import { logistic, softplus } from '../../src/maths/logistic.ts';
import type { TermWeights } from '../../src/network/linear.ts';
import { stateAt } from '../recorded/decisions.ts';
import { type RecordedRun, visitsOf } from '../recorded/runs.ts';
import { Design, type Loss } from './design.ts';

const ITERATIONS = 200;
/** Neighbouring floors say much the same. */
const FLOORS_APART = 5;

export function fitChance(runs: readonly RecordedRun[], forecastOf: Forecaster): TermWeights {
  const design = new Design();
  const visits = runs.flatMap((run, nth) =>
    visitsOf(run).filter(({ floor }) => (floor.floor + nth) % FLOORS_APART === 0),
  );
  const rows = visits.map((visit) => {
    // A boss is recorded only if it was reached, so naming it would give the outcome away.
    const { run, ahead, worth } = forecastOf({
      ...stateAt(visit),
      floor: Math.max(0, visit.floor.floor - 1),
      boss: undefined,
    });
    return design.rowOf(design.termsOf((out) => describeChance(out, run, ahead, worth)));
  });
  const loss: Loss = (scores, slopes) => {
    let total = 0;
    for (const [at, { run }] of visits.entries()) {
      slopes[at] = logistic(scores[at]!) - Number(run.victory);
      total += softplus(run.victory ? -scores[at]! : scores[at]!);
    }
    return total;
  };
  return design.named(design.fit(rows, loss, ITERATIONS));
}
