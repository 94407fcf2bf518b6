import { COLUMNS } from '../../map/act-map.ts';
import type { Xorshift } from '../../random/xorshift.ts';

/** The rows below the boss. */
export const ROWS = 15;
const WALKS = 6;
const LAST_COLUMN = COLUMNS - 1;

export interface Node {
  readonly row: number;
  readonly column: number;
  /** Columns in the next row. */
  exits: number[];
  /** The column that each walk came from. Repeats are kept, since each can cost a draw. */
  readonly arrivals: number[];
}

type Grid = (Node | undefined)[][];

/** The nodes that six random walks up the grid visit, by row and from left to right. */
export function drawLinks(random: Xorshift): Node[][] {
  const grid: Grid = Array.from({ length: ROWS }, () => new Array(COLUMNS));
  const visit = (row: number, column: number): Node =>
    (grid[row]![column] ??= { row, column, exits: [], arrivals: [] });

  let firstStart = -1;
  for (let walk = 0; walk < WALKS; walk++) {
    let start = random.below(COLUMNS);
    while (walk === 1 && start === firstStart) start = random.below(COLUMNS);
    if (walk === 0) firstStart = start;
    for (let node = visit(0, start); node.row < ROWS - 1; ) {
      const target = uncrossed(grid, node, proposeStep(grid, node, random));
      if (!node.exits.includes(target)) node.exits.push(target);
      const above = visit(node.row + 1, target);
      above.arrivals.push(node.column);
      node = above;
    }
  }

  const rows = grid.map((row) => row.filter((node) => node !== undefined));
  // A room of the second row keeps only the leftmost link into it.
  for (const node of rows[0]!) {
    node.exits = node.exits.filter((exit) => Math.min(...grid[1]![exit]!.arrivals) === node.column);
  }
  rows[0] = rows[0]!.filter((node) => node.exits.length > 0);
  return rows;
}

/** A random neighbour above, redrawn where it would rejoin a branch that split one row down. */
function proposeStep(grid: Grid, node: Node, random: Xorshift): number {
  const { row, column } = node;
  const leftmost = Math.max(column - 1, 0);
  let target = leftmost + random.below(Math.min(column + 1, LAST_COLUMN) - leftmost + 1);
  const proposed = grid[row + 1]![target];
  if (row === 0 || !proposed) return target;

  for (const from of proposed.arrivals) {
    if (from === column) continue;
    const other = grid[row]![from]!;
    // The game compares a column with a row here, and its maps depend on the slip.
    const [first, second] = from < row ? [other, node] : [node, other];
    if (Math.max(...first.arrivals) !== Math.min(...second.arrivals)) continue;
    if (target > column) target = Math.max(column - 1 + random.below(2), 0);
    else if (target < column) target = Math.min(column + random.below(2), LAST_COLUMN);
    else {
      target = column - 1 + random.below(3);
      if (target < 0) target = 1;
      if (target > LAST_COLUMN) target = LAST_COLUMN - 1;
    }
  }
  return target;
}

function uncrossed(grid: Grid, { row, column }: Node, target: number): number {
  const left = column > 0 ? grid[row]![column - 1] : undefined;
  const right = grid[row]![column + 1];
  const raised = left ? Math.max(target, ...left.exits) : target;
  return right ? Math.min(raised, ...right.exits) : raised;
}
