import { InputError } from '../input/error.ts';
import { isTalk } from '../input/talk.ts';
import { listOf, quote } from '../input/text.ts';
import { type ActMap, ROOM_NAMES, type Room, type RoomKind } from '../map/act-map.ts';
import { parseRoomKind } from '../map/room-words.ts';

const BURNING = 'e!';
const FILLERS = ['and', 'or', 'a', 'an', 'the', 'any', 'all', 'on', 'at', 'none', 'nothing'];
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh'];

/** `6c elite`. */
export function roomLabel(room: Room): string {
  return `${room.id} ${room.burning ? 'burning elite' : ROOM_NAMES[room.kind]}`;
}

/** The words of a list of rooms, with `6 C`, `c6` and `floor 6c` all as `6c`. */
export function roomWords(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/\b(floor|room)s?\s*/g, '')
    .replace(/\b(rest)[ -]sites?\b|\bcamp (fire)|\b(question) marks?\b/g, '$1$2$3')
    .replace(/\b(\d{1,3}) ?([a-g])\b/g, '$1$2')
    .replace(/\b([a-g])(\d{1,3})\b/g, '$2$1')
    .replace(/\b(?:burning|flaming|super)[ -]elite\b/g, BURNING)
    .split(/[\s,;.()>→–—-]+/)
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

const fitsWord = (room: Room, word: string): boolean =>
  word === BURNING ? room.burning === true : room.kind === parseRoomKind(word);

const isPlaceWord = (word: string): boolean =>
  FILLERS.includes(word) ||
  ORDINALS.includes(word) ||
  /^(?:\d{1,3}|[1-7](?:st|nd|rd|th)|from|(?:left|right)most)$/.test(word);

/** The rooms of a floor that `words` describe: by kind, or by place on the floor (`second from the left`). */
export function roomsLike(rooms: readonly Room[], words: readonly string[]): Room[] {
  const stray = words.find((word) => !isPlaceWord(word) && !isTalk(word) && !parseRoomKind(word));
  if (stray) {
    throw new InputError(`I don't know what ${quote(stray)} says of the room.`, {
      word: stray,
      suggestion: 'Name it as 6c, floor 6 elite, or floor 6 second from the left.',
    });
  }
  const side = words.findLast((word) => /^(left|right)(most)?$/.test(word));
  const ordinal = words.map((word) =>
    /^[1-7](st|nd|rd|th)$/.test(word) ? Number(word[0]) - 1 : ORDINALS.indexOf(word),
  );
  const place = Math.max(0, ...ordinal);
  const placed = side ? rooms.at(side.startsWith('left') ? place : -1 - place) : undefined;
  const kinds = words.filter((word) => !FILLERS.includes(word) && parseRoomKind(word));
  return rooms.filter((room) => (!side || room === placed) && kinds.every((word) => fitsWord(room, word)));
}

function onlyRoom(typed: string, rooms: readonly Room[]): Room {
  if (rooms.length === 1) return rooms[0]!;
  if (rooms.length === 0) throw new InputError(`No room of this map fits ${quote(typed)}.`, { word: typed });
  throw new InputError(`${quote(typed)} fits ${rooms.length} rooms.`, {
    word: typed,
    suggestion: `Name one, such as ${listOf(rooms.slice(0, 7).map(roomLabel), 'or')}.`,
  });
}

const placeWords = (text: string): string[] => roomWords(text).filter((word) => !FILLERS.includes(word));
const isFloor = (word: string): boolean => /^\d{1,3}$/.test(word);

/** One room: `6c`, `6c elite`, or a floor or a kind that only one room fits. The last boss stands for `boss`. */
export function parseRoom(map: ActMap, text: string): Room {
  const words = placeWords(text);
  const [floor] = words.filter(isFloor);
  if (floor) return onlyRoom(text, roomsLike(roomsOnFloor(map, Number(floor)), words));
  const named = words.filter((word) => !parseRoomKind(word)).map((word) => findRoom(map, word));
  if (named.length > 0) return onlyRoom(text, named);
  const rooms = roomsLike(map.rooms, words);
  return onlyRoom(text, rooms.every((room) => room.kind === 'boss') ? rooms.slice(-1) : rooms);
}

function placesIn(map: ActMap, item: string): (Room | RoomKind)[] {
  const words = placeWords(item);
  if (words.some(isFloor)) {
    if (words.filter((word) => isFloor(word) || isRoomId(word)).length > 1 || /^\s*\d+ \w+s\s*$/.test(item)) {
      throw new InputError(`I can't read ${quote(item)} as rooms.`, {
        word: item,
        suggestion: 'Name rooms or kinds of room, such as 6c, 9d, shop.',
      });
    }
    return [parseRoom(map, item)];
  }
  const named = words.filter((word) => !parseRoomKind(word)).map((word) => findRoom(map, word));
  // The "elite" of `7e elite`, as replies write a room, describes that room and not every elite.
  const kinds = words.filter((word) => parseRoomKind(word) && !named.some((room) => fitsWord(room, word)));
  return [
    ...named,
    ...kinds.map((word) => (word === BURNING ? parseRoom(map, 'burning elite') : parseRoomKind(word)!)),
  ];
}

/** Rooms and kinds of room: `6c, 9d, shop`. */
export function parsePlaces(map: ActMap, text = ''): Places {
  const places = text.split(/[,;\n]|\b(?:and|or)\b/i).flatMap((item) => placesIn(map, item));
  return {
    rooms: places.filter((place) => typeof place !== 'string'),
    kinds: [...new Set(places.filter((place) => typeof place === 'string'))],
  };
}
