import { COLUMNS } from '../../../map/act-map.ts';
import type { Stream } from '../streams.ts';
import { CENTRE, link, type MapGrid, type MapPoint } from './grid.ts';

const PATHS = 7;

/** Chooses the column in which a path goes on from `room`. */
type Step = (grid: MapGrid, room: MapPoint, stream: Stream) => number;

const clamp = (column: number, least: number, most: number) => Math.min(most, Math.max(least, column));

function crosses(grid: MapGrid, room: MapPoint, column: number): boolean {
  if (column === room.column) return false;
  return grid.at(room.row, column)?.children.some((child) => child.column === room.column) ?? false;
}

export const freeStep: Step = (grid, room, stream) =>
  stream
    .shuffle([-1, 0, 1])
    .map((offset) => clamp(room.column + offset, 0, COLUMNS - 1))
    .find((column) => !crosses(grid, room, column))!;

/** The Spoils Map's step: every path narrows to the one chest, and again towards the boss. */
export const hourglassStep: Step = (grid, room, stream) => {
  const width = Math.min(CENTRE, Math.abs(room.row + 1 - grid.treasureRow), grid.lastRow - room.row);
  const inRange = (column: number) => clamp(column, CENTRE - width, CENTRE + width);
  const inward = Math.sign(CENTRE - room.column);
  const narrowing = room.row >= grid.treasureRow - 3 && room.row < grid.treasureRow;
  const inwardFirst = inward === 0 ? [0, -1, 1] : [inward, 0, -inward];
  const open = (narrowing ? inwardFirst : stream.shuffle([-1, 0, 1]))
    .map((offset) => clamp(room.column + offset, 0, COLUMNS - 1))
    .find((column) => column === inRange(column) && !crosses(grid, room, column));
  if (open !== undefined) return open;
  const forced = inRange(room.column + inward);
  return crosses(grid, room, forced) ? inRange(room.column) : forced;
};

/** Makes the rooms and their links by walking seven paths up the grid. */
export function walkPaths(grid: MapGrid, stream: Stream, step: Step): void {
  for (let path = 0; path < PATHS; path++) {
    let column = stream.below(COLUMNS);
    while (path === 1 && grid.at(1, column)) column = stream.below(COLUMNS);
    let room = grid.ensure(1, column);
    while (room.row < grid.lastRow) {
      const above = grid.ensure(room.row + 1, step(grid, room, stream));
      link(room, above);
      room = above;
    }
  }
  grid.linkEnds();
}
