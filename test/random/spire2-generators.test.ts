import fc from 'fast-check';
import { expect, it } from 'vitest';
import { h32, xxh64 } from '../../src/random/hashes.ts';
import { SubtractiveRandom } from '../../src/random/subtractive.ts';
import { Xoshiro256 } from '../../src/random/xoshiro.ts';

const wrap = (value: bigint) => BigInt.asUintN(64, value);
const rotate = (value: bigint, by: bigint) => wrap(value << by) | (value >> (64n - by));

/** The published definitions, in whole 64-bit arithmetic. */
function* plainXoshiro(seed: bigint): Generator<bigint, never> {
  let [a = 0n, b = 0n, c = 0n, d = 0n] = [1n, 2n, 3n, 4n].map((k) => {
    let z = wrap(seed + k * 0x9e3779b97f4a7c15n);
    z = wrap((z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = wrap((z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return z ^ (z >> 31n);
  });
  for (;;) {
    yield wrap(9n * rotate(wrap(5n * b), 7n));
    [a, b, c, d] = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ wrap(b << 17n), rotate(b ^ d, 45n)];
  }
}

it('xoshiro on 32-bit halves equals 64-bit arithmetic, forks included', () => {
  const asDouble = (output: bigint) => Number(output >> 11n) / 2 ** 53;
  fc.assert(
    fc.property(fc.bigInt(0n, 2n ** 64n - 1n), (seed) => {
      const [ours, plain] = [Xoshiro256.fromSeed(seed), plainXoshiro(seed)];
      for (let draw = 0; draw < 20; draw++) expect(ours.nextDouble()).toBe(asDouble(plain.next().value));
      expect(ours.fork().nextDouble()).toBe(asDouble(plainXoshiro(plain.next().value).next().value));
    }),
  );
});

it("gives .NET's first values for seed 0", () => {
  const random = new SubtractiveRandom(0);
  const next = () => Math.round(random.nextDouble() * (2 ** 31 - 1));
  expect([next(), next()]).toEqual([1559595546, 1755192844]);
});

it('hashes seeds and stream names as the game does', () => {
  expect(['act_1_map', 'NEOW', '2W2FNAHA60'].map(h32)).toEqual([1794753407, 348630327, 2958369353]);
  expect(['act_1_map', 'C3CZT7HT5S9F'].map(xxh64)).toEqual([1151685900203376130n, 15141505094659180457n]);
});
