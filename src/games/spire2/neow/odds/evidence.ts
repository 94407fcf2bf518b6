import type { Named } from '../../../../input/names.ts';
import { LINE_SLACK } from '../../../../random/subtractive-line.ts';
import type { Chance } from '../../../api/neow.ts';
import type { Menu } from './menus.ts';
import { type MenuStretch, type Sample, sampleRuns } from './sample.ts';
import { type Clue, type LinkedStream, type Range, STRETCHES, shareOf, within } from './stretches.ts';

/** Both Neow's draw and the other stream's may stray from their lines. */
const PROOF_SLACK = 2 * LINE_SLACK;

/** An outcome, and the draws that give it. */
export interface Band extends Named, Range {}

export interface OddsEstimate {
  readonly outcomes: readonly Chance[];
  readonly margin: number;
}

function cellsOf(menus: readonly Menu[], clues: readonly Clue[], slack: number): MenuStretch[] {
  const cells = menus.flatMap((menu) =>
    within(STRETCHES, 'neow', menu.range, slack).map((part) => ({
      ...part,
      menu,
      density: part.density * menu.chance,
    })),
  );
  return clues.reduce((left, clue) => (clue.draw === 0 ? within(left, clue.stream, clue, slack) : left), cells);
}

/** The runs that fit what a player has seen, in a game whose streams are correlated. */
export class Evidence {
  readonly #cells: readonly MenuStretch[];
  /** Widened, so that no run which fits lies outside them. */
  readonly #bounds: readonly MenuStretch[];
  readonly #laterClues: readonly Clue[];
  /** The cells, each weighed by how well its runs fit the later clues. */
  readonly #weighed: readonly MenuStretch[];
  readonly #margin: number = 0;

  constructor(menus: readonly Menu[], clues: readonly Clue[]) {
    this.#cells = cellsOf(menus, clues, 0);
    this.#bounds = cellsOf(menus, clues, PROOF_SLACK);
    this.#laterClues = clues.filter(({ draw }) => draw > 0);
    this.#weighed = this.#cells;
    // Later draws favour one cell over another only where they also had to deal the positive offers.
    if (this.#laterClues.length === 0 || menus.every(({ places }) => places.length === 0)) return;
    if (this.fitsNoRun) return;
    const { shares, margin } = sampleRuns(this.#cells, this.#laterClues);
    this.#margin = margin;
    this.#weighed = this.#cells.map((cell, at) => ({ ...cell, density: shares[at]! / (cell.to - cell.from) }));
  }

  get fitsNoRun(): boolean {
    return shareOf(this.#weighed) === 0;
  }

  /** Whether a stream's first draw provably never lies in a range. */
  rulesOut(stream: LinkedStream, range: Range): boolean {
    return within(this.#bounds, stream, range, PROOF_SLACK).length === 0;
  }

  /** The odds of something that a stream's first draw decides. */
  firstDraw(stream: LinkedStream, bands: readonly Band[]): OddsEstimate {
    const total = shareOf(this.#weighed);
    const outcomes = bands.map((band) => ({
      ...fairChance(band),
      chance: Math.min(1, shareOf(within(this.#weighed, stream, band)) / total),
      impossible: this.rulesOut(stream, band),
    }));
    return { outcomes, margin: this.#margin };
  }

  /** Returns the margin. The weights do not sum to 1. */
  sample(visit: (sample: Sample, weight: number) => void): number {
    return sampleRuns(this.#cells, this.#laterClues, visit).margin;
  }
}

export function fairChance({ id, name, from, to }: Band): Chance {
  return { id, name, chance: to - from, fair: to - from, impossible: false };
}
