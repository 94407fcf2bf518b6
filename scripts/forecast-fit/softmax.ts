import type { Loss } from './design.ts';

/** One choice, whose options are the next rows of the design. */
export interface Ballot {
  /** What each option's score is raised by. */
  readonly offsets: readonly number[];
  readonly taken: number;
  readonly weight: number;
}

/** The log loss of a softmax over each ballot's options. */
export function softmaxLoss(ballots: readonly Ballot[]): Loss {
  return (scores, slopes) => {
    let total = 0;
    let first = 0;
    for (const { offsets, taken, weight } of ballots) {
      let sum = 0;
      for (let at = 0; at < offsets.length; at++) {
        slopes[first + at] = Math.exp(scores[first + at]! + offsets[at]!);
        sum += slopes[first + at]!;
      }
      total -= weight * Math.log(slopes[first + taken]! / sum);
      for (let at = 0; at < offsets.length; at++)
        slopes[first + at] = weight * (slopes[first + at]! / sum - Number(at === taken));
      first += offsets.length;
    }
    return total;
  };
}
