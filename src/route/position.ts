import { InputError } from '../input/error.ts';
import { listOf, quote } from '../input/text.ts';
import type { ActMap, Room, RoomKind } from '../map/act-map.ts';
import { isPlural, parseRoomKinds } from '../map/path-rooms.ts';
import { parseRoomKind } from '../map/room-words.ts';
import { findWalks, jumpsIn } from '../map/walks.ts';
import { findRoom, isRoomId, roomLabel, roomsLike, roomsOnFloor, roomWords } from './rooms.ts';

/** Where the player stands, and how they came there. */
export interface MapPosition {
  /** From row 0 to the room that they stand in; empty before the first. Where unsure, the way with the fewest elites. */
  readonly walked: readonly Room[];
  /** No other way fits what we were told. */
  readonly certain: boolean;
  /** If not: from this step on, it is known which fork each room was chosen at. */
  readonly sureFrom?: number;
}

const elitesIn = (rooms: readonly Room[]): number => rooms.filter((room) => room.kind === 'elite').length;

/** The linked ways from `from` (or from the bottom) to each room above it: one with the fewest elites, and how many. */
function waysUp(map: ActMap, from: Room | undefined): Map<Room, { rooms: Room[]; count: number }> {
  const ways = new Map((from?.next ?? map.rows[0]!).map((room) => [room, { rooms: [room], count: 1 }]));
  for (const room of map.rooms) {
    const way = ways.get(room);
    if (!way) continue;
    for (const above of room.next) {
      const [rooms, known] = [[...way.rooms, above], ways.get(above)];
      const fewest = known && elitesIn(known.rooms) <= elitesIn(rooms) ? known.rooms : rooms;
      ways.set(above, { rooms: fewest, count: way.count + (known?.count ?? 0) });
    }
  }
  return ways;
}

/** Walks on to `room`. If the links don't lead there, the player jumped or went back, and the way is not known. */
function walkTo(map: ActMap, { walked, certain, sureFrom }: MapPosition, room: Room): MapPosition {
  if (walked.includes(room)) return { walked: walked.slice(0, room.row + 1), certain, sureFrom };
  const way = waysUp(map, walked.at(-1)).get(room);
  if (way?.count === 1) return { walked: [...walked, ...way.rooms], certain, sureFrom };
  if (way) return { walked: [...walked, ...way.rooms], certain: false, sureFrom: room.row + 1 };
  if (walked.length === room.row) return { walked: [...walked, room], certain, sureFrom };
  return { walked: waysUp(map, undefined).get(room)?.rooms ?? [room], certain: false };
}

function whichRoom(problem: string, rooms: readonly Room[]): InputError {
  return new InputError(problem, {
    suggestion: `From the left: ${listOf(rooms.map(roomLabel), 'or')}. Which are you in?`,
    fixes: rooms.map((room) => ({ label: roomLabel(room), options: { from: room.id } })),
  });
}

/** The Ancient is not a room that players count, so a list of kinds may leave it out. */
export function withAncient(map: ActMap, kinds: readonly RoomKind[]): RoomKind[] {
  return map.rooms[0]!.kind === 'ancient' && kinds[0] !== 'ancient' ? ['ancient', ...kinds] : [...kinds];
}

/** The kinds count from the bottom of the map or, if they would end short of the last `known` room, onward from it. */
function afterKinds(
  map: ActMap,
  text: string,
  kinds: readonly RoomKind[],
  known: readonly Room[],
  jumps: number,
): MapPosition {
  const here = known.at(-1);
  const onward = (here ? findWalks(map, [here.kind, ...kinds], jumps, here.row) : [])
    .filter(([first]) => first === here)
    .map((walk) => [...known, ...walk.slice(1)]);
  const fromBottom = findWalks(map, withAncient(map, kinds), jumps);
  const throughHere = fromBottom.filter((walk) => walk.every((room, step) => room === (known[step] ?? room)));
  const asFar = throughHere.filter((walk) => walk.length >= known.length);
  const walks = [asFar, onward, throughHere].find((found) => found.length > 0) ?? fromBottom;
  const ends = map.rooms.filter((room) => walks.some((walk) => walk.at(-1) === room));
  if (ends.length > 1) throw whichRoom(`${quote(text)} fits ${ends.length} rooms.`, ends);
  if (walks[0]) return { walked: walks[0], certain: walks.length === 1 };
  throw new InputError(`No way up this map begins ${quote(text)}.`, {
    word: text,
    suggestion: 'List the rooms as the map shows them, with ? for a ? room, and check the game, version and ascension.',
  });
}

/** `text` is a room, several rooms in order, a floor, or the kinds of the rooms walked. `known` comes from a save. */
export function readPosition(
  map: ActMap,
  text: string | undefined,
  known: readonly Room[],
  jumps: number,
): MapPosition {
  const start: MapPosition = { walked: known, certain: true };
  if (text === undefined) return start;
  const words = roomWords(text);
  if (['start', 'neow', '0', `${map.rooms[0]!.floor - 1}`].includes(words.join(' ')))
    return { walked: [], certain: true };
  if (words.join(' ') === 'boss') return walkTo(map, start, map.rooms.find((room) => room.kind === 'boss')!);
  // `2 fight` is a fight on floor 2, but `2 fights` and `1 fight, event` count the rooms walked.
  const counts = isPlural(words[1]) || (!/floor/i.test(text) && words.filter(parseRoomKind).length > 1);
  if (/^\d+$/.test(words[0] ?? '') && !counts && !words.slice(1).some((word) => /^\d+[a-z]?$/.test(word))) {
    const onFloor = roomsLike(roomsOnFloor(map, Number(words[0])), words);
    const onward = waysUp(map, known.at(-1));
    const likely = onFloor.filter((room) => known.includes(room) || onward.has(room));
    const rooms = likely.length > 0 && jumps === 0 ? likely : onFloor;
    if (rooms.length === 1) return walkTo(map, start, rooms[0]!);
    const problem = `Floor ${words[0]} has ${rooms.length === 0 ? 'no such room' : `${rooms.length} rooms that fit`}.`;
    throw whichRoom(problem, rooms.length === 0 ? roomsOnFloor(map, Number(words[0])) : rooms);
  }
  const kinds = words.some(isRoomId) ? undefined : parseRoomKinds(text);
  if (kinds) return afterKinds(map, text, kinds, known, jumps);
  const named = words.filter((word) => isRoomId(word) || !parseRoomKinds(word)).map((word) => findRoom(map, word));
  return named.reduce((position, room) => walkTo(map, position, room), start);
}

/** Charges spent since the save, by the moves that the player has told us of. */
export function jumpsSince(known: readonly Room[], { walked, certain }: MapPosition): number {
  return certain ? jumpsIn(walked.slice(Math.max(0, known.length - 1))) : 0;
}
