// The rooms of one path. Every word and number becomes rooms, joins them, or raises a doubt.
import { Catalog } from '../input/names.ts';
import { cleanText, quote } from '../input/text.ts';
import type { RoomKind } from './act-map.ts';
import { isInOrder, joinNames, KIND_BY_WORD, kindsInWord, parseRoomKind } from './room-words.ts';

export interface DoubtfulWord {
  readonly word: string;
  readonly problem: string;
}

/** With doubts, `kinds` is only the likeliest reading. */
export interface PathReading {
  readonly kinds: RoomKind[];
  readonly doubts: DoubtfulWord[];
}

const BETWEEN_ITEMS = /[,.>→➡⇒=+&\-–—]+|\b(?:and then|then|and|into|to|followed by)\b/;
const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const MULTIPLES = new Map([
  ['double', 2],
  ['triple', 3],
]);
/** English that happens to be spelt in room symbols. */
const NOT_SYMBOLS = /^(?:me|see[ms]?|sets?|met|meets?|tests?|trees?|street|terms?|mess|reset|are|at|as|am|arm)$/;

const ROOM_NAMES = new Catalog(
  'room',
  [...KIND_BY_WORD].filter(([name]) => name.length > 3).map(([name]) => ({ id: name, name })),
);

const isName = (word = ''): boolean => word.length > 3 && parseRoomKind(word) !== undefined;

export const isPlural = (word = ''): boolean => isName(word) && /[^s]s$/.test(word);

function countOf(word: string): number | undefined {
  if (/^\d{1,2}x?$/.test(word)) return Number.parseInt(word, 10);
  return NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : MULTIPLES.get(word);
}

/** The words between one comma or arrow and the next. A count is `3` or `3x` before its room, or `x3` after it. */
function wordsOf(item: string, standsAlone: boolean): string[] {
  const spaced = item
    .replace(/(?<=\S) ?(?:\( ?x?(\d{1,2})x? ?\)|\*(\d{1,2})\b)/g, ' x$1$2')
    .replace(/(?<![a-z\d])(\d{1,2}) x(?= \D)/g, '$1x')
    .replace(/x ?(\d{1,2})\b/g, ' x$1')
    .replace(/(?<!\S)(\d{1,2}x?)(?=[a-wyz?$])/g, '$1 ')
    .replace(/[()[\]"]/g, ' ');
  // Between commas this is one room. With spaces alone, it is an elite and then a fight.
  const joined = standsAlone ? spaced.replace(/^(\s*(?:\d+x? |an? |one |two )?elite) (?:fight|combat)/, '$1') : spaced;
  const words = joined.split(/\s+/).filter(Boolean);
  const isArticle = (word: string, at: number): boolean =>
    /^(?:an|the|another)$/.test(word) || (word === 'a' && (isName(words[at + 1]) || (at > 0 && !!words[at + 1])));
  return words.filter((word, at) => !isArticle(word, at));
}

export function pathWords(text: string): string[][] {
  const items = joinNames(text).split(BETWEEN_ITEMS);
  const filled = items.filter((item) => item.trim());
  return filled.map((item) => wordsOf(item, filled.length > 1));
}

function readWord(word: string, alone: boolean): PathReading {
  const kinds = alone || !NOT_SYMBOLS.test(word) ? kindsInWord(word) : undefined;
  const strayStar = !alone && /^(?:\*.|[^e]\*)$/.test(word);
  if (kinds && !strayStar) return { kinds, doubts: [] };
  const [, stem = '', digits] = /^(\D+)(\d)$/.exec(word) ?? [];
  const repeated = parseRoomKind(stem);
  if (repeated) {
    const problem = `Is the number in ${quote(word)} a count?`;
    return { kinds: Array(Number(digits)).fill(repeated), doubts: [{ word, problem }] };
  }
  const letters = word.replace('🔥', 'fire').replace(/[^a-z]/g, '');
  const near = parseRoomKind(letters) ?? parseRoomKind(ROOM_NAMES.match(letters)[0]?.id ?? '');
  return { kinds: near ? [near] : [], doubts: [{ word, problem: `I don't know the room ${quote(word)}.` }] };
}

function readItem(words: readonly string[], alone: boolean): PathReading {
  const kinds: RoomKind[] = [];
  const doubts: DoubtfulWord[] = [];
  for (let at = 0; at < words.length; at++) {
    const before = countOf(words[at]!);
    const counts = before !== undefined && at + 1 < words.length && countOf(words[at + 1]!) === undefined;
    if (counts) at++;
    const word = words[at]!;
    if (countOf(word) !== undefined || /^x\d+$/.test(word)) {
      doubts.push({ word, problem: `I can't tell what ${quote(word)} counts.` });
      continue;
    }
    const isLast = at + 2 === words.length;
    const after = /^x(\d{1,2})$/.exec(words[at + 1] ?? '') ?? (isLast ? /^(\d{1,2})x?$/.exec(words[at + 1]!) : null);
    if (after) at++;
    const read = readWord(counts && word === '?s' ? '?' : word, alone);
    const count = counts ? before : after ? Number(after[1]) : undefined;
    const followsRoom = counts && at > 1 && word.length === 1 && /^\d+$/.test(words[at - 1]!);
    const unclear = followsRoom || (after && (counts || !after[0].includes('x'))) || (count && read.kinds.length > 1);
    if (unclear) doubts.push({ word, problem: `I can't tell what the number beside ${quote(word)} counts.` });
    if (count === undefined && isPlural(word)) doubts.push({ word, problem: `How many ${word}?` });
    const [first, ...rest] = read.kinds;
    if (first) kinds.push(...Array<RoomKind>(count ?? (isPlural(word) ? 2 : 1)).fill(first), ...rest);
    doubts.push(...read.doubts);
  }
  return { kinds, doubts };
}

/** `M ? M $`, `M?M$`, `fight, event -> shop` or `3 fights, then a rest`. */
export function readPath(text: string): PathReading {
  const items = pathWords(text);
  if (items.flat().filter((word) => word === '*').length > 1) {
    const problem = `An act has one burning elite (*), so what are the stars in ${quote(text)}?`;
    return { kinds: readPath(text.replaceAll('*', ' ')).kinds, doubts: [{ word: text, problem }] };
  }
  const alone = items.flat().length === 1;
  const read = items.map((words) => readItem(words, alone));
  const kinds = read.flatMap((item) => item.kinds);
  const doubts = read.flatMap((item) => item.doubts);
  if (isInOrder(kinds)) return { kinds, doubts };
  const problem = `An Ancient (A) can only start a path and a boss (B) only end it, unlike in ${quote(text)}.`;
  const ordered = kinds.filter((kind, at) => (kind === 'boss' ? at === kinds.length - 1 : kind !== 'ancient' || !at));
  return { kinds: ordered, doubts: [...doubts, { word: text, problem }] };
}

/** The rooms of one path, if all of `text` is understood. */
export function parseRoomKinds(text: string): RoomKind[] | undefined {
  const { kinds, doubts } = readPath(cleanText(text));
  return kinds.length > 0 && doubts.length === 0 ? kinds : undefined;
}
