import type { RoomKind } from '../../map/act-map.ts';
import { shuffled } from '../../random/java-random.ts';
import type { Xorshift } from '../../random/xorshift.ts';
import { type Node, ROWS } from './map-links.ts';

const FIXED_ROWS: Readonly<Record<number, RoomKind>> = { 0: 'monster', 8: 'treasure', [ROWS - 1]: 'rest' };
const FIRST_ELITE_OR_REST_ROW = 5;
const ROW_BELOW_LAST_REST = ROWS - 2;
const NEVER_TWICE_RUNNING: readonly RoomKind[] = ['elite', 'rest', 'shop'];

/** The kind of each node, as `kinds[row][column]`. */
export function dealRooms(rows: readonly Node[][], ascension: number, random: Xorshift): RoomKind[][] {
  const bag = shuffled(fillBag(rows, ascension), random);
  // A node that no room suits stays blank, and so bars nothing, until all the others are served.
  const kinds: (RoomKind | undefined)[][] = rows.map(() => []);
  for (const nodes of rows) {
    for (const node of nodes) {
      kinds[node.row]![node.column] = FIXED_ROWS[node.row] ?? takeFirst(bag, barredKinds(node, rows, kinds));
    }
  }
  return kinds.map((row) => row.map((kind) => kind ?? 'monster'));
}

function fillBag(rows: readonly Node[][], ascension: number): RoomKind[] {
  let counted = 0;
  let open = 0;
  rows.forEach((nodes, row) => {
    // The game leaves this row out of the total that it takes shares of.
    if (row !== ROW_BELOW_LAST_REST) counted += nodes.length;
    if (!FIXED_ROWS[row]) open += nodes.length;
  });
  const perThousand: [RoomKind, number][] = [
    ['shop', 50],
    ['rest', 120],
    ['elite', ascension > 0 ? 128 : 80],
    ['unknown', 220],
  ];
  const bag: RoomKind[] = [];
  for (const [kind, share] of perThousand) {
    for (let left = Math.round((counted * share) / 1000); left > 0; left--) bag.push(kind);
  }
  while (bag.length < open) bag.push('monster');
  return bag;
}

function barredKinds(
  { row, column }: Node,
  rows: readonly Node[][],
  kinds: readonly (RoomKind | undefined)[][],
): (RoomKind | undefined)[] {
  const barred: (RoomKind | undefined)[] = [];
  if (row < FIRST_ELITE_OR_REST_ROW) barred.push('elite', 'rest');
  if (row === ROW_BELOW_LAST_REST) barred.push('rest');
  for (const parent of rows[row - 1]!) {
    if (!parent.exits.includes(column)) continue;
    const below = kinds[row - 1]![parent.column];
    if (below && NEVER_TWICE_RUNNING.includes(below)) barred.push(below);
    for (const sibling of parent.exits) barred.push(kinds[row]![sibling]);
  }
  return barred;
}

function takeFirst(bag: RoomKind[], barred: readonly (RoomKind | undefined)[]): RoomKind | undefined {
  const at = bag.findIndex((kind) => !barred.includes(kind));
  return at < 0 ? undefined : bag.splice(at, 1)[0];
}
