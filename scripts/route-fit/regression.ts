import { logistic } from '../../src/maths/logistic.ts';
import { mean } from '../../src/maths/mean.ts';
import type { Terms } from '../../src/route/survival/model.ts';
import { solve } from '../../src/route/taste/solve.ts';

export interface Case {
  readonly x: Terms;
  readonly y: number;
  readonly weight?: number;
  /** A part of the predictor that is not fitted. */
  readonly offset?: number;
}

/** From the predictor to the mean, and from the mean to the variance. */
const LINKS = {
  logit: { meanOf: logistic, varianceOf: (mean: number) => mean * (1 - mean) },
  log: { meanOf: Math.exp, varianceOf: (mean: number) => mean },
  identity: { meanOf: (score: number) => score, varianceOf: () => 1 },
};

export interface Fit {
  /** `logit` for a chance, `log` for an amount, and `identity` for least squares. */
  readonly link: keyof typeof LINKS;
  /** Each coefficient is pulled towards this, by default 0, as hard as `firmness` cases would pull. */
  readonly prior?: Terms;
  readonly firmness?: number;
  /** Coefficients that may only have this sign. */
  readonly signs?: Terms;
}

/** A generalised linear model, by Newton's method. A coefficient of the wrong sign is dropped, and the rest refitted. */
export function regress(cases: readonly Case[], fit: Fit, dropped: readonly string[] = []): Terms {
  const { link, prior = {}, firmness = 1, signs = {} } = fit;
  const names = [...new Set(cases.flatMap(({ x }) => Object.keys(x)))].filter((name) => !dropped.includes(name));
  const rows = cases.map(({ x }) => Float64Array.from(names, (name) => x[name] ?? 0));
  const firm = names.map((name) => (name === 'base' ? 1e-3 : firmness));
  const meanY = cases.reduce((sum, { y }) => sum + y, 0) / cases.length;
  let values = names.map((name): number => (name === 'base' && link === 'log' ? Math.log(meanY) : 0));
  for (let round = 0, moved = 1; round < 60 && moved > 1e-5; round++) {
    const slope = names.map((name, at) => firm[at]! * ((prior[name] ?? 0) - values[at]!));
    const curvature = names.map((_, row) => names.map((_, column) => (row === column ? firm[row]! : 0)));
    for (const [at, x] of rows.entries()) {
      const { y, weight = 1, offset = 0 } = cases[at]!;
      const score = x.reduce((sum, value, place) => sum + value * values[place]!, offset);
      const mean = LINKS[link].meanOf(score);
      const spread = weight * LINKS[link].varianceOf(mean);
      for (let row = 0; row < x.length; row++) {
        if (x[row] === 0) continue;
        slope[row]! += weight * (y - mean) * x[row]!;
        const line = curvature[row]!;
        for (let column = 0; column < x.length; column++) line[column]! += spread * x[row]! * x[column]!;
      }
    }
    const change = solve(curvature, slope);
    moved = Math.max(...change.map(Math.abs));
    values = values.map((value, at) => value + change[at]! / Math.max(1, moved / 2));
  }
  const wrong = names.filter((name, at) => (signs[name] ?? 0) * values[at]! < 0);
  if (wrong.length > 0) return regress(cases, fit, [...dropped, wrong[0]!]);
  return Object.fromEntries(names.map((name, at) => [name, values[at]!]));
}

/** The straight line through the points, as its value at 0 and its slope. */
export function lineThrough(points: readonly (readonly [x: number, y: number])[]): [number, number] {
  const [x, y] = [mean(points.map(([each]) => each)), mean(points.map(([, each]) => each))];
  const slope = mean(points.map(([a, b]) => (a - x) * (b - y))) / mean(points.map(([a]) => (a - x) ** 2));
  return [y - slope * x, slope];
}
