/**
 * Draws after the first are sampled. They are as good as independent of one another, so a sample is built draw by draw
 * inside its condition, and a rare screen costs no more than a common one. The points come from a Kronecker lattice,
 * which is repeatable and spreads more evenly than chance.
 */
import { LINE_DRAWS } from '../../../../random/subtractive-line.ts';
import type { Menu } from './menus.ts';
import { type Clue, type StreamLink, type Stretch, shareOf, startOf, wrap } from './stretches.ts';

const SAMPLES = 40_000;
/** Weighing cells is done for every offer supposed, and varies far less from run to run than an outcome does. */
const WEIGHING_SAMPLES = 6000;
const SPARE_DRAWS = 3;

/** Square roots of primes, since no whole-number relation ties them together. */
const STEPS = new Float64Array(LINE_DRAWS + SPARE_DRAWS);
for (let number = 2, found = 0; found < STEPS.length; number++) {
  let factor = 2;
  while (number % factor !== 0) factor++;
  if (factor === number) STEPS[found++] = wrap(Math.sqrt(number));
}

/** Roots that share a stretch and a cursed offer. The density allows for the chance of the positive offers. */
export interface MenuStretch extends Stretch {
  readonly menu: Menu;
}

/** One run that shows what the player has seen. */
export class Sample {
  readonly #neow = new Float64Array(LINE_DRAWS);
  readonly #clues: (Clue | undefined)[];
  #built = 0;
  #point = 0;
  #links!: MenuStretch['links'];

  /** A run that is only weighed need not be built past its last clue. */
  constructor(
    clues: readonly Clue[],
    private readonly whole: boolean,
  ) {
    this.#clues = Array.from({ length: Math.max(0, ...clues.map(({ draw }) => draw + 1)) }, (_, draw) =>
      clues.find((clue) => clue.draw === draw),
    );
  }

  rewards(draw: number): number {
    return this.#linked(this.#links.rewards, draw);
  }

  niche(draw: number): number {
    return this.#linked(this.#links.niche, draw);
  }

  #linked({ sign, shifts }: StreamLink, draw: number): number {
    return wrap(sign * (draw < this.#built ? this.#neow[draw]! : this.#free(draw)) + shifts[draw]!);
  }

  /** A draw from so deep in a stream that nothing on screen tells of it. There are three. */
  spare(index: number): number {
    return this.#free(LINE_DRAWS + index);
  }

  #free(draw: number): number {
    return wrap(this.#point * STEPS[draw]!);
  }

  /** Becomes the next run of a cell, `along` its range. Returns how well it fits the clues; 1 if there are none. */
  advance({ links, menu, from, to }: MenuStretch, along: number): number {
    this.#point++;
    this.#links = links;
    const neow = this.#neow;
    const { coins, size, places } = menu;
    neow[0] = from + along * (to - from);
    let low = places[0] ?? size;
    let high = places[1] ?? size;
    let fit = 1;
    // The shuffle's last draw only orders the two offers that are shown.
    const shuffleEnd = coins.length + size - 1;
    this.#built = Math.max(this.whole && places.length > 0 ? shuffleEnd : 1, this.#clues.length);
    for (let draw = 1; draw < this.#built; draw++) {
      const clue = draw < this.#clues.length ? this.#clues[draw] : undefined;
      let value = this.#free(draw);
      if (clue) value = wrap(startOf(links, clue) + value * (clue.to - clue.from));
      if (draw <= coins.length) {
        const side = coins[draw - 1];
        if (side !== undefined && clue) fit *= Math.floor(value * 2) === side ? 2 : 0;
        else if (side !== undefined) value = (side + value) / 2;
      } else if (draw < shuffleEnd) {
        // This step sends one entry to the back for good, so it must miss the offers seen.
        const count = size + coins.length + 1 - draw;
        const open = count - places.length;
        let scaled = value * (clue ? count : open);
        if (!clue && scaled >= low) scaled++;
        if (!clue && scaled >= high) scaled++;
        const other = Math.floor(scaled);
        if (other === low || other === high) return 0;
        if (clue) fit *= count / open;
        value = scaled / count;
        if (low === count - 1) low = other;
        else if (high === count - 1) {
          high = Math.max(low, other);
          low = Math.min(low, other);
        }
      }
      neow[draw] = value;
    }
    return fit;
  }
}

/**
 * Spreads runs over the cells, and visits each with its share of all roots. Gives the share of each cell that fits the
 * clues, and the 95% margin of any share of the runs.
 */
export function sampleRuns(
  cells: readonly MenuStretch[],
  clues: readonly Clue[],
  visit?: (sample: Sample, weight: number) => void,
): { shares: number[]; margin: number } {
  const sample = new Sample(clues, visit !== undefined);
  const total = shareOf(cells);
  let squares = 0;
  const shares = cells.map((cell) => {
    const share = shareOf([cell]);
    const count = Math.ceil(((visit ? SAMPLES : WEIGHING_SAMPLES) * share) / total);
    let fitting = 0;
    let fitSquares = 0;
    for (let step = 0; step < count; step++) {
      const weight = (sample.advance(cell, (step + 0.5) / count) * share) / count;
      if (weight > 0) visit?.(sample, weight);
      fitting += weight;
      fitSquares += weight * weight;
    }
    // Where cells are only weighed, the error comes from the spread of the weights alone.
    squares += visit || count === 0 ? fitSquares : Math.max(0, fitSquares - fitting ** 2 / count);
    return fitting;
  });
  // As for independent samples of an even chance, which is the worst case.
  return { shares, margin: (1.96 * 0.5 * Math.sqrt(squares)) / shares.reduce((sum, share) => sum + share, 0) };
}
