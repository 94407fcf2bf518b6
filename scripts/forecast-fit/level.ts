// Fits what a fight costs people, given what it would cost the solver.
import {
  curveOf,
  type DamageCurve,
  describeHolder,
  describeReserve,
  describeSize,
  describeSpread,
  meanDamageOn,
} from '../../src/forecast/fight-cost.ts';
import type { Forecaster } from '../../src/forecast/forecaster.ts';
import { softplus } from '../../src/maths/logistic.ts';
import type { TermWeights } from '../../src/network/linear.ts';
import { type CostedFight, costedFights } from '../recorded/fights.ts';
import type { RecordedRun } from '../recorded/runs.ts';
import { Design, type Loss } from './design.ts';

const ITERATIONS = 120;
/** The variance of a fight's damage is about `DISPERSION` times its mean plus `CUSHION`. */
const DISPERSION = 5;
const CUSHION = 10;
/** The mean and the chance of death are what players are shown. The whole curve's likelihood counts for less. */
const CURVE_WEIGHT = 0.25;
const NUDGE = 1e-5;
/** Its size, its spread and its reserve. */
const ROWS_A_FIGHT = 3;

/** A fatal fight says only that the damage reached the player's HP, and a harmless one that it was 0 or less (Tobit). */
function curveLoss({ middle, spread, reserve }: DamageCurve, { damage, died, state }: CostedFight): number {
  if (died) return softplus((state.hp + reserve - middle) / spread);
  const distance = (damage - middle) / spread;
  if (damage === 0) return softplus(-distance - 0.5 / spread);
  return Math.log(spread) + distance + 2 * softplus(-distance);
}

function lossOf(curve: DamageCurve, fight: CostedFight): number {
  const { damage, died, state } = fight;
  const mean = meanDamageOn(curve, state.hp) + CUSHION;
  const real = damage + CUSHION;
  const odds = (curve.middle - state.hp - curve.reserve) / curve.spread;
  const poisson = mean - real - real * Math.log(mean / real);
  return poisson / DISPERSION + softplus(died ? -odds : odds) + CURVE_WEIGHT * curveLoss(curve, fight);
}

export function fitLevel(runs: readonly RecordedRun[], forecastOf: Forecaster): TermWeights {
  const design = new Design();
  const fights = runs.flatMap(costedFights).filter(({ encounter }) => encounter);
  const rows = fights.flatMap(({ state, encounter }) => {
    const forecast = forecastOf(state);
    const { loadout } = forecast;
    const matchup = { loadout, encounter: encounter!, simulated: forecast.simulated([encounter!])[0]!, hp: state.hp };
    const size = design.termsOf((out) => {
      describeHolder(out, loadout);
      describeSize(out, matchup);
    });
    const spread = design.termsOf((out) => describeSpread(out, matchup));
    const reserve = design.termsOf((out) => describeReserve(out, matchup));
    return [size, spread, reserve].map((terms) => design.rowOf(terms));
  });
  const loss: Loss = (scores, slopes) => {
    let total = 0;
    for (const [at, fight] of fights.entries()) {
      const first = ROWS_A_FIGHT * at;
      const lossNow = (): number => lossOf(curveOf(scores[first]!, scores[first + 1]!, scores[first + 2]!), fight);
      const here = lossNow();
      for (let row = first; row < first + ROWS_A_FIGHT; row++) {
        scores[row]! += NUDGE;
        slopes[row] = (lossNow() - here) / NUDGE;
        scores[row]! -= NUDGE;
      }
      total += here;
    }
    return total;
  };
  console.log(`${fights.length} real fights`);
  return design.named(design.fit(rows, loss, ITERATIONS));
}
