import { type ActMap, COLUMNS, ROOM_KINDS } from './act-map.ts';

/** A map as two flat arrays, by row and then column, for code that goes through millions of them. */
export interface Sketch {
  readonly rows: number;
  /** Places in `ROOM_KINDS`, or `NO_ROOM`. */
  readonly kinds: Uint8Array;
  /** A bit for each column of the next row. */
  readonly exits: Uint8Array;
}

export const NO_ROOM = 255;

/** The places in `ROOM_KINDS`. */
export const KIND = Object.fromEntries(ROOM_KINDS.map((kind, place) => [kind, place])) as Record<
  (typeof ROOM_KINDS)[number],
  number
>;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

export function sketchOf({ rooms, rows: { length: rows } }: ActMap): Sketch {
  const [kinds, exits] = [new Uint8Array(rows * COLUMNS).fill(NO_ROOM), new Uint8Array(rows * COLUMNS)];
  for (const { row, column, kind, next } of rooms) {
    kinds[row * COLUMNS + column] = KIND[kind];
    for (const above of next) exits[row * COLUMNS + column]! |= 1 << above.column;
  }
  return { rows, kinds, exits };
}
