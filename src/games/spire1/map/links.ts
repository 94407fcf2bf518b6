import { COLUMNS } from '../../../map/act-map.ts';
import { highestBit, lowestBit } from '../../../map/sketch.ts';
import type { Xorshift } from '../../../random/xorshift.ts';

/** The rows below the boss. */
export const ROWS = 15;
export const CELLS: number = ROWS * COLUMNS;
const WALKS = 6;
const LAST_COLUMN = COLUMNS - 1;

/** The links of one map at a time, by cell. The arrays are reused, since a seed search draws millions. */
export class Links {
  /** A bit for each column of the next row, and for each of the row below. */
  readonly exits: Uint8Array = new Uint8Array(CELLS);
  readonly entrances: Uint8Array = new Uint8Array(CELLS);
  /** The column that each walk came from, in order. Repeats are kept, since each can cost a draw. */
  readonly #arrivals = new Uint8Array(CELLS * WALKS);
  readonly #arrived = new Uint8Array(CELLS);

  /** Six random walks up the grid. */
  draw(random: Xorshift): void {
    const { exits, entrances } = this;
    exits.fill(0);
    entrances.fill(0);
    this.#arrived.fill(0);
    let firstStart = -1;
    for (let walk = 0; walk < WALKS; walk++) {
      let column = random.below(COLUMNS);
      while (walk === 1 && column === firstStart) column = random.below(COLUMNS);
      if (walk === 0) firstStart = column;
      for (let row = 0; row < ROWS - 1; row++) {
        const cell = row * COLUMNS + column;
        let target = this.#proposeStep(row, column, random);
        // Links may not cross.
        if (column > 0) target = Math.max(target, highestBit(exits[cell - 1]!));
        if (column < LAST_COLUMN) target = Math.min(target, lowestBit(exits[cell + 1]! | (1 << COLUMNS)));
        const above = (row + 1) * COLUMNS + target;
        exits[cell]! |= 1 << target;
        entrances[above]! |= 1 << column;
        this.#arrivals[above * WALKS + this.#arrived[above]!++] = column;
        column = target;
      }
    }
    // A room of the second row keeps only the leftmost link into it.
    exits.fill(0, 0, COLUMNS);
    for (let column = 0; column < COLUMNS; column++) {
      const from = entrances[COLUMNS + column]!;
      entrances[COLUMNS + column] = from & -from;
      if (from) exits[lowestBit(from)]! |= 1 << column;
    }
  }

  /** A random neighbour above, redrawn where it would rejoin a branch that split one row down. */
  #proposeStep(row: number, column: number, random: Xorshift): number {
    const leftmost = Math.max(column - 1, 0);
    let target = leftmost + random.below(Math.min(column + 1, LAST_COLUMN) - leftmost + 1);
    const proposed = (row + 1) * COLUMNS + target;
    for (let walk = 0; row > 0 && walk < this.#arrived[proposed]!; walk++) {
      const from = this.#arrivals[proposed * WALKS + walk]!;
      if (from === column) continue;
      // The game compares a column with a row here, and its maps depend on the slip.
      const first = this.entrances[row * COLUMNS + (from < row ? from : column)]!;
      const second = this.entrances[row * COLUMNS + (from < row ? column : from)]!;
      if (highestBit(first) !== lowestBit(second)) continue;
      if (target > column) target = Math.max(column - 1 + random.below(2), 0);
      else if (target < column) target = Math.min(column + random.below(2), LAST_COLUMN);
      else {
        target = column - 1 + random.below(3);
        if (target < 0) target = 1;
        if (target > LAST_COLUMN) target = LAST_COLUMN - 1;
      }
    }
    return target;
  }
}
