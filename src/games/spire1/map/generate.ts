import { InputError } from '../../../input/error.ts';
import { type ActMap, type Cell, COLUMNS, makeActMap, ROOM_KINDS, type RoomKind } from '../../../map/act-map.ts';
import { NO_ROOM, type Sketch } from '../../../map/sketch.ts';
import { Xorshift } from '../../../random/xorshift.ts';
import type { RunSetup } from '../../api/game.ts';
import { seedNumber } from '../seed.ts';
import { CELLS, Links, ROWS } from './links.ts';
import { dealRooms } from './rooms.ts';

export const FINAL_ACT = 4;
export const MOST_ASCENSION = 20;
const FLOORS_PER_ACT = 17;
const BOSS_COLUMN = 3;
/** What acts 1 to 3 add to the seed for their map stream. */
const SEED_OFFSETS = [1n, 200n, 600n];
const FINAL_ACT_ROOMS: readonly RoomKind[] = ['rest', 'shop', 'elite', 'boss'];

export function bossCount(act: number, ascension: number): number {
  return act === 3 && ascension >= MOST_ASCENSION ? 2 : 1;
}

/** A second boss in act 3 takes a floor of its own, which moves act 4 up. */
export function firstFloor(act: number, ascension = 0): number {
  return FLOORS_PER_ACT * (act - 1) + bossCount(act - 1, ascension);
}

const links = new Links();
const kinds = new Uint8Array(CELLS);
const SKETCH: Sketch = { rows: ROWS, kinds, exits: links.exits };

/** Fills `links` and `kinds`, and gives the stream as that leaves it. */
function generate(seed: bigint, ascension: number, act: number): Xorshift {
  const offset = SEED_OFFSETS[act - 1];
  if (offset === undefined) throw new InputError(`Spire 1 has no act ${act}.`, { suggestion: 'Choose 1 to 4.' });
  const random = new Xorshift(seed + offset);
  links.draw(random);
  dealRooms(links, ascension, random, kinds);
  return random;
}

/** Acts 1 to 3, without the boss. It holds until the next map is made. */
export function sketchAct(seed: bigint, ascension: number, act: number): Sketch {
  generate(seed, ascension, act);
  return SKETCH;
}

/** The game marks a burning elite only while the emerald key can be won. No other room depends on it. */
export function actMap({ seed, ascension }: RunSetup, act: number, emeraldAtStake = true): ActMap {
  const floor = firstFloor(act, ascension);
  if (act === FINAL_ACT) return makeActMap(corridor(FINAL_ACT_ROOMS, 0), floor);
  const random = generate(seedNumber(seed), ascension, act);
  const cells: Cell[] = [];
  for (const [cell, kind] of kinds.entries()) {
    if (kind === NO_ROOM) continue;
    const [row, column] = [Math.floor(cell / COLUMNS), cell % COLUMNS];
    const exits = [column - 1, column, column + 1].filter((above) => above >= 0 && links.exits[cell]! & (1 << above));
    cells.push({ row, column, kind: ROOM_KINDS[kind]!, exits: row === ROWS - 1 ? [BOSS_COLUMN] : exits });
  }
  const elites = cells.filter((cell) => cell.kind === 'elite');
  if (emeraldAtStake && elites.length > 0) {
    const burning = elites[random.below(elites.length)]!;
    cells[cells.indexOf(burning)] = { ...burning, burning: true };
  }
  const bosses = new Array<RoomKind>(bossCount(act, ascension)).fill('boss');
  return makeActMap([...cells, ...corridor(bosses, ROWS)], floor);
}

function corridor(kinds: readonly RoomKind[], firstRow: number): Cell[] {
  return kinds.map((kind, step) => ({ row: firstRow + step, column: BOSS_COLUMN, kind, exits: [BOSS_COLUMN] }));
}
