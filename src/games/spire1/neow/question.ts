import type { Named } from '../../../input/names.ts';
import { sum } from '../../../maths/mean.ts';
import type { Chance } from '../../api/neow.ts';

/** `weights` and `fair` follow `outcomes`, and need not sum to 1. They are counted, so only the impossible has none. */
export function chancesOf(
  outcomes: readonly Named[],
  weights: readonly number[],
  fair: readonly number[] = outcomes.map(() => 1),
): Chance[] {
  return outcomes.map(({ id, name }, at) => ({
    id,
    name,
    chance: weights[at]! / sum(weights),
    fair: fair[at]! / sum(fair),
    impossible: weights[at] === 0,
  }));
}
