import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { JavaRandom, shuffled } from '../../src/random/java-random.ts';

describe('JavaRandom', () => {
  it('shuffles as Collections.shuffle does with seed 42', () => {
    expect(shuffled([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], new JavaRandom(42n))).toEqual([4, 6, 2, 1, 7, 9, 8, 5, 3, 0]);
  });

  it('follows the 48-bit recurrence', () => {
    fc.assert(
      fc.property(fc.bigInt(), (seed) => {
        const random = new JavaRandom(seed);
        let state = seed ^ 0x5deece66dn;
        for (let step = 0; step < 5; step++) {
          state = BigInt.asUintN(48, state * 0x5deece66dn + 11n);
          expect(random.below(2 ** 30)).toBe(Number(state >> 18n));
        }
      }),
    );
  });
});
