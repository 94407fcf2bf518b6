import { InputError } from '../input/error.ts';
import { listOf, quote } from '../input/text.ts';
import { type ActMap, ROOM_NAMES, type Room, type RoomKind } from '../map/act-map.ts';
import { parseRoomKind } from '../map/path-list.ts';

/** `6c elite`. */
export function roomLabel(room: Room): string {
  return `${room.id} ${room.burning ? 'burning elite' : ROOM_NAMES[room.kind]}`;
}

/** The words of a list of rooms, with `6 C`, `c6` and `floor 6c` all as `6c`. */
export function roomWords(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/\b(floor|room)\s*/g, '')
    .replace(/\b(\d{1,3}) ?([a-g])\b/g, '$1$2')
    .replace(/\b([a-g])(\d{1,3})\b/g, '$2$1')
    .split(/[\s,;>→–—-]+/)
    .filter(Boolean);
}

export const isRoomId = (word: string): boolean => /^\d{1,3}[a-z]$/.test(word);

export function roomsOnFloor(map: ActMap, floor: number): readonly Room[] {
  const [first, last] = [map.rooms[0]!.floor, map.rooms.at(-1)!.floor];
  const rooms = map.rows[floor - first];
  if (rooms) return rooms;
  throw new InputError(`Floor ${floor} is not on this map, which runs from floor ${first} to ${last}.`, {
    word: String(floor),
    suggestion: 'Check the floor and the act.',
  });
}

export function findRoom(map: ActMap, word: string): Room {
  if (!isRoomId(word)) {
    throw new InputError(`${quote(word)} is not a room.`, {
      word,
      suggestion: 'Type the floor and the column letter, such as 6c.',
    });
  }
  const floor = Number.parseInt(word, 10);
  const rooms = roomsOnFloor(map, floor);
  const room = rooms.find(({ id }) => id === `${floor}${word.at(-1)}`);
  if (room) return room;
  throw new InputError(`This map has no room ${word}.`, {
    word,
    suggestion: `Floor ${floor} has ${listOf(rooms.map(roomLabel))}.`,
  });
}

export interface Places {
  readonly rooms: readonly Room[];
  readonly kinds: readonly RoomKind[];
}

/** Rooms and kinds of room: `6c, 9d, shop`. */
export function parsePlaces(map: ActMap, text = ''): Places {
  const words = roomWords(text).filter((word) => !['and', 'a', 'the', 'any'].includes(word));
  return {
    rooms: words.filter((word) => !parseRoomKind(word)).map((word) => findRoom(map, word)),
    kinds: [...new Set(words.flatMap((word) => parseRoomKind(word) ?? []))],
  };
}
