import { type ActMap, type Cell, cellsOf, makeActMap, type RoomKind } from '../../map/act-map.ts';
import { parseRoomKinds } from '../../map/path-rooms.ts';
import type { Terrain } from './terrain.ts';

/** An ordinary walk to the boss, which promises no shop. A shorter act is the end of this. */
const ORDINARY_ACT: readonly RoomKind[] = [...parseRoomKinds('M M ? M ? E R ? T M R E M ? R')!, 'boss'];
const LAST_ACT: readonly RoomKind[] = ['rest', 'shop', 'elite', 'boss'];

/** A map that stops short of the boss, with ordinary rooms on top. Its own rooms keep their indexes. */
export function toTheBoss(map: ActMap, { act, climber }: Terrain): ActMap {
  const top = map.rooms.at(-1)!;
  if (top.kind === 'boss') return map;
  const left = Math.max(1, climber.firstFloor + act.floors - 1 - top.floor);
  const kinds = (act.floors === LAST_ACT.length ? LAST_ACT : ORDINARY_ACT).slice(-left);
  const added = kinds.map((kind, step): Cell => ({ row: top.row + 1 + step, column: 0, kind, exits: [0] }));
  const own = cellsOf(map).map((cell) => (cell.row === top.row ? { ...cell, exits: [0] } : cell));
  return makeActMap([...own, ...added], map.rooms[0]!.floor);
}
