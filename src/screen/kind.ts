// Which screen it is: by its fixed words where they are English, and otherwise by its layout.
import { distance } from 'fastest-levenshtein';
import { FOREIGN } from './ctc.ts';
import { isOnHealthBar } from './fighters.ts';
import { priceIn } from './grid.ts';
import { inRows, type Sight, type TextLine } from './lines.ts';
import { isSure, lettersOf } from './names.ts';
import { largestColumn } from './offers.ts';
import { type Colour, coloursIn, leftOf, shareOf } from './picture.ts';
import type { ScreenKind } from './reading.ts';
import { isOnBanner, type Title } from './titles.ts';
import { type Frame, isYellow } from './top-bar.ts';

/** What the first look at the picture found. */
export interface Scene {
  readonly sight: Sight;
  readonly frame: Frame;
  readonly hasBar: boolean;
  /** Those under the top bar that are not dimmed. */
  readonly lines: readonly TextLine[];
  readonly titles: readonly Title[];
}

/** A whole line must match, since a card's text may also say "Choose a card". */
export function lineSaying(lines: readonly TextLine[], phrase: string): TextLine | undefined {
  const key = lettersOf(phrase);
  return lines.find(({ text }) => distance(lettersOf(text), key) <= Math.floor(key.length / 6));
}

/** The recogniser often drops spaces, so only the short words must stand alone. */
const LONG_WORDS =
  /damage|choose|obtain|upgrade|remove|enemy|enemies|unknown|merchant|treasure|proceed|smith|your|victory|uncommon/i;
const SHORT_WORDS = /\b(deal|gain|draw|turn|cards?|deck|skip|you|the|and|with|lose|apply|rest|leave|loot)(?![a-z])/i;

const isWordy = ({ text }: TextLine): boolean => lettersOf(text).length >= 4 || text.includes(FOREIGN.repeat(2));

/** In pixels. Smaller English is read as gibberish too. */
const LEAST_LEGIBLE_HEIGHT = 11;

export function isOtherLanguage({ lines, titles }: Scene): boolean {
  const wordy = lines.filter(isWordy).length;
  const english =
    lines.filter(({ text }) => LONG_WORDS.test(text) || SHORT_WORDS.test(text)).length +
    3 * titles.filter(isSure).length;
  const inOtherScript = lines.filter(({ text }) => text.includes(FOREIGN.repeat(2))).length;
  const legible = lines.filter((line) => isWordy(line) && line.height >= LEAST_LEGIBLE_HEIGHT).length;
  return english < 0.15 * wordy && (legible >= 5 || inOtherScript >= 3);
}

/** The legend is a column of six words on a light scroll at the right. */
function isMap({ sight, lines, frame }: Scene): boolean {
  const words = ['Legend', 'Unknown', 'Merchant', 'Treasure', 'Enemy', 'Elite'];
  if (words.filter((word) => lineSaying(lines, word)).length >= 3) return true;
  const right = lines.filter(
    (line) => line.x > frame.x + 0.3 * frame.width && isWordy(line) && isOnBanner(sight, line),
  );
  const column = largestColumn(right);
  return column.length >= 5 && column.at(-1)!.y - column[0]!.y < 400 * frame.unit;
}

/** Where the legend is cut off or covered, the middle of the screen is still pale parchment. */
function isParchment({ sight, frame }: Scene): boolean {
  const middle = { ...frame, width: 1000 * frame.unit, height: 0.6 * frame.height };
  const isPale = (colour: Colour): boolean =>
    Math.min(...colour) > 90 && Math.max(...colour) < 1.5 * Math.min(...colour);
  return shareOf(coloursIn(sight.picture, middle), isPale) > 0.75;
}

function isFight({ sight, lines, hasBar }: Scene): boolean {
  if (lineSaying(lines, 'End Turn') || lineSaying(lines, 'Enemy Turn')) return true;
  return lines.filter((line) => /\d\/\d+$/.test(line.text) && isOnHealthBar(sight, line)).length >= (hasBar ? 1 : 2);
}

function isShop({ lines }: Scene): boolean {
  const prices = lines.filter((line) => (priceIn(line) ?? 0) >= 15);
  return prices.length >= 5 && inRows(prices).length >= 2;
}

/** Rows of words on banners, whatever their language. */
function bannerRows({ sight, lines }: Scene): TextLine[][] {
  const rows = inRows(lines.filter((line) => isWordy(line) && isOnBanner(sight, line)));
  return rows.filter(
    (row) => row.length >= 2 && row.slice(1).every(({ x, height }, at) => x - row[at]!.x > 6 * height),
  );
}

/** A large heading over the middle of two to four cards. */
function hasRewardLayout(scene: Scene): boolean {
  const [row] = bannerRows(scene);
  if (!row || row.length > 4) return false;
  const middle = (row[0]!.x + row.at(-1)!.x) / 2;
  const isCentred = ({ x, height }: TextLine): boolean => Math.abs(x - middle) < height;
  const centred = scene.lines.filter((line) => isWordy(line) && isCentred(line) && isOnBanner(scene.sight, line));
  return centred.some(({ y, height }) => y < row[0]!.y - 2 * height && height > 1.2 * row[0]!.height);
}

/** Spire 1 brackets an event's options. Spire 2 lists them at the right, each under a yellow heading. */
function isEvent({ sight, lines, frame }: Scene): boolean {
  if (lines.some(({ text, y }) => y > frame.y && /^\[ ?[A-Za-z][a-z]{2}/.test(text))) return true;
  const isHeading = (line: TextLine): boolean => shareOf(coloursIn(sight.picture, line), isYellow) > 0.06;
  const right = lines.filter((line) => leftOf(line) > frame.x - 0.05 * frame.width && isWordy(line));
  const isProse = ({ width }: TextLine): boolean => width > 450 * frame.unit;
  return right.some(isHeading) && right.filter(isProse).length >= 2;
}

function isCampfire({ lines }: Scene): boolean {
  const words = ['What to do', 'Rest', 'Smith', 'Recall', 'Lift', 'Toke', 'Dig', 'What shall I do'];
  return words.filter((word) => lineSaying(lines, word)).length >= 2;
}

/** `offered` is the kind that the lines of Neow or an Ancient would make it. A screen comes before those that it can cover. */
export function kindOf(scene: Scene, otherLanguage: boolean, offered: ScreenKind | undefined): ScreenKind {
  const { lines, titles, frame, hasBar } = scene;
  const heading = lineSaying(lines, 'Choose a Card');
  const rows = inRows(titles, 3);
  const highTitles = titles.filter(({ y }) => y < frame.y - frame.height / 2 + 620 * frame.unit);
  if (isMap(scene)) return 'map';
  if (heading && titles.every(({ y }) => y > heading.y)) return 'reward';
  if (highTitles.length < 3 && isFight(scene)) return 'combat';
  if (isShop(scene)) return 'shop';
  if (isCampfire(scene) && titles.length < 3) return 'rest';
  if ((otherLanguage || titles.length >= 2) && hasRewardLayout(scene)) return 'reward';
  if (offered) return offered;
  const isShortRow = rows.length === 1 && titles.length >= 2 && titles.length <= 4;
  if (isShortRow && (!hasBar || lineSaying(lines, 'Skip'))) return 'reward';
  if (titles.length >= 2) return 'deck';
  if (otherLanguage && bannerRows(scene).some((row) => row.length >= 4)) return 'deck';
  if (hasBar && isParchment(scene)) return 'map';
  return hasBar && isEvent(scene) ? 'event' : 'other';
}
