// Spire 1's Neow offers no relics, so her options are weighed by the states that they lead to. This fits what that misses.
import type { Forecaster } from '../../src/forecast/forecaster.ts';
import { describeGift } from '../../src/forecast/worth.ts';
import { weighMenu } from '../../src/neow/gift-worth.ts';
import { scalesFor } from '../../src/neow/scales.ts';
import { NO_WEIGHTS, type TermWeights } from '../../src/network/linear.ts';
import { stateAt } from '../recorded/decisions.ts';
import { type RecordedRun, visitsOf } from '../recorded/runs.ts';
import { Design } from './design.ts';
import { softmaxLoss } from './softmax.ts';

const ITERATIONS = 100;
const OTHERS_WEIGHT = 0.35;

export function fitGifts(runs: readonly RecordedRun[], forecastOf: Forecaster): TermWeights {
  const design = new Design();
  const ballots = runs.flatMap((run) => {
    const choice = run.floors[0]?.choices?.find(({ kind }) => kind === 'neow');
    if (run.game !== 1 || !choice?.offered?.includes(choice.taken[0]!)) return [];
    const scales = scalesFor(forecastOf, { ...stateAt(visitsOf(run)[0]!), boss: undefined });
    const options = choice.offered.map((option) => option.split('/'));
    const rows = options.map((parts) =>
      design.rowOf(
        design.termsOf((out) => {
          for (const part of parts) describeGift(out, part);
        }),
      ),
    );
    const offsets = options.map((parts) => weighMenu(scales, parts, undefined)[0]!.gain);
    return { rows, offsets, taken: choice.offered.indexOf(choice.taken[0]!), weight: run.strong ? 1 : OTHERS_WEIGHT };
  });
  const rows = ballots.flatMap((ballot) => ballot.rows);
  return rows.length > 0 ? design.named(design.fit(rows, softmaxLoss(ballots), ITERATIONS)) : NO_WEIGHTS;
}
