import type { Cell } from './act-map.ts';

export const MIDDLE_COLUMN = 3;
export const MOST_ROWS = 30;

/** An act read from text. Its cells start at row 0 and end in a boss. */
export interface TypedAct {
  /** The act's number, when the text gives it. */
  act?: number;
  cells: Cell[];
  /** The text gave only the order of the rooms, so their column letters may not be the game's. */
  columnsGuessed?: boolean;
}

export const isBossRow = (row: readonly Pick<Cell, 'kind'>[] | undefined): boolean => row?.[0]?.kind === 'boss';

/** The number in a heading such as `Act 2`. */
export function actIn(heading: string): number | undefined {
  const digit = /\bact *([1-4])\b/i.exec(heading)?.[1];
  return digit ? Number(digit) : undefined;
}

/**
 * Checks that the rows, each from left to right, make one act, and ends them in a boss.
 * Whatever stands below a boss leads to it. `refuse` words the error for a row.
 */
export function completeAct(typed: readonly Cell[][], refuse: (row: number, problem: string) => Error): Cell[] {
  const boss: Cell = { row: typed.length, column: MIDDLE_COLUMN, kind: 'boss', exits: [] };
  const rows = (isBossRow(typed.at(-1)) ? typed : [...typed, [boss]]).map((cells, row, all) =>
    cells.map((cell) => ({
      ...cell,
      column: cell.kind === 'boss' ? MIDDLE_COLUMN : cell.column,
      exits: row === all.length - 1 ? [] : isBossRow(all[row + 1]) ? [MIDDLE_COLUMN] : cell.exits,
    })),
  );
  let burning = 0;
  for (const [row, cells] of rows.entries()) {
    const above = rows[row + 1];
    const has = (kind: Cell['kind']) => cells.some((cell) => cell.kind === kind);
    if (cells.length === 0) throw refuse(row, 'has no rooms');
    if (has('ancient') && (row > 0 || cells.length > 1)) throw refuse(row, 'has an Ancient, which starts an act alone');
    if (has('boss') && (row === 0 || cells.length > 1 || (above && !isBossRow(above)))) {
      throw refuse(row, 'has a boss, which ends an act alone');
    }
    burning += cells.filter((cell) => cell.burning).length;
    if (burning > 1) throw refuse(row, 'has a second burning elite');
    if (!above) break;
    const exits = cells.flatMap((cell) => cell.exits);
    if (exits.some((exit) => !above.some(({ column }) => column === exit))) throw refuse(row, 'has a link to no room');
    if (cells.some((cell) => cell.exits.length === 0)) throw refuse(row, 'has a room with no way up');
    if (above.some(({ column }) => !exits.includes(column))) throw refuse(row + 1, 'has a room that nothing leads to');
  }
  return rows.flat();
}
