// A sparse design matrix with a row for each example, and the ridge fit of a linear model to it.
import { type Family, type TermSink, type TermWeights, termKey } from '../../src/network/linear.ts';
import { minimise } from './lbfgs.ts';

/** Gives the total loss of the rows' scores, and writes its slope along each. */
export type Loss = (scores: Float64Array, slopes: Float64Array) => number;

interface Column {
  readonly key: number;
  readonly family: Family;
  /** Its value in the row being written. */
  pending: number;
  /** Its place among the columns that some row uses. */
  place: number | undefined;
  sumOfSquares: number;
}

/** One example's terms. */
export interface Terms {
  readonly columns: Column[];
  readonly values: number[];
}

export interface Row {
  readonly places: Int32Array;
  readonly values: Float32Array;
}

const NO_TERMS: Terms = { columns: [], values: [] };
/** About the curvature of each loss here, which is all that the preconditioner needs. */
const USUAL_CURVATURE = 0.12;

export class Design {
  readonly #columns = new Map<number, Column>();
  readonly #used: Column[] = [];

  termsOf(describe: (out: TermSink) => void): Terms {
    const terms: Terms = { columns: [], values: [] };
    describe({
      add: (family, member, value) => {
        if (value === 0) return;
        const key = termKey(family, member);
        let column = this.#columns.get(key);
        if (!column) {
          column = { key, family, pending: 0, place: undefined, sumOfSquares: 0 };
          this.#columns.set(key, column);
        }
        terms.columns.push(column);
        terms.values.push(value);
      },
    });
    return terms;
  }

  /** Options of one choice share most of their terms, so each is stored `less` those. */
  rowOf(terms: Terms, less: Terms = NO_TERMS): Row {
    for (let at = 0; at < terms.values.length; at++) terms.columns[at]!.pending += terms.values[at]!;
    for (let at = 0; at < less.values.length; at++) less.columns[at]!.pending -= less.values[at]!;
    const places: number[] = [];
    const values: number[] = [];
    for (const column of terms.columns.concat(less.columns)) {
      if (Math.abs(column.pending) > 1e-9) {
        column.place ??= this.#used.push(column) - 1;
        column.sumOfSquares += column.pending ** 2;
        places.push(column.place);
        values.push(column.pending);
      }
      column.pending = 0;
    }
    return { places: Int32Array.from(places), values: Float32Array.from(values) };
  }

  /** The weights, by place. `priorOf` overrides the families' own, for tuning them. */
  fit(
    rows: readonly Row[],
    loss: Loss,
    iterations: number,
    priorOf = ({ prior }: Family): number => prior,
  ): Float64Array {
    const precisions = Float64Array.from(this.#used, ({ family }) => priorOf(family) ** -2);
    const scales = precisions.map(
      (precision, at) => (precision + USUAL_CURVATURE * this.#used[at]!.sumOfSquares) ** -0.5,
    );
    const weightsAt = (point: Float64Array): Float64Array => point.map((value, at) => value * scales[at]!);
    const slopes = new Float64Array(rows.length);
    const objective = (point: Float64Array, gradient: Float64Array): number => {
      const weights = weightsAt(point);
      let total = loss(scoresOf(rows, weights), slopes);
      for (let row = 0; row < rows.length; row++) addRow(gradient, rows[row]!, slopes[row]!);
      for (let at = 0; at < weights.length; at++) {
        total += (precisions[at]! * weights[at]! ** 2) / 2;
        gradient[at] = (gradient[at]! + precisions[at]! * weights[at]!) * scales[at]!;
      }
      return total;
    };
    return weightsAt(minimise(objective, scales.length, iterations));
  }

  /** The weights by key, to four decimals, without those that `keeps` turns down. */
  named(weights: Float64Array, keeps: (weight: number, family: Family) => boolean = () => true): TermWeights {
    const kept = this.#used
      .map(({ key, family }, at) => ({ key, family, weight: Number(weights[at]!.toFixed(4)) }))
      .filter(({ weight, family }) => weight !== 0 && keeps(weight, family));
    return { keys: kept.map(({ key }) => key), weights: kept.map(({ weight }) => weight) };
  }

  placeOf(family: Family, member: number): number | undefined {
    return this.#columns.get(termKey(family, member))?.place;
  }
}

function addRow(sums: Float64Array, { places, values }: Row, times: number): void {
  for (let at = 0; at < places.length; at++) sums[places[at]!]! += times * values[at]!;
}

export function scoresOf(rows: readonly Row[], weights: Float64Array): Float64Array {
  const scores = new Float64Array(rows.length);
  for (let row = 0; row < rows.length; row++) {
    const { places, values } = rows[row]!;
    let sum = 0;
    for (let at = 0; at < places.length; at++) sum += weights[places[at]!]! * values[at]!;
    scores[row] = sum;
  }
  return scores;
}
