/**
 * xoshiro256**, started by SplitMix64. Each 64-bit word is kept as two 32-bit halves, because BigInt arithmetic
 * allocates on every operation.
 */

const GOLDEN_HIGH = 0x9e3779b9;
const GOLDEN_LOW = 0x7f4a7c15;

/** The high half of a 64-bit product. The low half is `Math.imul(aLow, bLow)`. */
function productHigh(aHigh: number, aLow: number, bHigh: number, bLow: number): number {
  const middle = (aLow >>> 16) * (bLow & 0xffff) + (((aLow & 0xffff) * (bLow & 0xffff)) >>> 16);
  const other = (aLow & 0xffff) * (bLow >>> 16) + (middle & 0xffff);
  const carried = (aLow >>> 16) * (bLow >>> 16) + (middle >>> 16) + (other >>> 16);
  return (carried + Math.imul(aHigh, bLow) + Math.imul(aLow, bHigh)) | 0;
}

export class Xoshiro256 {
  /** The words a, b, c and d, each as its high half and then its low half. */
  readonly #state = new Int32Array(8);
  #outputHigh = 0;
  #outputLow = 0;

  static fromSeed(seed: bigint): Xoshiro256 {
    return new Xoshiro256(Number(BigInt.asIntN(32, seed >> 32n)), Number(BigInt.asIntN(32, seed)));
  }

  private constructor(seedHigh: number, seedLow: number) {
    for (let word = 0; word < 4; word++) {
      const sum = (seedLow >>> 0) + GOLDEN_LOW;
      seedHigh = (seedHigh + GOLDEN_HIGH + (sum > 0xffffffff ? 1 : 0)) | 0;
      seedLow = sum | 0;
      let low = seedLow ^ ((seedLow >>> 30) | (seedHigh << 2));
      let high = productHigh(seedHigh ^ (seedHigh >>> 30), low, 0xbf58476d, 0x1ce4e5b9);
      low = Math.imul(low, 0x1ce4e5b9);
      low ^= (low >>> 27) | (high << 5);
      high = productHigh(high ^ (high >>> 27), low, 0x94d049bb, 0x133111eb);
      low = Math.imul(low, 0x133111eb);
      this.#state[2 * word] = high ^ (high >>> 31);
      this.#state[2 * word + 1] = low ^ ((low >>> 31) | (high << 1));
    }
  }

  #advance(): void {
    const state = this.#state;
    const bHigh = state[2]!;
    const bLow = state[3]!;

    const fiveHigh = productHigh(bHigh, bLow, 0, 5);
    const fiveLow = Math.imul(bLow, 5);
    const turnedLow = (fiveLow << 7) | (fiveHigh >>> 25);
    this.#outputHigh = productHigh((fiveHigh << 7) | (fiveLow >>> 25), turnedLow, 0, 9);
    this.#outputLow = Math.imul(turnedLow, 9);

    const acHigh = state[0]! ^ state[4]!;
    const acLow = state[1]! ^ state[5]!;
    const bdHigh = bHigh ^ state[6]!;
    const bdLow = bLow ^ state[7]!;
    state[0]! ^= bdHigh;
    state[1]! ^= bdLow;
    state[2] = bHigh ^ acHigh;
    state[3] = bLow ^ acLow;
    state[4] = acHigh ^ ((bHigh << 17) | (bLow >>> 15));
    state[5] = acLow ^ (bLow << 17);
    state[6] = (bdLow << 13) | (bdHigh >>> 19);
    state[7] = (bdHigh << 13) | (bdLow >>> 19);
  }

  /** In [0, 1): the top 53 bits of the next output. */
  nextDouble(): number {
    this.#advance();
    return ((this.#outputHigh >>> 0) * 2 ** 21 + (this.#outputLow >>> 11)) * 2 ** -53;
  }

  /** A new generator, seeded with all 64 bits of the next output. */
  fork(): Xoshiro256 {
    this.#advance();
    return new Xoshiro256(this.#outputHigh, this.#outputLow);
  }
}
