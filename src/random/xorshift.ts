/**
 * xorshift128+ with the shifts 23, 17 and 26, seeded through MurmurHash3's finaliser, as in libGDX.
 * Each 64-bit word is kept as two 32-bit halves, because BigInt arithmetic allocates on every step.
 */

const MIDDLE_REMAINDERS = Uint8Array.from({ length: 257 }, (_, bound) => 2 ** 21 % bound);
const TOP_REMAINDERS = Uint8Array.from({ length: 257 }, (_, bound) => 2 ** 42 % bound);

type Word = readonly [high: number, low: number];

function multiply([high, low]: Word, byHigh: number, byLow: number): Word {
  // Splitting one factor into 16-bit pieces keeps every partial product exact in a double.
  const lower = (low >>> 0) * (byLow & 0xffff);
  const carry = Math.floor(((low >>> 0) * (byLow >>> 16) + Math.floor(lower / 0x10000)) / 0x10000);
  return [(carry + Math.imul(high, byLow) + Math.imul(low, byHigh)) | 0, Math.imul(low, byLow)];
}

function fold([high, low]: Word): Word {
  return [high, low ^ (high >>> 1)];
}

function scramble(word: Word): Word {
  return fold(multiply(fold(multiply(fold(word), 0xff51afd7, 0xed558ccd)), 0xc4ceb9fe, 0x1a85ec53));
}

/** Every method costs exactly one draw, so a seed and a count of draws describe a stream. */
export class Xorshift {
  readonly #state = new Int32Array(4);
  #drawHigh = 0;
  #drawLow = 0;

  /** `seed` is taken modulo 2^64. */
  constructor(seed: bigint, drawsUsed = 0) {
    const high = Number(BigInt.asIntN(32, seed >> 32n));
    const low = Number(BigInt.asIntN(32, seed));
    const older = scramble(high === 0 && low === 0 ? [1 << 31, 0] : [high, low]);
    this.#state.set([...older, ...scramble(older)]);
    for (let draw = 0; draw < drawsUsed; draw++) this.#draw();
  }

  #draw(): void {
    const state = this.#state;
    const newerHigh = state[2]!;
    const newerLow = state[3]!;
    const high = state[0]! ^ ((state[0]! << 23) | (state[1]! >>> 9));
    const low = state[1]! ^ (state[1]! << 23);
    const freshHigh = high ^ (high >>> 17) ^ newerHigh ^ (newerHigh >>> 26);
    const freshLow = low ^ ((low >>> 17) | (high << 15)) ^ newerLow ^ ((newerLow >>> 26) | (newerHigh << 6));
    state[0] = newerHigh;
    state[1] = newerLow;
    state[2] = freshHigh;
    state[3] = freshLow;
    const lowSum = (freshLow + newerLow) | 0;
    // The carry is worked out from the top bits, since a branch on it would be a coin toss.
    this.#drawHigh = (freshHigh + newerHigh + (((freshLow & newerLow) | ((freshLow | newerLow) & ~lowSum)) >>> 31)) | 0;
    this.#drawLow = lowSum;
  }

  /** All 64 bits, unsigned. */
  long(): bigint {
    this.#draw();
    return (BigInt(this.#drawHigh >>> 0) << 32n) | BigInt(this.#drawLow >>> 0);
  }

  /** From 0 to `bound` - 1, for a bound of up to 256. libGDX redraws with a chance under 2^-48, which is left out. */
  below(bound: number): number {
    this.#draw();
    // The top 63 bits, folded in three pieces of 21 into a small integer with the same remainder.
    const low = (this.#drawLow >>> 1) & 0x1fffff;
    const middle = (this.#drawLow >>> 22) | ((this.#drawHigh & 0x7ff) << 10);
    return (low + middle * MIDDLE_REMAINDERS[bound]! + (this.#drawHigh >>> 11) * TOP_REMAINDERS[bound]!) % bound;
  }

  /** From 0 to just under 1, in 24 bits. */
  unit(): number {
    this.#draw();
    return (this.#drawHigh >>> 8) / 2 ** 24;
  }
}
