import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Prospect } from '../../src/solver/evaluator.ts';
import { prospectOf, slopesOf } from '../../src/solver/learned/prospect.ts';

const between = (min: number, max: number) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);
const outputs = fc.tuple(between(-2, 2), between(-1, 0.5), between(-1, 1)).map((some) => Float32Array.from(some));
const hps = fc.integer({ min: 1, max: 99 });

describe("the value network's outputs", () => {
  it('are a logistic damage, cut off at the HP', () => {
    // With outputs of 0, the damage has a middle of 10 and a spread of 3.5.
    const density = (damage: number) => 1 / (4 * 3.5 * Math.cosh((damage - 10) / 7) ** 2);
    const damages = Array.from({ length: 20_000 }, (_, at) => -90 + (at + 0.5) / 100);
    const mean = (of: (damage: number) => number) =>
      damages.reduce((sum, damage) => sum + (density(damage) * of(damage)) / 100, 0);
    for (const hp of [1, 10, 16, 60]) {
      const { hpLost, death } = prospectOf(new Float32Array(3), hp);
      expect(hpLost).toBeCloseTo(mean((damage) => Math.min(hp, damage)));
      expect(death).toBeCloseTo(mean((damage) => Number(damage >= hp)));
    }
  });

  it('never make more HP a worse thing, or lose more than there is', () => {
    const holds = fc.property(outputs, hps, (given, hp) => {
      const [less, more] = [prospectOf(given, hp), prospectOf(given, hp + 1)];
      expect(more.death).toBeLessThanOrEqual(less.death);
      expect(more.hpLost).toBeLessThanOrEqual(less.hpLost + 1 + 1e-9);
      expect(less.hpLost).toBeLessThanOrEqual(hp + 1e-9);
    });
    fc.assert(holds, { seed: 1 });
  });
});

describe('the slopes for training', () => {
  /** Quasi-Poisson in HP, cross-entropy in death, squares in spending, and a pull on the spread. */
  function loss(given: Float32Array, hp: number, target: Prospect): number {
    const { hpLost, death, spending } = prospectOf(given, hp);
    const poisson = hpLost - (target.hpLost + 4) * Math.log(hpLost + 4);
    const entropy = -target.death * Math.log(death) - (1 - target.death) * Math.log(1 - death);
    return poisson / 6 + 0.35 * entropy + 0.3 * ((spending - target.spending) / 5) ** 2 + 0.005 * given[1]! ** 2;
  }

  it('are those of the loss, by finite differences', () => {
    const targets = fc.record({ hpLost: between(0, 40), death: between(0, 1), spending: between(-5, 10) });
    const holds = fc.property(outputs, hps, targets, (given, hp, target) => {
      const { hpLost, death } = prospectOf(given, hp);
      const slopes = slopesOf(given, hp, target);
      // Far out, slopes are clipped on purpose.
      fc.pre(hpLost > 0.1 && death > 0.01 && death < 0.99 && slopes.every((slope) => Math.abs(slope) < 5));
      for (const [at, slope] of slopes.entries()) {
        const [above, below] = [given.with(at, given[at]! + 1e-3), given.with(at, given[at]! - 1e-3)];
        const rise = loss(above, hp, target) - loss(below, hp, target);
        expect(slope, `output ${at}`).toBeCloseTo(rise / (above[at]! - below[at]!), 2);
      }
    });
    fc.assert(holds, { seed: 2 });
  });
});
