import { type ActMap, type Cell, makeActMap, type Room, roomAt } from '../../../map/act-map.ts';
import { damaged } from './fields.ts';
import { kindOf, type SavedMap, type SaveFile } from './schema.ts';

/** The map that a save holds, checked to lead from its start to its last boss. */
export function readSavedMap({ start, points, boss, second_boss }: SavedMap, firstFloor: number): ActMap {
  const all = [start, ...points, boss, ...(second_boss ? [second_boss] : [])];
  const cells = all.map((point): Cell => {
    const { row, col } = point.coord;
    // The links out of the start and into a boss go without saying, and are not always written.
    const implied = point === start || row >= boss.coord.row - 1;
    const above = implied ? all.map((other) => other.coord) : point.children;
    const exits = above.filter((coord) => coord.row === row + 1).map((coord) => coord.col);
    return { row, column: col, kind: kindOf(point.type)!, exits };
  });
  const map = makeActMap(cells, firstFloor);
  const last = map.rooms.at(-1)!;
  const sound =
    map.rows[0]!.length === 1 &&
    last.kind === 'boss' &&
    new Set(map.rooms.map((room) => room.id)).size === cells.length &&
    map.rooms.every((room) => room === last || room.next.length > 0);
  if (!sound) throw damaged("its map doesn't lead to the boss");
  return map;
}

/** The rooms entered in this act, or `undefined` if they are not a walk up this map. */
export function visitedRooms(save: SaveFile, map: ActMap): Room[] | undefined {
  const rooms = save.visited_map_coords.map(({ row, col }) => roomAt(map, row, col));
  if (rooms[0]?.row === 1) rooms.unshift(map.rooms[0]);
  return rooms.every((room, row): room is Room => room?.row === row) ? rooms : undefined;
}

/** The start is not compared: it is a fight while Neow is locked. */
export function sameMap(a: ActMap, b: ActMap): boolean {
  const outline = (map: ActMap) =>
    map.rooms
      .map(({ row, column, kind, next }) => `${row} ${column} ${row > 0 && kind} ${next.map((room) => room.column)}`)
      .join();
  return outline(a) === outline(b);
}
