import { capitalised } from '../input/text.ts';
import { type ActMap, ROOM_SYMBOLS, type Room } from '../map/act-map.ts';
import { roomLabel } from './rooms.ts';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh'];

/** The game shows no column letters, so a choice is named by its place among the rooms on offer. */
export function turnTo(map: ActMap, from: Room | undefined, to: Room): string | undefined {
  const floor = map.rows[to.row]!;
  if (from && !from.next.includes(to))
    return `jump to the ${ORDINALS[floor.indexOf(to)]} from the left on floor ${to.floor}`;
  const offered = from?.next ?? floor;
  return offered.length > 1 ? `${ORDINALS[offered.indexOf(to)]} from the left` : undefined;
}

/** One line for each fork, with the rooms up to the next. */
export function directions(map: ActMap, from: Room | undefined, ahead: readonly Room[]): string[] {
  const lines: string[] = [];
  ahead.forEach((room, step) => {
    const turn = turnTo(map, ahead[step - 1] ?? from, room);
    if (turn) lines.push(`${capitalised(turn)}: ${roomLabel(room)}`);
    else lines.push(step === 0 ? roomLabel(room) : `${lines.pop()} → ${roomLabel(room)}`);
  });
  return lines;
}

/** Directions for the stretches where `ahead` leaves `best`. */
export function detours(map: ActMap, from: Room | undefined, ahead: readonly Room[], best: readonly Room[]): string[] {
  const leaves = ahead.findIndex((room, step) => room !== best[step]);
  if (leaves < 0) return [];
  const rejoins = ahead.findLastIndex((room, step) => room !== best[step]) + 1;
  return [
    ...(leaves > 0 && ahead[leaves - 1]!.kind !== 'ancient' ? [`The same as far as ${ahead[leaves - 1]!.id}.`] : []),
    ...directions(map, ahead[leaves - 1] ?? from, ahead.slice(leaves, rejoins + 1)),
    ...(rejoins + 1 < ahead.length ? ['Then as the best route.'] : []),
  ];
}

/** Enough of a map for a player to tell whether it is theirs. Ascension changes only the rooms, so one row won't do. */
export function opening(map: ActMap): string {
  const rows = map.rows.filter(([room]) => room?.kind !== 'ancient' && room?.kind !== 'boss').slice(0, 4);
  return rows.map((row) => row.map((room) => ROOM_SYMBOLS[room.kind]).join(' ')).join(' / ');
}
