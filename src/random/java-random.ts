const TWO_24 = 2 ** 24;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;

/** `java.util.Random`. Its 48-bit state is kept as two 24-bit halves, whose products are exact in a double. */
export class JavaRandom {
  #high: number;
  #low: number;

  constructor(seed: bigint) {
    const state = Number(BigInt.asUintN(48, seed));
    this.#high = Math.floor(state / TWO_24) ^ MULTIPLIER_HIGH;
    this.#low = (state & 0xffffff) ^ MULTIPLIER_LOW;
  }

  #next31(): number {
    const low = this.#low * MULTIPLIER_LOW + 11;
    this.#high = (this.#high * MULTIPLIER_LOW + this.#low * MULTIPLIER_HIGH + Math.floor(low / TWO_24)) & 0xffffff;
    this.#low = low & 0xffffff;
    return (this.#high << 7) | (this.#low >>> 17);
  }

  /** `nextInt(bound)`. */
  below(bound: number): number {
    if ((bound & (bound - 1)) === 0) return Math.floor((bound * this.#next31()) / 2 ** 31);
    for (;;) {
      const bits = this.#next31();
      if (bits - (bits % bound) + bound - 1 < 2 ** 31) return bits % bound;
    }
  }
}

/** A copy of `items` in the order that `Collections.shuffle` gives with this generator. */
export function shuffled<T>(items: readonly T[], random: { below(bound: number): number }): T[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const moved = order[last]!;
    order[last] = order[other]!;
    order[other] = moved;
  }
  return order;
}
