import { COLUMNS } from '../../../map/act-map.ts';
import type { MapGrid, MapPoint } from './grid.ts';

function centre(grid: MapGrid): void {
  const rooms = grid.rooms();
  const leftEmpty = rooms.every((room) => room.column > 1);
  const rightEmpty = rooms.every((room) => room.column < COLUMNS - 2);
  if (leftEmpty && !rightEmpty) for (const room of rooms) grid.move(room, room.column - 1);
  if (rightEmpty && !leftEmpty) for (const room of rooms.reverse()) grid.move(room, room.column + 1);
}

/** Where a room is furthest from the others in its row without stretching a link. It stays put on a tie. */
function roomiestColumn(room: MapPoint, row: readonly MapPoint[]): number {
  const gap = (column: number) =>
    row.reduce((least, other) => (other === room ? least : Math.min(least, Math.abs(other.column - column))), COLUMNS);
  const linked = [...room.parents, ...room.children];
  let best = room.column;
  for (let column = 0; column < COLUMNS; column++) {
    if (linked.every((other) => Math.abs(other.column - column) <= 1) && gap(column) > gap(best)) best = column;
  }
  return best;
}

function spread(grid: MapGrid, row: readonly MapPoint[]): void {
  let moved: boolean;
  do {
    moved = false;
    for (const room of row) {
      const column = roomiestColumn(room, row);
      moved ||= column !== room.column;
      grid.move(room, column);
    }
  } while (moved);
}

/** A room that moves right is met again by the scan, and may move twice. */
function straighten(grid: MapGrid, row: number): void {
  for (let column = 0; column < COLUMNS; column++) {
    const room = grid.at(row, column);
    if (room?.parents.length !== 1 || room.children.length !== 1) continue;
    const pull = Math.sign(room.parents[0]!.column - column);
    const kinked = pull === Math.sign(room.children[0]!.column - column);
    if (kinked && !grid.at(row, column + pull)) grid.move(room, column + pull);
  }
}

/** Moves rooms sideways, as the game does to make the map easier to read. */
export function tidyColumns(grid: MapGrid): void {
  centre(grid);
  for (let row = 1; row <= grid.lastRow; row++) spread(grid, grid.row(row));
  for (let row = 1; row <= grid.lastRow; row++) straighten(grid, row);
}
