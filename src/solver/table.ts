/**
 * Rows of numbers by 52-bit key, in one flat array with open addressing. A `Map` boxes such keys, and spent a fifth of
 * the search's time on them. Growing moves the rows, so a row's place holds only until the next `add`.
 */
export class Table {
  cells: Float64Array;
  readonly #width: number;
  #mask = 63;
  #count = 0;

  /** A row's own numbers are at its place plus 1 to `columns`. */
  constructor(columns: number) {
    this.#width = columns + 1;
    this.cells = new Float64Array((this.#mask + 1) * this.#width);
  }

  /** The place of the row with this key, or else of the empty row where it would go. Keys are never 0. */
  #probe(key: number): number {
    const { cells } = this;
    let row = (key / 2 ** 20 + key) & this.#mask;
    while (cells[row * this.#width] !== key && cells[row * this.#width] !== 0) row = (row + 1) & this.#mask;
    return row * this.#width;
  }

  /** -1 if there is none. */
  find(key: number): number {
    const place = this.#probe(key);
    return this.cells[place] === 0 ? -1 : place;
  }

  /** A new row of zeros, for a key that has none. */
  add(key: number): number {
    if (++this.#count * 2 > this.#mask) this.#grow();
    const place = this.#probe(key);
    this.cells[place] = key;
    return place;
  }

  #grow(): void {
    const old = this.cells;
    this.#mask = this.#mask * 4 + 3;
    this.cells = new Float64Array((this.#mask + 1) * this.#width);
    for (let from = 0; from < old.length; from += this.#width) {
      if (old[from] === 0) continue;
      const to = this.#probe(old[from]!);
      for (let cell = 0; cell < this.#width; cell++) this.cells[to + cell] = old[from + cell]!;
    }
  }
}
