const MODULUS = 2 ** 31 - 1;
const CELLS = 55;

/** The difference wraps at 32 bits before it is made positive, so this is not arithmetic modulo 2³¹ − 1. */
function minus(a: number, b: number): number {
  const difference = (a - b) | 0;
  return difference < 0 ? difference + MODULUS : difference;
}

/** Knuth's subtractive generator, as .NET's seeded `System.Random` runs it. */
export class SubtractiveRandom {
  /** Cell 0 is unused. */
  readonly #table = new Int32Array(CELLS + 1);
  #draws = 0;

  /** The seed is read as a signed 32-bit number. */
  constructor(seed: number) {
    const table = this.#table;
    let previous = 161803398 - Math.min(Math.abs(seed | 0), MODULUS);
    let current = 1;
    table[CELLS] = previous;
    for (let k = 1; k < CELLS; k++) {
      table[(21 * k) % CELLS] = current;
      const next = minus(previous, current);
      previous = current;
      current = next;
    }
    for (let sweep = 0; sweep < 4; sweep++) {
      for (let k = 1; k <= CELLS; k++) table[k] = minus(table[k]!, table[1 + ((k + 30) % CELLS)]!);
    }
  }

  /** In [0, 1). */
  nextDouble(): number {
    const cell = 1 + (this.#draws % CELLS);
    const difference = minus(this.#table[cell]!, this.#table[1 + ((this.#draws + 21) % CELLS)]!);
    const value = difference === MODULUS ? MODULUS - 1 : difference;
    this.#table[cell] = value;
    this.#draws++;
    // A product with the rounded reciprocal, which can differ from a division in the last bit.
    return value * (1 / MODULUS);
  }
}
