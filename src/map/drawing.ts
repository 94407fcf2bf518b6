// The drawing that the game's log and other tools print. A row's number fixes where its rooms stand, and the first
// link above a row belongs to its leftmost room. So no line depends on its indentation or its trailing spaces, and a
// drawing whose line breaks became spaces has only one reading.
import { InputError } from '../input/error.ts';
import { quote } from '../input/text.ts';
import { type ActMap, type Cell, COLUMNS, ROOM_SYMBOLS, type Room } from './act-map.ts';
import { parseRoomKind } from './room-words.ts';
import { actIn, completeAct, isBossRow, MIDDLE_COLUMN, MOST_ROWS, type TypedAct } from './typed-act.ts';

const MOST_ACTS = 8;
const WIDTH = 27;
/** Up and left, straight up, up and right. */
const LINKS = '\\|/';
const offsetOf = (column: number) => 7 + 3 * column;

const ROW = /(?<!\S)\d{1,2}(?: {1,40}[*!]?[MERTSAB$?*][*!]?(?!\S)){1,7}/gi;
const ROW_LINE = /^\d{1,2}(?: {4}.*|(?: +\S{1,2})*)$/;
const LINK_LINE = /^[\\|/_ ]+$/;

export function isDrawing(text: string): boolean {
  return /[\\|/_]\s{1,200}\d{1,2} {1,40}[MERTSAB$?*](?![\w?$])|(?<!\S)0 {6,30}[MRA](?!\S)/i.test(text);
}

function refuse(row: number, problem: string): InputError {
  return new InputError(`Row ${row} of the drawing ${problem}.`, {
    suggestion:
      'Discord changes spaces and backslashes outside a code block. ' +
      'Send /route with no options and paste the drawing into the form, or attach it as a text file.',
  });
}

interface DrawnRow {
  readonly row: number;
  readonly rooms: string;
  /** The line above the rooms. */
  readonly links: string;
}

/** Reads every act in `text`, passing over the lines round them. */
export function parseDrawing(text: string): TypedAct[] {
  const acts: TypedAct[] = [];
  let act: number | undefined;
  let rows: DrawnRow[] = [];
  let links = '';
  const missingRow = () => refuse(rows.at(-1)!.row - 1, 'is missing or damaged');
  for (const line of linesOf(text)) {
    if (LINK_LINE.test(line)) {
      if (links && rows.length > 0) throw missingRow();
      links = line;
    } else if (ROW_LINE.test(line)) {
      const row = Number.parseInt(line, 10);
      // Printers number the empty rows above a short act too.
      if (rows.length === 0 && /^\d+$/.test(line)) continue;
      if (rows.length > 0 && row !== rows.at(-1)!.row - 1) throw missingRow();
      if (row >= MOST_ROWS) throw refuse(row, `is past the limit of ${MOST_ROWS} rows`);
      rows.push({ row, rooms: line, links });
      links = '';
      if (row > 0) continue;
      acts.push({ ...(act && { act }), cells: readAct(rows.toReversed()) });
      if (acts.length > MOST_ACTS) throw new InputError(`I read at most ${MOST_ACTS} drawings at once.`);
      [act, rows] = [undefined, []];
    } else {
      if (rows.length > 0) throw missingRow();
      act = actIn(line) ?? act;
      links = '';
    }
  }
  if (rows.length > 0) throw missingRow();
  if (acts.length === 0) throw refuse(0, 'is missing or damaged');
  return acts;
}

/** The drawings in `text` without the lines round them, which in a log may hold a player's name. */
export function drawingsOnly(text: string): string {
  const kept: string[] = [];
  for (const line of linesOf(text)) {
    const isDrawn = LINK_LINE.test(line) || ROW_LINE.test(line);
    const act = isDrawn ? undefined : actIn(line);
    if (isDrawn) kept.push(line);
    else if (act) kept.push(`Act ${act}`);
    else if (kept.at(-1) !== '-') kept.push('-');
  }
  return kept.join('\n');
}

/** Trimmed lines, with the breaks put back into any line that holds both rooms and links. A log may have millions. */
function* linesOf(text: string): Generator<string> {
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    const mended = /[\\|/]/.test(line) && isDrawing(line) ? line.replace(ROW, '\n$&\n') : line;
    for (const [part] of mended.matchAll(/[^\n]+/g)) if (part.trim()) yield part.trim();
  }
}

function readAct(drawn: readonly DrawnRow[]): Cell[] {
  const rows = drawn.map(readRooms);
  const linked = rows.map((cells, row) => {
    const { links } = drawn[row]!;
    const above = rows[row + 1];
    if (!above && links.replaceAll(' ', '').length > cells.length) throw refuse(row + 1, 'is missing or damaged');
    if (!above || isBossRow(above) || cells.length === 0) return cells;
    const fansOut = row === 0 && cells.length === 1 && (cells[0]!.kind === 'ancient' || links.includes('_'));
    return fansOut ? [{ ...cells[0]!, exits: above.map(({ column }) => column) }] : readLinks(links, cells);
  });
  return completeAct(linked, refuse);
}

function readRooms({ row, rooms }: DrawnRow): Cell[] {
  return [...rooms.matchAll(/\S+/g)].slice(1).map(({ 0: word, index }) => {
    const burning = /^(?:e?[*!]|[*!]e)$/i.test(word);
    const kind = burning ? 'elite' : word.length === 1 ? parseRoomKind(word) : undefined;
    if (!kind) throw refuse(row, `has ${quote(word)}, which is not a room`);
    const column = (index + Math.max(0, word.search(/e/i)) - offsetOf(0)) / 3;
    if (!Number.isInteger(column) || column < 0 || column >= COLUMNS) throw refuse(row, 'has lost its spacing');
    return { row, column, kind, burning, exits: [] };
  });
}

function readLinks(links: string, cells: readonly Cell[]): Cell[] {
  const { row, column: leftmost } = cells[0]!;
  const start = offsetOf(leftmost) + LINKS.indexOf(links.charAt(0)) - 1;
  const linked = cells.map((cell) => ({ ...cell, exits: [] as number[] }));
  for (const { 0: mark, index } of links.matchAll(/\S/g)) {
    const lean = LINKS.indexOf(mark) - 1;
    const cell = linked.find(({ column }) => offsetOf(column) + lean === start + index);
    if (!cell || !LINKS.includes(mark)) throw refuse(row, 'has a link above it that starts at no room');
    cell.exits.push(cell.column + lean);
  }
  return linked;
}

/** The standard drawing, with `E*` for the burning elite. Bosses are drawn only when there are two. */
export function makeDrawing(map: ActMap): string {
  const rows = map.rows.filter(isBossRow).length === 1 ? map.rows.slice(0, -1) : map.rows;
  return rows
    .toReversed()
    .flatMap((rooms) => (rooms[0]!.next.length > 0 ? [drawLinks(rooms), drawRooms(rooms)] : [drawRooms(rooms)]))
    .join('\n');
}

const blankLine = () => Array<string>(WIDTH).fill(' ');

function drawRooms(rooms: readonly Room[]): string {
  const line = blankLine();
  const number = String(rooms[0]!.row);
  line.splice(0, number.length, ...number);
  for (const { column, kind, burning } of rooms) {
    line[offsetOf(column)] = ROOM_SYMBOLS[kind];
    if (burning) line[offsetOf(column) + 1] = '*';
  }
  return line.join('');
}

function drawLinks(rooms: readonly Room[]): string {
  const line = blankLine();
  for (const { row, column, next } of rooms) {
    const fansOut = row === 0 && next.some((above) => above.kind !== 'boss' && Math.abs(above.column - column) > 1);
    if (fansOut) {
      const columns = [MIDDLE_COLUMN, ...next.map((above) => above.column)];
      line.fill('_', offsetOf(Math.min(...columns)) + 1, offsetOf(Math.max(...columns)));
    }
    for (const above of next) {
      const lean = Math.sign(above.column - column);
      line[fansOut ? offsetOf(above.column) - lean : offsetOf(column) + lean] = LINKS.charAt(lean + 1);
    }
  }
  return line.join('');
}
