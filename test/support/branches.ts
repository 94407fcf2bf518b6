// The tree of ways in which something with chance in it can go, sampled without putting back.
import { dice } from '../../src/combat/dice.ts';

interface Fork {
  /** 0 for a way that has been followed to all its ends. */
  weights?: number[];
  readonly next: Fork[];
}

/** A place in `weights`, which only say what to try first. A way of weight 0 is never taken. */
export type Choose = (weights: readonly number[]) => number;

export class Branches {
  readonly #root: Fork = { next: [] };
  readonly #roll;
  exhausted = false;

  constructor(seed: number) {
    this.#roll = dice(seed);
  }

  /** Runs `work` down a path that no earlier call took. It must fork alike whenever it gets the same answers. */
  follow<T>(work: (choose: Choose) => T): T {
    const path: { weights: number[]; way: number }[] = [];
    let fork = this.#root;
    const result = work((given) => {
      fork.weights ??= [...given];
      const { weights, next } = fork;
      const way = this.#roll('other', weights, weights);
      path.push({ weights, way });
      next[way] ??= { next: [] };
      fork = next[way];
      return way;
    });
    for (const { weights, way } of path.reverse()) {
      weights[way] = 0;
      if (weights.some((weight) => weight > 0)) return result;
    }
    this.exhausted = true;
    return result;
  }
}
