/**
 * Draws after the first are sampled. They are as good as independent of one another, so a sample is built draw by draw
 * inside its condition, and a rare screen costs no more than a common one. The points come from a Kronecker lattice,
 * which is repeatable and spreads more evenly than chance.
 */
import { LINE_DRAWS } from '../../../../random/subtractive-line.ts';
import type { Menu } from './menus.ts';
import { type Clue, type StreamName, type Stretch, shareOf, startOf, wrap } from './stretches.ts';

const SAMPLES = 40_000;
const SPARE_DRAWS = 3;

/** Square roots of primes, since no whole-number relation ties them together. */
const STEPS = new Float64Array(LINE_DRAWS + SPARE_DRAWS);
for (let number = 2, found = 0; found < STEPS.length; number++) {
  let factor = 2;
  while (number % factor !== 0) factor++;
  if (factor === number) STEPS[found++] = wrap(Math.sqrt(number));
}

/** Roots that share a stretch and a cursed offer. The density allows for the chance of the positive offers. */
export interface Cell extends Stretch {
  readonly menu: Menu;
}

/** One run that shows what the player has seen. */
export class Sample {
  readonly #neow = new Float64Array(LINE_DRAWS);
  readonly #clues: (Clue | undefined)[];
  #built = 0;
  #point = 0;
  #links!: Cell['links'];

  constructor(clues: readonly Clue[]) {
    this.#clues = Array.from({ length: Math.max(0, ...clues.map(({ draw }) => draw + 1)) }, (_, draw) =>
      clues.find((clue) => clue.draw === draw),
    );
  }

  draw(stream: StreamName, draw: number): number {
    const { sign, shifts } = this.#links[stream];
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
  advance({ links, menu, from, to }: Cell, along: number): number {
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
    this.#built = Math.max(places.length > 0 ? shuffleEnd : 1, this.#clues.length);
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

/** Visits runs spread over the cells, each with its share of all roots. Returns the 95% margin of a share of them. */
export function sampleRuns(
  cells: readonly Cell[],
  clues: readonly Clue[],
  visit: (sample: Sample, weight: number, cell: number) => void,
): number {
  const sample = new Sample(clues);
  const total = shareOf(cells);
  let sum = 0;
  let squares = 0;
  for (const [at, cell] of cells.entries()) {
    const share = shareOf([cell]);
    const count = Math.ceil((SAMPLES * share) / total);
    for (let step = 0; step < count; step++) {
      const weight = (sample.advance(cell, (step + 0.5) / count) * share) / count;
      if (weight > 0) visit(sample, weight, at);
      sum += weight;
      squares += weight * weight;
    }
  }
  // As for independent samples of an even chance, which is the worst case.
  return (1.96 * 0.5 * Math.sqrt(squares)) / sum;
}
