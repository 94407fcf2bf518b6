// What Neow and the Ancients offer.
import { distance } from 'fastest-levenshtein';
import { GAMES, NEOW_RULES } from '../games/index.ts';
import { nameKey } from '../input/names.ts';
import type { TextLine } from './lines.ts';
import { matchName, type NameMatch } from './names.ts';
import { leftOf, type PictureArea } from './picture.ts';

const PHRASES = Object.keys(NEOW_RULES[1].offers.nicknames).map((phrase) => ({ phrase, key: nameKey(phrase) }));
const MOST_SLIPS_A_LETTER = 0.15;

function nearestPhrase(key: string): { readonly phrase: string; readonly slips: number } {
  const near = PHRASES.map((known) => ({ phrase: known.phrase, slips: distance(key, known.key) }));
  return near.reduce((best, each) => (each.slips < best.slips ? each : best));
}

/** A gift, or a cost and then a gift. */
function optionIn({ text }: TextLine): string[] {
  const key = nameKey(text);
  // An event's option goes on after its bracket.
  if (key.length < 6 || key.length > 70 || /\].*\w\w/.test(text)) return [];
  let best = nearestPhrase(key);
  for (let at = 8; at < key.length - 5 && best.slips > 0; at++) {
    const cost = nearestPhrase(key.slice(0, at));
    if (cost.slips > 2) continue;
    const gift = nearestPhrase(key.slice(at));
    const slips = cost.slips + gift.slips;
    if (slips < best.slips) best = { phrase: `${cost.phrase} ${gift.phrase}`, slips };
  }
  return best.slips <= MOST_SLIPS_A_LETTER * key.length ? [best.phrase] : [];
}

/** The most of them that start one under another, from the top. */
export function largestColumn<T extends PictureArea>(patches: readonly T[]): T[] {
  const columns = patches.map((first) =>
    patches.filter((each) => Math.abs(leftOf(each) - leftOf(first)) < first.height),
  );
  const largest = columns.reduce((best, column) => (column.length > best.length ? column : best), []);
  return largest.sort((a, b) => a.y - b.y);
}

export function neowOptions(lines: readonly TextLine[]): string[] {
  const options = lines.flatMap((line) => optionIn(line).map((option) => ({ ...line, option })));
  return largestColumn(options).map(({ option }) => option);
}

const RELICS = new Map(GAMES[2].relics.entries.map(({ name }) => [name, 1]));

/** Each row is a relic's name, with a line of text under it. */
export function offeredRelics(lines: readonly TextLine[]): NameMatch[] {
  const hasTextUnder = (line: TextLine): boolean =>
    lines.some(
      (under) =>
        Math.abs(under.y - line.y - line.height) < 0.6 * line.height &&
        Math.abs(leftOf(under) - leftOf(line)) < 2 * line.height,
    );
  const relics = lines.filter(hasTextUnder).flatMap((line) => {
    const match = matchName(line, RELICS, { cutShort: 0.001 });
    return match && match.letters > 3 ? [{ ...line, ...match }] : [];
  });
  return largestColumn(relics);
}
