import { InputError } from '../input/error.ts';
import { countOf, listOf, quote } from '../input/text.ts';
import { type RoomKind, roomNoun } from '../map/act-map.ts';
import { parseRoomKind } from '../map/room-words.ts';
import type { RoomCount } from './wish.ts';

const NUMBERS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = `\\d{1,3}|an?|no|${NUMBERS.join('|')}`;
const COUNT = new RegExp(
  `^(?:(at least|at most|exactly|only|just|up to|more than|over|fewer than|less than|under) )?(${NUMBER})(?: ?x\\b)? ?(\\+|ormore|orfewer|orless)? ?` +
    '(elite|rest|campfire|camp fire|fire|shop|merchant|\\?|question mark|unknown|event|fight|monster|chest|treasure)s?(?: (?:site|room|mark|fight)s?)?$',
);

export const numberOf = (word: string): number =>
  /^an?$/.test(word) ? 1 : word === 'no' ? 0 : NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number(word);

/** `4 elites`, `at most 2 fights`, `no shop`. A bare number means at least so many. */
export function readCount(text: string): RoomCount | undefined {
  const [, before = '', word, after = '', noun = ''] = COUNT.exec(text) ?? [];
  const kind = word && parseRoomKind(noun.replace('camp fire', 'fire').replace('question mark', '?'));
  if (!word || !kind) return undefined;
  const number = numberOf(word);
  if (/fewer than|less than|under/.test(before)) return { kind, least: 0, most: number - 1 };
  if (/more than|over/.test(before)) return { kind, least: number + 1, most: Infinity };
  if (/most|up to/.test(before) || /fewer|less/.test(after)) return { kind, least: 0, most: number };
  const exact = /exactly|only|just/.test(before) || (number === 0 && !before && !after);
  return { kind, least: number, most: exact ? number : Infinity };
}

function countText({ kind, least, most }: RoomCount): string {
  if (most === 0) return `no ${roomNoun(kind)}`;
  if (most === Infinity) return `at least ${countOf(least, roomNoun(kind))}`;
  return `${least === most ? 'exactly' : least > 0 ? `${least} to` : 'at most'} ${countOf(most, roomNoun(kind))}`;
}

export const pathText = (counts: readonly RoomCount[], act: number): string =>
  `a path through act ${act} with ${listOf(counts.map(countText))}`;

/** No act has more rooms below its boss. */
const LONGEST_ACT = 15;

/** One count for each kind. Every path has the first fight, the chest and the last fire. */
export function mergedCounts(counts: readonly RoomCount[]): RoomCount[] {
  const merged = [...new Set(counts.map(({ kind }) => kind))].map((kind) => {
    const own = counts.filter((count) => count.kind === kind);
    return { kind, least: Math.max(...own.map(({ least }) => least)), most: Math.min(...own.map(({ most }) => most)) };
  });
  const certain: Partial<Record<RoomKind, number>> = { monster: 1, treasure: 1, rest: 1 };
  for (const { kind, least, most } of merged) {
    const own = listOf(counts.filter((count) => count.kind === kind).map(countText));
    if (least > most) throw new InputError(`No path has ${own}.`);
    if (most < (certain[kind] ?? 0) || (kind === 'treasure' && least > 1))
      throw new InputError(`No path has ${own}: every one has ${kind === 'treasure' ? 'exactly' : 'at least'} one.`);
  }
  const leastOf = (kind: RoomKind): number =>
    Math.max(certain[kind] ?? 0, merged.find((count) => count.kind === kind)?.least ?? 0);
  const kinds = new Set([...merged.map(({ kind }) => kind), ...(Object.keys(certain) as RoomKind[])]);
  const rooms = [...kinds].reduce((sum, kind) => sum + leastOf(kind), 0);
  if (rooms > LONGEST_ACT)
    throw new InputError(
      `No path has ${listOf(merged.map(countText))}: that needs ${rooms} rooms, and an act has at most ${LONGEST_ACT}.`,
    );
  return merged;
}

export function unknownCount(text: string): InputError {
  return new InputError(`I can't read ${quote(text)} as rooms of a path.`, {
    word: text,
    suggestion: 'Try: a path with 4 elites and 3 rests.',
  });
}
