// Questions about a map's paths, asked of millions of maps.
import { COLUMNS, ROOM_KINDS } from '../map/act-map.ts';
import { KIND, lowestBit, NO_ROOM, type Sketch } from '../map/sketch.ts';
import type { RoomCount } from './wish.ts';

const MOST_CELLS = 20 * COLUMNS;
/** For each count and cell: the most such rooms on any way up from there, the cell included. */
const reach = Object.keys(KIND).map(() => new Int32Array(MOST_CELLS));
const passed = new Int8Array(reach.length);

const countIn = (bits: number): number => 32 - Math.clz32(bits);

/** Fills `into`, and gives the most on a whole path. */
function mostAbove({ rows, kinds, exits }: Sketch, kind: number, into: Int32Array): number {
  let most = 0;
  for (let row = rows - 1, cell = rows * COLUMNS - 1; row >= 0; row--) {
    // Which cells hold rooms is a coin toss, so this is done with bits and no branches: a count of n is n low bits.
    const above = (row + 1) * COLUMNS;
    for (let column = COLUMNS - 1; column >= 0; column--, cell--) {
      let best = 0;
      const ways = exits[cell]!;
      const near = (7 << column) >> 1;
      for (let far = ways & ~near; far; far &= far - 1) best |= into[above + lowestBit(far)]!;
      best |= into[above + column - 1]! & -(((ways << 1) >> column) & 1);
      best |= into[above + column]! & -((ways >> column) & 1);
      best |= into[above + column + 1]! & -((ways >> (column + 1)) & 1);
      const counts = ((kinds[cell]! ^ kind) - 1) >>> 31;
      into[cell] = (best << counts) | counts;
    }
  }
  for (let cell = 0; cell < COLUMNS; cell++) most |= into[cell]!;
  return countIn(most);
}

function goesOn(sketch: Sketch, counts: readonly RoomCount[], row: number, cell: number): boolean {
  const here = counts.findIndex(({ kind }) => kind === ROOM_KINDS[sketch.kinds[cell]!]);
  if (counts.some(({ least }, at) => passed[at]! + countIn(reach[at]![cell]!) < least)) return false;
  if (here >= 0 && passed[here]! >= counts[here]!.most) return false;
  if (here >= 0) passed[here]!++;
  let found = sketch.exits[cell] === 0;
  for (let left = sketch.exits[cell]!; left && !found; left &= left - 1)
    found = goesOn(sketch, counts, row + 1, (row + 1) * COLUMNS + lowestBit(left));
  if (here >= 0) passed[here]!--;
  return found;
}

/** `counts` names each kind at most once. */
export function hasPath(sketch: Sketch, counts: readonly RoomCount[]): boolean {
  for (let at = 0; at < counts.length; at++)
    if (mostAbove(sketch, ROOM_KINDS.indexOf(counts[at]!.kind), reach[at]!) < counts[at]!.least) return false;
  for (let cell = 0; cell < COLUMNS; cell++)
    if (sketch.kinds[cell] !== NO_ROOM && goesOn(sketch, counts, 0, cell)) return true;
  return false;
}

/** Whether so many elites could fall within three fights, if no `?` were one. */
export function mayMeetEarly({ kinds, exits }: Sketch, elites: number): boolean {
  function from(row: number, cell: number, fightsLeft: number, elitesLeft: number): boolean {
    const isElite = kinds[cell] === KIND.elite;
    if (isElite && elitesLeft === 1) return true;
    const fights = isElite || kinds[cell] === KIND.monster ? fightsLeft - 1 : fightsLeft;
    for (let left = fights > 0 ? exits[cell]! : 0; left; left &= left - 1)
      if (from(row + 1, (row + 1) * COLUMNS + lowestBit(left), fights, elitesLeft - Number(isElite))) return true;
    return false;
  }
  for (let cell = 0; cell < COLUMNS; cell++) if (kinds[cell] !== NO_ROOM && from(0, cell, 3, elites)) return true;
  return false;
}
