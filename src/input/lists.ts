import type { Catalog, Named } from './names.ts';
import { type Found, Words } from './words.ts';

/** One entry of a list of cards: `2x Bash+ (cost 0)`. With no `matches`, the name is unknown. */
export interface CardEntry<T> extends Found<T> {
  readonly copies: number;
  readonly upgrades: number;
  /** What stood in brackets, split at the commas. */
  readonly notes: readonly string[];
}

/** Whether the number ahead counts the word after it. */
const leads = (words: Words): boolean => words.is(1, 'word') && !words.phrase(/^and$/, 1);

/** Reads past a card's name and whatever belongs to it. */
export function takeCard<T>(words: Words, found: Found<T>, before?: number, upgraded = false): CardEntry<T> {
  let [copies, upgrades] = [before, Number(upgraded)];
  const notes: string[] = [];
  words.at += found.length;
  for (;;) {
    const { kind, text, numbers } = words.peek();
    const counts = kind === 'times' ? /^\D/.test(text) || !leads(words) : kind === 'number' && !leads(words);
    if (kind === 'plus') upgrades = numbers[0] ?? 1;
    else if (counts && copies === undefined) copies = numbers[0];
    else if (/^plus$/i.test(text) ? !leads(words) : /^[([](\+|upgraded)[)\]]$/i.test(text)) upgrades = 1;
    else if (/^upgraded$/i.test(text) && !leads(words)) upgrades = 1;
    else if (/^[([](x ?\d+|\d+ ?(x|copies|copy))[)\]]$/i.test(text)) copies = numbers[0];
    else if (kind === 'note') notes.push(...text.slice(1, -1).split(','));
    else return { ...found, copies: copies ?? 1, upgrades, notes: notes.flatMap((note) => note.trim() || []) };
    words.at++;
  }
}

/** In a deck or a pile, `Strike (5)` is five copies. In a hand the same number is a cost. */
export function countingBrackets<Entry extends CardEntry<unknown>>(entry: Entry): Entry {
  const count = entry.notes.find((note) => /^[1-9]\d*$/.test(note));
  if (count === undefined || entry.copies !== 1) return entry;
  return { ...entry, copies: Number(count), notes: entry.notes.filter((note) => note !== count) };
}

/** Reads past the number after a relic's name: `9`, `(2 charges left)`. */
export function takeCounter(words: Words): readonly number[] {
  words.take('colon');
  if (words.phrase(/^(at|on)$/) && words.is(1, 'number')) words.at++;
  const noted = words.is(0, 'note') && words.peek().numbers.length > 0;
  const token = noted ? words.take('note') : words.take('number', 'pair', 'times');
  if (token) words.skip(/^((charges?|uses?|jumps?)( left)?|left)$/);
  return token?.numbers ?? [];
}

export function readCardList<T extends Named>(catalog: Catalog<T>, text: string): CardEntry<T>[] {
  const words = new Words(text);
  const entries: CardEntry<T>[] = [];
  while (!words.is(0, 'end')) {
    const before = words.name(catalog) ? undefined : words.take('number', 'times')?.numbers[0];
    if (words.skip(/^and$/)) continue;
    const found = words.bestName(catalog) ?? (words.is(0, 'word') ? words.unknown() : undefined);
    if (found) entries.push(takeCard(words, found, before));
    else words.at++;
  }
  return entries;
}
