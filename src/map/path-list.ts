import { InputError } from '../input/error.ts';
import { cleanText, quote } from '../input/text.ts';
import { type ByKind, ROOM_KINDS, ROOM_SYMBOLS, type RoomKind } from './act-map.ts';

const MAX_PATHS = 50;
const MAX_PATH_ROOMS = 60;

const WORDS: ByKind<string> = {
  monster: 'monster fight enemy enemies combat battle hallway mob',
  elite: 'elite e* e! *',
  unknown: 'unknown event question mystery mysteries',
  rest: 'rest restsite fire campfire bonfire camp',
  shop: 'shop s merchant store',
  treasure: 'treasure chest',
  ancient: 'ancient neow',
  boss: 'boss bosses',
};

const KIND_BY_WORD = new Map(
  ROOM_KINDS.flatMap((kind) =>
    [ROOM_SYMBOLS[kind].toLowerCase(), ...WORDS[kind].split(' ')].map((word) => [word, kind] as const),
  ),
);

const SEPARATORS = /[\s,.>→➡\-–—]+/;
/** `1.`, `2)`, `Left:`, `Path 2`, `b)` or a bullet. */
const LABEL = /^\s*(?:[^:]{1,40}:|\(?\w{1,2}\)|(?:path|route|option) +\w{1,2}\b|#?\d{1,2}(?!\d)|[•*] )/i;

/** Joins the names that have two words. */
const joinNames = (text: string) =>
  text
    .toLowerCase()
    .replace(/\b(?:rest[ _-]site|camp[ _-]fire)/g, 'rest')
    .replace(/\bburning[ _-]elite/g, 'elite')
    .replace(/\bquestion[ _-]mark/g, 'question')
    .replace(/ rooms?\b|\ufe0f/g, '');

/** The kind that a symbol or a word names, in the singular or the plural. */
export function parseRoomKind(word: string): RoomKind | undefined {
  const key = joinNames(cleanText(word).trim());
  // "MS" is a fight and a shop, not several fights.
  return (
    KIND_BY_WORD.get(key) ?? (key.length > 3 || key === '?s' ? KIND_BY_WORD.get(key.replace(/s$/, '')) : undefined)
  );
}

/** One name, or symbols run together. */
function kindsInWord(word: string): RoomKind[] | undefined {
  const named = word === '?s' ? undefined : parseRoomKind(word);
  if (named) return [named];
  const kinds = (word.match(/e[*!]|./g) ?? []).map((symbol) => KIND_BY_WORD.get(symbol));
  return kinds.every((kind) => kind !== undefined) && isInOrder(kinds) ? kinds : undefined;
}

/** An Ancient comes only first and a boss only last, which keeps words such as "best" from being rooms. */
export function isInOrder(kinds: readonly RoomKind[]): boolean {
  return kinds.every(
    (kind, step) => step === 0 || (kind !== 'ancient' && (kinds[step - 1] !== 'boss' || kind === 'boss')),
  );
}

const wordsOf = (text: string) => joinNames(text).split(SEPARATORS).filter(Boolean);

/** The rooms of one path, such as `M ? M $`, `M?M$` or `fight, event -> shop`. */
export function parseRoomKinds(text: string): RoomKind[] | undefined {
  const words = wordsOf(cleanText(text)).map(kindsInWord);
  return words.length > 0 && words.every((kinds) => kinds !== undefined) ? words.flat() : undefined;
}

/** A line that names more rooms than other things is a path, if perhaps a mistyped one. */
function isMostlyRooms(line: string): boolean {
  const words = wordsOf(line);
  return words.filter(kindsInWord).length * 2 > words.length;
}

/** The lines that should each hold a path: without labels, and without a title. */
function pathLines(text: string): string[] {
  const lines = text
    .split(/[;\n|/]| (?:vs\.?|or) /i)
    .map((line) => line.replace(LABEL, '').trim())
    .filter(Boolean);
  return text.includes('\n') && isTitle(lines[0] ?? '') ? lines.slice(1) : lines;
}

/** Prose, as opposed to a path with a slip in it. */
function isTitle(line: string): boolean {
  const words = wordsOf(line).filter((word) => word !== 'a');
  const otherLetters = line.match(/[cdf-ln-qu-z]/gi) ?? [];
  return otherLetters.length >= 2 && words.filter(kindsInWord).length * 3 < words.length && !/[?$]./.test(line);
}

/** The paths, if every line is one. */
export function readPaths(text: string): RoomKind[][] | undefined {
  const paths = pathLines(text).map(parseRoomKinds);
  return paths.length > 0 && paths.every((path) => path !== undefined) ? paths : undefined;
}

/** The paths in `text`, or nothing if it is not meant as a list of paths. */
export function parsePathList(text: string): RoomKind[][] | undefined {
  const paths = readPaths(text);
  if (!paths) {
    const lines = pathLines(text);
    const word = lines.flatMap(wordsOf).find((typed) => !kindsInWord(typed));
    if (!word || !isMostlyRooms(lines.join(' '))) return undefined;
    throw new InputError(`I don't know the room ${quote(word)}.`, {
      word,
      suggestion: 'Use M (fight), E (elite), ? (event), R (rest), $ (shop) and T (chest).',
    });
  }
  if (paths.length > MAX_PATHS) throw new InputError(`I compare at most ${MAX_PATHS} paths.`);
  if (paths.some((path) => path.length > MAX_PATH_ROOMS)) {
    throw new InputError(`A path can have at most ${MAX_PATH_ROOMS} rooms.`, { suggestion: 'Put ; between paths.' });
  }
  return paths;
}
