import { type ActMap, type ByKind, COLUMNS, type Room } from '../map/act-map.ts';
import type { Point } from './canvas.ts';
import { WIDTH } from './theme.ts';

const ROOM_RADIUS = 26;
export const ROW_PITCH = 78;
/** The strip on the left that holds the floor numbers. */
export const GUTTER = 60;
/** The strips above and below that hold the column letters. */
export const LETTER_STRIP = 40;
const COLUMN_PITCH = (WIDTH - GUTTER - 24) / COLUMNS;
/** A whole row leads to a boss or from an Ancient, and those long links need room to clear their neighbours. */
const FAN_HEIGHT = 44;

export interface MapLayout {
  readonly height: number;
  /** The columns that hold a room. */
  readonly columns: readonly number[];
  xOf(column: number): number;
  yOf(row: number): number;
  centreOf(room: Room): Point;
}

/** Elites are a little larger, so that they stand out on a small screen. */
const RADII: Partial<ByKind<number>> = { elite: 30, ancient: 34, boss: 44 };

export function radiusOf({ kind }: Room): number {
  return RADII[kind] ?? ROOM_RADIUS;
}

export function layOutMap({ rooms, rows }: ActMap): MapLayout {
  const ys: number[] = [];
  let bottom = LETTER_STRIP;
  for (const [row, inRow] of [...rows.entries()].reverse()) {
    const half = Math.max(ROW_PITCH / 2, ...inRow.map((room) => radiusOf(room) * 1.3));
    const fans = inRow.some((room) => room.next.some((above) => Math.abs(above.column - room.column) > 1));
    const y = bottom + half + (fans ? FAN_HEIGHT : 0);
    ys[row] = y;
    bottom = y + half;
  }
  const columns = [...new Set(rooms.map((room) => room.column))];
  const middle = (Math.min(...columns) + Math.max(...columns)) / 2;
  const xOf = (column: number) => (WIDTH + GUTTER) / 2 + (column - middle) * COLUMN_PITCH;
  const yOf = (row: number) => ys[row]!;
  const centreOf = ({ column, row }: Room) => ({ x: xOf(column), y: yOf(row) });
  return { height: bottom + LETTER_STRIP, columns, xOf, yOf, centreOf };
}
