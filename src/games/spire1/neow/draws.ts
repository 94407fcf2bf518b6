import { sum } from '../../../maths/mean.ts';

/**
 * Spire 1 starts most of its streams from the same seed, so their nth draws are the same number. What one stream
 * shows of that number's remainder binds the others as far as their bounds share a factor. Different draws are
 * independent, so the odds can be counted exactly, with no sampling.
 */

type Fits = (remainder: number) => boolean;

interface Clue {
  readonly draw: number;
  readonly bound: number;
  readonly fits: Fits;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** What is known of a seed's draws. */
export class WeightedDraws {
  /** The share of all seeds that fit. */
  readonly weight: number;
  readonly #clues: readonly Clue[];

  constructor(clues: readonly Clue[] = [], weight = 1) {
    this.#clues = clues;
    this.weight = weight;
  }

  /** The chance of each result of `below(bound)` at this draw. */
  spread(draw: number, bound: number): number[] {
    const clues = this.#clues.filter((clue) => clue.draw === draw);
    const period = clues.reduce((multiple, clue) => (multiple * clue.bound) / gcd(multiple, clue.bound), bound);
    const counts = new Array<number>(bound).fill(0);
    for (let value = 0; value < period; value++) {
      if (clues.every((clue) => clue.fits(value % clue.bound))) counts[value % bound]!++;
    }
    const total = sum(counts) || 1;
    return counts.map((count) => count / total);
  }

  chance(draw: number, bound: number, fits: Fits): number {
    return sum(this.spread(draw, bound).filter((_, remainder) => fits(remainder)));
  }

  given(draw: number, bound: number, fits: Fits): WeightedDraws {
    return new WeightedDraws([...this.#clues, { draw, bound, fits }], this.weight * this.chance(draw, bound, fits));
  }
}
