import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Xorshift } from '../../src/random/xorshift.ts';

describe('Xorshift', () => {
  it.each([
    [1218623n, [0xa758d3fda95e2106n, 0xa64c18a4df86fff5n], [3, 58, 12, 28, 56]],
    [0n, [0x28d01376a138a279n, 0xe92a367b780e0221n], [72, 60, 52, 92, 31]],
    [-1n, [0x95d13c1b62c7ec73n, 0x5eb8daf3336fa42dn], [41, 62, 73, 81, 37]],
  ])('gives the known draws of seed %s', (seed, longs, percents) => {
    const [first, second] = [new Xorshift(seed), new Xorshift(seed)];
    expect(longs.map(() => first.long())).toEqual(longs);
    expect(percents.map(() => second.below(100))).toEqual(percents);
  });

  it('takes below and unit from the same 64 bits as long, wherever it resumes', () => {
    fc.assert(
      fc.property(fc.bigInt(), fc.nat(20), fc.integer({ min: 1, max: 256 }), (seed, used, bound) => {
        const random = new Xorshift(seed);
        for (let draw = 0; draw < used; draw++) random.unit();
        const bits = random.long();
        expect(new Xorshift(seed, used).below(bound)).toBe(Number((bits >> 1n) % BigInt(bound)));
        expect(new Xorshift(seed, used).unit()).toBe(Number(bits >> 40n) / 2 ** 24);
      }),
    );
  });
});
