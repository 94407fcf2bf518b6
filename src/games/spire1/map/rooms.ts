import { COLUMNS } from '../../../map/act-map.ts';
import { KIND, lowestBit, NO_ROOM } from '../../../map/sketch.ts';
import type { Xorshift } from '../../../random/xorshift.ts';
import { CELLS, type Links, ROWS } from './links.ts';

const { monster, elite, unknown, rest, shop, treasure } = KIND;
const TREASURE_ROW = 8;
const FIRST_ELITE_OR_REST_ROW = 5;
const ROW_BELOW_LAST_REST = ROWS - 2;
/** Sets of kinds are bits. */
const NEVER_TWICE_RUNNING = (1 << elite) | (1 << rest) | (1 << shop);
const NEVER_EARLY = (1 << elite) | (1 << rest);

const fixedKind = (row: number): number =>
  row === 0 ? monster : row === TREASURE_ROW ? treasure : row === ROWS - 1 ? rest : NO_ROOM;

const bag = new Uint8Array(CELLS);
/** Each cell's kind as a bit. A room that no kind suits stays 0, and so bars nothing, until all the others are served. */
const dealt = new Uint8Array(CELLS);

/** Gives the size of the bag. */
function fillBag({ exits, entrances }: Links, ascension: number): number {
  let counted = 0;
  let open = 0;
  for (let row = 0; row < ROWS; row++) {
    let rooms = 0;
    for (let cell = row * COLUMNS; cell < (row + 1) * COLUMNS; cell++)
      rooms += -(exits[cell]! | entrances[cell]!) >>> 31;
    // The game leaves this row out of the total that it takes shares of.
    if (row !== ROW_BELOW_LAST_REST) counted += rooms;
    if (fixedKind(row) === NO_ROOM) open += rooms;
  }
  let size = 0;
  function add(kind: number, perThousand: number): void {
    for (let left = Math.round((counted * perThousand) / 1000); left > 0; left--) bag[size++] = kind;
  }
  add(shop, 50);
  add(rest, 120);
  add(elite, ascension > 0 ? 128 : 80);
  add(unknown, 220);
  while (size < open) bag[size++] = monster;
  return size;
}

function barredKinds({ exits, entrances }: Links, row: number, cell: number): number {
  let barred = row < FIRST_ELITE_OR_REST_ROW ? NEVER_EARLY : row === ROW_BELOW_LAST_REST ? 1 << rest : 0;
  for (let parents = entrances[cell]!; parents; parents &= parents - 1) {
    const parent = (row - 1) * COLUMNS + lowestBit(parents);
    barred |= dealt[parent]! & NEVER_TWICE_RUNNING;
    for (let siblings = exits[parent]!; siblings; siblings &= siblings - 1)
      barred |= dealt[row * COLUMNS + lowestBit(siblings)]!;
  }
  return barred;
}

/** Writes each cell's kind into `kinds`. */
export function dealRooms(links: Links, ascension: number, random: Xorshift, kinds: Uint8Array): void {
  const size = fillBag(links, ascension);
  for (let last = size - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const moved = bag[last]!;
    bag[last] = bag[other]!;
    bag[other] = moved;
  }
  dealt.fill(0);
  for (let row = 0, cell = 0, front = 0; row < ROWS; row++) {
    const fixed = fixedKind(row);
    for (let column = 0; column < COLUMNS; column++, cell++) {
      const isRoom = links.exits[cell]! | links.entrances[cell]!;
      kinds[cell] = isRoom ? fixed : NO_ROOM;
      if (!isRoom) continue;
      if (fixed === NO_ROOM) {
        const barred = barredKinds(links, row, cell);
        let at = front;
        while (at < size && barred & (1 << bag[at]!)) at++;
        kinds[cell] = at < size ? bag[at]! : monster;
        if (at === size) continue;
        for (; at > front; at--) bag[at] = bag[at - 1]!;
        front++;
      }
      dealt[cell] = 1 << kinds[cell]!;
    }
  }
}
