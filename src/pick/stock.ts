// A shop's stock as it is typed: `Carnage 78, Vajra for 150g, removal (75)`.
import { InputError } from '../input/error.ts';
import { quote } from '../input/text.ts';
import type { Thing } from './change.ts';
import { atMostChoices, entriesOf, type Namer } from './names.ts';

export interface Ware {
  /** Left out for the removal. */
  readonly thing?: Thing;
  readonly price: number;
  readonly index: number;
}

const GOLD = String.raw`\$?(\d{1,4})\s*(?:gold\b|g\b)?`;
const PRICE_LAST = new RegExp(String.raw`^(.*?[^\s\d:=(@-]\d?)(?:\s+(?:for|at|costs?))?[\s:=@(-]+${GOLD}\)?\.?$`, 'i');
const PRICE_FIRST = new RegExp(String.raw`^${GOLD}[\s:=-]+(?:for\s+)?(\D.*)$`, 'i');
/** Between one ware's price and the next one's name, where no comma was typed. */
const RUN_ON = /(?<=[\p{L}+)]\s+\d{1,4}(?:\s?g|\sgold)?)\s+(?!g\b|gold$|gold\s)(?=\p{L})(?![^(]*\))/iu;
const REMOVAL = /^(an? )?(card )?(remov(al|e)|purge)( (a )?card| service)?$/i;
const ON_SALE = /\s*\(?\b(on sale|sale)\b\)?/i;

function priced(entry: string): { name: string; price: number } | undefined {
  const last = PRICE_LAST.exec(entry);
  if (last) return { name: last[1]!.trim(), price: Number(last[2]) };
  const first = PRICE_FIRST.exec(entry);
  return first ? { name: first[2]!.trim(), price: Number(first[1]) } : undefined;
}

const wareEntries = (text: string): string[] =>
  atMostChoices(entriesOf(text).flatMap((entry) => entry.replace(ON_SALE, '').split(RUN_ON)));

/** A price is never as low as a count of copies or a relic's counter. */
const LEAST_USUAL_PRICE = 20;

export function looksLikeStock(text: string): boolean {
  const entries = wareEntries(text);
  return entries.length > 0 && entries.every((entry) => (priced(entry)?.price ?? 0) >= LEAST_USUAL_PRICE);
}

export function readStock(namer: Namer, text: string): Ware[] {
  return wareEntries(text).flatMap((entry, index): Ware[] => {
    const ware = priced(entry);
    if (!ware)
      throw new InputError(`What does ${quote(entry)} cost?`, {
        word: entry,
        suggestion: 'Put each price after its name: Carnage 78, removal 75.',
      });
    const { name, price } = ware;
    if (REMOVAL.test(name)) return [{ price, index }];
    const things = namer.thingsIn(name);
    if (things.length > 1) throw new InputError(`${quote(entry)} has one price for several things.`, { word: entry });
    return things.map((thing) => ({ thing, price, index }));
  });
}
