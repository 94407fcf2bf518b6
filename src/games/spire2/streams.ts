import { InputError } from '../../input/error.ts';
import { cleanText, quote, unfence } from '../../input/text.ts';
import { h32, xxh64 } from '../../random/hashes.ts';
import { SubtractiveRandom } from '../../random/subtractive.ts';
import { Xoshiro256 } from '../../random/xoshiro.ts';
import type { Randomness } from './versions.ts';

export const MOST_SEED_LENGTH = 100;
/** The game's random seeds grew longer when its hash did. */
export const RANDOM_SEED_LENGTH = { h32: 10, xxh64: 12 } as const;

/** The game takes any text as a seed, and changes only its case, its ends and the letters O and I. */
export function parseSeed(typed: string): string {
  const text = unfence(cleanText(typed)).trim();
  if (text === '') throw new InputError('The seed is empty.', { suggestion: 'The game shows it at the top right.' });
  if (text.length > MOST_SEED_LENGTH || /\p{Cc}/u.test(text)) {
    throw new InputError(`${quote(text)} is not a seed.`, {
      word: text,
      suggestion: `A seed is one line of up to ${MOST_SEED_LENGTH} characters, such as TQM88QFMHSQR.`,
    });
  }
  // .NET changes case letter for letter, so ß does not become SS.
  const upper = [...text].map((letter) =>
    letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter,
  );
  return upper.join('').replaceAll('O', '0').replaceAll('I', '1');
}

interface Generator {
  nextDouble(): number;
}

/** One of the game's random streams, with the operations that the game builds on a draw. */
export class Stream {
  readonly #generator: Generator;
  readonly #shuffler: () => Generator;

  /** `seed` wraps at the width of the version's hash. */
  constructor({ hash, generator, forkedShuffles }: Randomness, seed: bigint) {
    const wrapped = BigInt.asUintN(hash === 'h32' ? 32 : 64, seed);
    const source = generator === 'xoshiro' ? Xoshiro256.fromSeed(wrapped) : new SubtractiveRandom(Number(wrapped));
    this.#generator = source;
    this.#shuffler = forkedShuffles && source instanceof Xoshiro256 ? () => source.fork() : () => source;
  }

  /** In [0, 1). */
  draw(): number {
    return this.#generator.nextDouble();
  }

  below(limit: number): number {
    return Math.floor(this.draw() * limit);
  }

  /** A draw as a 32-bit float, which is how the game compares it with odds. */
  roll(): number {
    return Math.fround(this.draw());
  }

  /** A rounded normal deviate with a spread of 1, drawn again until it lies in range. */
  bell(mean: number, least: number, most: number): number {
    for (;;) {
      const radius = Math.sqrt(-2 * Math.log(1 - this.draw()));
      const value = Math.round(mean + radius * Math.sin(2 * Math.PI * (1 - this.draw())));
      if (value >= least && value <= most) return value;
    }
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    const generator = this.#shuffler();
    for (let last = items.length - 1; last > 0; last--) {
      const other = Math.floor(generator.nextDouble() * (last + 1));
      const item = items[last]!;
      items[last] = items[other]!;
      items[other] = item;
    }
    return items;
  }
}

export function hashOf({ hash }: Randomness, text: string): bigint {
  return hash === 'h32' ? BigInt(h32(text)) : xxh64(text);
}

/** A run's stream of this name, from its start. `offset` tells the players' own streams apart. */
export function namedStream(randomness: Randomness, seed: string, name: string, offset = 0): Stream {
  return new Stream(randomness, hashOf(randomness, seed) + BigInt(offset) + hashOf(randomness, name));
}
