import type { Decider } from './decider.ts';
import { mix } from './hash.ts';

/** Repeatable rolls from a seed. */
export function dice(seed: number): Decider['roll'] {
  let count = 0;
  return (_, options, weights) => {
    const unit = (mix(mix(seed, count++), 0x2545f491) >>> 0) / 2 ** 32;
    if (!weights) return Math.floor(unit * options.length);
    let left = unit * weights.reduce((sum, weight) => sum + weight);
    const place = weights.findIndex((weight) => {
      left -= weight;
      return left < 0;
    });
    return place < 0 ? weights.length - 1 : place;
  };
}
