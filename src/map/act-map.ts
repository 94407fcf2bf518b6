export const ROOM_KINDS = ['monster', 'elite', 'unknown', 'rest', 'shop', 'treasure', 'ancient', 'boss'] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];
export type ByKind<T> = Readonly<Record<RoomKind, T>>;

export const COLUMNS = 7;
export const COLUMN_LETTERS = 'abcdefg';

export const ROOM_SYMBOLS: ByKind<string> = {
  monster: 'M',
  elite: 'E',
  unknown: '?',
  rest: 'R',
  shop: '$',
  treasure: 'T',
  ancient: 'A',
  boss: 'B',
};

/** What replies and pictures call each kind. */
export const ROOM_NAMES: ByKind<string> = {
  monster: 'fight',
  elite: 'elite',
  unknown: '?',
  rest: 'rest',
  shop: 'shop',
  treasure: 'chest',
  ancient: 'Ancient',
  boss: 'boss',
};

/** A name that can follow a count: 2 ? rooms. */
export const roomNoun = (kind: RoomKind): string => (kind === 'unknown' ? '? room' : ROOM_NAMES[kind]);

/** A room as a generator or a parser describes it. `row` and `column` are the game's own, from 0. */
export interface Cell {
  readonly row: number;
  readonly column: number;
  readonly kind: RoomKind;
  /** The columns reached in the next row. */
  readonly exits: readonly number[];
  readonly burning?: boolean;
}

export interface Room {
  /** The floor and the column letter: `6c`. */
  readonly id: string;
  /** Its place in `ActMap.rooms`. */
  readonly index: number;
  readonly floor: number;
  readonly row: number;
  readonly column: number;
  readonly kind: RoomKind;
  readonly burning: boolean;
  /** From left to right. */
  readonly next: readonly Room[];
}

/** One act, from its first row to its boss. Every link goes up exactly one row. */
export interface ActMap {
  /** By row, then column, so a room comes before every room that it leads to. */
  readonly rooms: readonly Room[];
  /** `rows[row]` is that row from left to right. */
  readonly rows: readonly (readonly Room[])[];
}

/** Links the cells, whose rows start at 0. `firstFloor` is the floor number of row 0. */
export function makeActMap(cells: readonly Cell[], firstFloor: number): ActMap {
  const sorted = cells.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const rooms = sorted.map(({ row, column, kind, burning = false }, index) => {
    const floor = firstFloor + row;
    return { id: `${floor}${COLUMN_LETTERS[column]}`, index, floor, row, column, kind, burning, next: [] as Room[] };
  });
  const rows: Room[][] = Array.from({ length: (rooms.at(-1)?.row ?? -1) + 1 }, () => []);
  for (const room of rooms) rows[room.row]!.push(room);
  for (const room of rooms) {
    const { exits } = sorted[room.index]!;
    room.next = rows[room.row + 1]?.filter((above) => exits.includes(above.column)) ?? [];
  }
  return { rooms, rows };
}

export function cellsOf(map: ActMap): Cell[] {
  return map.rooms.map(({ row, column, kind, burning, next }) => ({
    row,
    column,
    kind,
    burning,
    exits: next.map((above) => above.column),
  }));
}

export function roomAt(map: ActMap, row: number, column: number): Room | undefined {
  return map.rows[row]?.find((room) => room.column === column);
}
