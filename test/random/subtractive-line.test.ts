import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SubtractiveRandom } from '../../src/random/subtractive.ts';
import { LINE_DRAWS, LINE_SLACK, lineDraw } from '../../src/random/subtractive-line.ts';

describe('lineDraw', () => {
  it("gives .NET's first values for seed 0", () => {
    expect([0, 1].map((draw) => Math.round(lineDraw(0, draw) * (2 ** 31 - 1)))).toEqual([1559595546, 1755192844]);
  });

  it('stays within its slack of the real generator', () => {
    const edges = [-(2 ** 31), 2 ** 31 - 1, -1, 161803398, 161803399];
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const generator = new SubtractiveRandom(seed);
        const gaps = Array.from({ length: LINE_DRAWS }, (_, draw) => {
          const gap = Math.abs(generator.nextDouble() - lineDraw(seed, draw));
          return Math.min(gap, 1 - gap);
        });
        expect(Math.max(...gaps)).toBeLessThan(LINE_SLACK);
      }),
      { numRuns: 2000, examples: edges.map((seed) => [seed]) },
    );
  });
});
