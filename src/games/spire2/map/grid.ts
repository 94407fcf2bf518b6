import { type Cell, COLUMNS, type RoomKind } from '../../../map/act-map.ts';

export const CENTRE = 3;

/** A room while the map is being made. */
export interface MapPoint {
  readonly row: number;
  column: number;
  kind: RoomKind | undefined;
  readonly parents: MapPoint[];
  /** In the order that the links were made, which pruning depends on. */
  readonly children: MapPoint[];
}

const makePoint = (row: number, column: number, kind?: RoomKind): MapPoint => ({
  row,
  column,
  kind,
  parents: [],
  children: [],
});

export function link(parent: MapPoint, child: MapPoint): void {
  if (parent.children.includes(child)) return;
  parent.children.push(child);
  child.parents.push(parent);
}

export function unlink(parent: MapPoint, child: MapPoint): void {
  if (!parent.children.includes(child)) return;
  parent.children.splice(parent.children.indexOf(child), 1);
  child.parents.splice(child.parents.indexOf(parent), 1);
}

/** The rooms in rows 1 to `lastRow`, between the Ancient and the boss. */
export class MapGrid {
  readonly lastRow: number;
  readonly treasureRow: number;
  readonly start = makePoint(0, CENTRE, 'ancient');
  readonly boss: MapPoint;
  readonly #columns: (MapPoint | undefined)[][];

  constructor(lastRow: number) {
    this.lastRow = lastRow;
    this.treasureRow = lastRow - 6;
    this.boss = makePoint(lastRow + 1, CENTRE, 'boss');
    this.#columns = Array.from({ length: COLUMNS }, () => new Array(lastRow + 2).fill(undefined));
  }

  at(row: number, column: number): MapPoint | undefined {
    return this.#columns[column]?.[row];
  }

  /** The room in this place, made if it is new. */
  ensure(row: number, column: number): MapPoint {
    const rooms = this.#columns[column]!;
    rooms[row] ??= makePoint(row, column);
    return rooms[row];
  }

  /** By column, then row: the order in which the game lists rooms before it shuffles them. */
  rooms(): MapPoint[] {
    const rooms: MapPoint[] = [];
    for (const column of this.#columns) for (const room of column) if (room) rooms.push(room);
    return rooms;
  }

  /** From left to right. */
  row(row: number): MapPoint[] {
    return this.#columns.map((column) => column[row]).filter((room) => room !== undefined);
  }

  move(room: MapPoint, column: number): void {
    this.#columns[room.column]![room.row] = undefined;
    this.#columns[column]![room.row] = room;
    room.column = column;
  }

  remove(room: MapPoint): void {
    this.#columns[room.column]![room.row] = undefined;
    for (const child of [...room.children]) unlink(room, child);
    for (const parent of [...room.parents]) unlink(parent, room);
  }

  /** Links the Ancient to the first row and the last row to the boss. */
  linkEnds(): void {
    for (const room of this.row(this.lastRow)) link(room, this.boss);
    for (const room of this.row(1)) link(this.start, room);
  }

  cells(): Cell[] {
    return [this.start, ...this.rooms(), this.boss].map(({ row, column, kind, children }) => ({
      row,
      column,
      kind: kind!,
      exits: children.map((child) => child.column),
    }));
  }
}
