// A whole act on one line: `M1 M12 / ?1 E!2 / R R`. Floors run from the bottom up and rooms from left to right. The
// digits after a room say which rooms of the next floor it leads to, counted from the left. A dot is an empty column.
import { InputError } from '../input/error.ts';
import { quote } from '../input/text.ts';
import { type ActMap, COLUMNS, ROOM_SYMBOLS, type RoomKind } from './act-map.ts';
import { parseRoomKind } from './room-words.ts';
import { actIn, completeAct, isBossRow, MIDDLE_COLUMN, MOST_ROWS, type TypedAct } from './typed-act.ts';

export const ONE_LINE_EXAMPLE = 'M1 M12 / ?1 E2 / R R';

/** `Act 2:`, or a first line with no floors on it. */
const HEADING = /^\s*(?:act *[1-4]\b:?|[^\n/]*[a-z]{2}[ :][^\n/]*\n|[^\n/]*[cdf-ln-qu-z][^\n/]*\n)/i;

interface TypedRoom {
  readonly kind: RoomKind;
  readonly burning: boolean;
  /** Places in the next floor, from 0. */
  places: number[];
  column: number;
}

const floorsIn = (text: string) => text.replace(HEADING, '').replaceAll('…', '...');

export function isOneLine(text: string): boolean {
  const floors = floorsIn(text);
  const numbered = /(?<![cdf-ln-qu-z])[mertsa$?*!]\d/i.test(floors);
  return floors.includes('/') && !floors.includes(':') && (numbered || /(?:^|[./])\.|\.\//.test(floors));
}

function refuse(row: number, problem: string): InputError {
  return new InputError(`Floor ${row + 1} of the typed map ${problem}.`, {
    suggestion: `After each room, put which rooms of the next floor it leads to, counted from the left: ${ONE_LINE_EXAMPLE}`,
  });
}

/** A room needs no digits when the next floor has one room, or has as many as its own and it goes straight on. */
function impliedPlace(place: number, rooms: number, roomsAbove: number): number | undefined {
  return roomsAbove === 1 ? 0 : roomsAbove === rooms ? place : undefined;
}

export function parseOneLine(text: string): TypedAct {
  const floors = floorsIn(text);
  const parts = floors.split(/[/\n]/).filter((floor) => floor.trim());
  if (parts.length > MOST_ROWS) throw new InputError(`A typed map can have at most ${MOST_ROWS} floors.`);
  const rows = parts.map(readFloor);
  for (const [row, rooms] of rows.entries()) linkFloor(rooms, rows[row + 1], row);
  // A full stop at the end of a sentence is not a column.
  const columnsGuessed = !floors.trimEnd().slice(0, -1).includes('.');
  if (columnsGuessed) placeRooms(rows);
  const cells = rows.map((rooms, row) =>
    rooms.map(({ kind, burning, column, places }) => {
      const exits = places.map((place) => rows[row + 1]![place]!.column);
      const tooWide = !isFree(rows, row) && exits.some((exit) => Math.abs(exit - column) > 1);
      if (tooWide) throw refuse(row, 'has a link that goes more than one column sideways');
      return { row, column, kind, burning, exits };
    }),
  );
  const act = actIn(HEADING.exec(text)?.[0] ?? '');
  return { ...(act && { act }), cells: completeAct(cells, refuse), ...(columnsGuessed && { columnsGuessed }) };
}

function readFloor(floor: string, row: number): TypedRoom[] {
  const words = floor.replace(/[\s,]/g, '').match(/\.|[^.][*!]?\d*[*!]?/gu) ?? [];
  const rooms = words.flatMap((word, column) => {
    if (word === '.') return [];
    const kind = parseRoomKind(word.charAt(0));
    const burning = /[*!]/.test(word);
    if (!kind || (burning && kind !== 'elite')) throw refuse(row, `has ${quote(word)}, which is not a room`);
    if (column >= COLUMNS) throw refuse(row, `is wider than ${COLUMNS} columns`);
    const places = [...new Set(word.match(/\d/g))].map((digit) => Number(digit) - 1).sort();
    return [{ kind, burning, column, places }];
  });
  if (rooms.length === 0) throw refuse(row, 'has no rooms');
  return rooms;
}

function linkFloor(rooms: readonly TypedRoom[], above: readonly TypedRoom[] | undefined, row: number): void {
  for (const [place, room] of rooms.entries()) {
    // The boss is the one room above the top floor.
    const stray = room.places.find((to) => to < 0 || to >= (above?.length ?? 1));
    if (stray !== undefined) throw refuse(row, `leads to room ${stray + 1}, which the next floor does not have`);
    if (!above) room.places = [];
    if (!above || room.places.length > 0) continue;
    const implied = impliedPlace(place, rooms.length, above.length);
    if (rooms.length === 1) room.places = [...above.keys()];
    else if (implied !== undefined) room.places = [implied];
    else throw refuse(row, `does not say where its room ${place + 1} leads`);
  }
}

/** Links from a lone start and links to the boss may span any number of columns. */
function isFree(rows: readonly TypedRoom[][], row: number): boolean {
  return (row === 0 && rows[0]!.length === 1) || isBossRow(rows[row + 1]);
}

/** Moves rooms to the right until every link spans at most one column, then centres the map. */
function placeRooms(rows: readonly TypedRoom[][]): void {
  for (let moved = true; moved; ) {
    moved = false;
    for (const [row, rooms] of rows.entries()) {
      const push = (room: TypedRoom, least: number) => {
        if (room.column >= least) return;
        if (least >= COLUMNS) throw refuse(row, `has links that do not fit the game's ${COLUMNS} columns`);
        room.column = least;
        moved = true;
      };
      for (const [place, room] of rooms.entries()) {
        if (place > 0) push(room, rooms[place - 1]!.column + 1);
        for (const to of isFree(rows, row) ? [] : room.places) {
          const above = rows[row + 1]![to]!;
          push(above, room.column - 1);
          push(room, above.column - 1);
        }
      }
    }
  }
  const margin = Math.floor((COLUMNS - 1 - Math.max(...rows.flat().map(({ column }) => column))) / 2);
  for (const room of rows.flat()) room.column += margin;
  if (rows[0]?.length === 1) rows[0][0]!.column = MIDDLE_COLUMN;
}

export function makeOneLine(map: ActMap): string {
  const floors = map.rows.map((rooms, row) => {
    if (isBossRow(rooms)) return ROOM_SYMBOLS.boss;
    const above = map.rows[row + 1] ?? [];
    const slots = Array<string>(rooms.at(-1)!.column).fill('.');
    for (const [place, { column, kind, burning, next }] of rooms.entries()) {
      const places = next.map((room) => above.indexOf(room));
      const implied = places.length === 1 && places[0] === impliedPlace(place, rooms.length, above.length);
      slots[column] = ROOM_SYMBOLS[kind] + (burning ? '!' : '') + (implied ? '' : places.map((to) => to + 1).join(''));
    }
    return slots.join('');
  });
  const line = floors.join('/');
  // One dot is what tells a reader that the columns are exact.
  return line.includes('.') ? line : line.replace('/', './');
}
