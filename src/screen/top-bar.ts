import type { GameId } from '../games/api/game.ts';
import { GAMES } from '../games/index.ts';
import type { Guess } from './ctc.ts';
import { ANY_WARM_INK, bestCount, type Figure, findFigures, WHITE_INK } from './figures.ts';
import { readGauge, type SeenGauge } from './gauges.ts';
import { findLines, readLines, type Sight, type TextLine } from './lines.ts';
import {
  between,
  type Colour,
  colourAt,
  coloursIn,
  cut,
  leftOf,
  type PictureArea,
  quantile,
  rightOf,
  shareOf,
} from './picture.ts';

/** The game's own part of the picture. */
export interface Frame extends PictureArea {
  /** The size here of one pixel of a 1920×1080 screen. */
  readonly unit: number;
  /** Nothing is cropped from its sides, so its middle is the game's. */
  readonly isWhole: boolean;
}

export interface TopBar {
  readonly frame: Frame;
  readonly hp: SeenGauge;
  readonly gold: readonly Guess<number>[];
  readonly goldFigure?: Figure;
  /** By its colour and wording. The corner's version is surer. */
  readonly game: GameId;
  readonly character?: string;
}

/** At 1920×1080. */
const MEASURES = {
  1: { middle: 33, digit: 18, deckFromRight: 108, deckBelow: 15 },
  2: { middle: 40, digit: 23.7, deckFromRight: 110, deckBelow: 21 },
} as const;

const MOST_GOLD = 9999;
const MOST_FLOORS = 99;
const MOST_DECK = 199;

const isRed = ([red, green, blue]: Colour): boolean => red > 130 && red > 1.25 * green && red > 1.2 * blue;
export const isYellow = ([red, green, blue]: Colour): boolean => red > 150 && green > 0.7 * red && blue < 0.78 * green;
const isCream = ([red, green, blue]: Colour): boolean => green > 0.88 * red && blue > 0.75 * red;

async function findHp(sight: Sight, lines: readonly TextLine[], area: PictureArea): Promise<SeenGauge | undefined> {
  const highUp = lines.filter(({ x, y }) => y < area.y - 0.1 * area.height && x < area.x + 0.2 * area.width);
  for (const line of highUp.sort((a, b) => a.y - b.y)) {
    const gauge = await readGauge(sight, line);
    if (!gauge) continue;
    const colours = coloursIn(sight.picture, gauge);
    // An HP bar has white digits on red.
    const isWhite = (colour: Colour): boolean => Math.min(...colour) > 190;
    if (shareOf(colours, isRed) > 0.04 && shareOf(colours, isWhite) < 0.04) return gauge;
  }
  return undefined;
}

/** Spire 1 writes "the Ironclad" left of the HP. */
function writtenCharacter(lines: readonly TextLine[], hp: PictureArea): string | undefined {
  const beside = lines.filter((line) => Math.abs(line.y - hp.y) < hp.height && leftOf(line) < leftOf(hp));
  const names = beside.flatMap(({ text }) => [...text.matchAll(/the ?([a-z]{5,})/gi)].map(([, name]) => name!));
  return names.flatMap((name) => GAMES[1].characters.match(name)).at(-1)?.id;
}

/** Spire 2's bar is teal, and Spire 1's grey. */
function gameByColour({ picture }: Sight, hp: PictureArea): GameId {
  const colours = coloursIn(picture, { ...hp, x: hp.x + 12 * hp.height, width: 20 * hp.height });
  const redToBlue = colours.map(([red, , blue]) => red / (blue + 1));
  return quantile(redToBlue, 0.4) < 0.7 ? 2 : 1;
}

/** The longest stretch of the bar that a name or the icons cover, at 1920×1080. */
const MOST_BAR_GAP = 300;

/** On a picture of a whole desktop, the game is as wide as its bar. */
function windowOf(
  { picture }: Sight,
  area: PictureArea,
  hp: PictureArea,
  game: GameId,
  unit: number,
): PictureArea | undefined {
  const y = hp.y - 0.7 * MEASURES[game].middle * unit;
  const row = cut(picture, { x: area.x, y, width: area.width, height: 1 }, area.width, 1);
  const start = Math.round(hp.x - leftOf(area));
  const own = colourAt(row, start);
  const isBar = (at: number): boolean =>
    colourAt(row, at).every((value, channel) => Math.abs(value - own[channel]!) < 14);
  function end(direction: 1 | -1): number {
    let last = start;
    for (let at = start; at >= 0 && at < row.width && Math.abs(at - last) < MOST_BAR_GAP * unit; at += direction) {
      if (isBar(at) && isBar(at - 3 * direction)) last = at;
    }
    return leftOf(area) + last;
  }
  const [left, right] = [end(-1), end(1)];
  const isWindow = right - left < 0.92 * area.width && Math.abs(Math.log((right - left) / 1920 / unit)) < 0.1;
  if (!isWindow) return undefined;
  const top = hp.y - MEASURES[game].middle * unit;
  return between(left, top, right, Math.min(picture.height, top + ((right - left) * 9) / 16));
}

/** The game keeps its proportions, so it scales with the width of a tall screen and the height of a wide one. */
function frameOf(sight: Sight, area: PictureArea, hp: PictureArea, game: GameId, roughUnit: number): Frame {
  const top = Math.max(0, hp.y - MEASURES[game].middle * roughUnit);
  const drawnBottom = area.y + area.height / 2;
  const fitted = Math.min(area.width / 1920, (sight.picture.height - top) / 1080);
  const unit = [area.width / 1920, fitted].find((each) => Math.abs(Math.log(each / roughUnit)) < 0.13) ?? roughUnit;
  // The bottom of a dimmed screen is black, like a border.
  const bottom = Math.max(drawnBottom, Math.min(sight.picture.height, top + 1080 * unit));
  const isWhole = area.width > 1900 * unit;
  return { ...between(leftOf(area), top, rightOf(area), bottom), unit, isWhole };
}

/** `area` is the picture without its borders. */
export async function findTopBar(
  sight: Sight,
  lines: readonly TextLine[],
  area: PictureArea,
): Promise<TopBar | undefined> {
  const top = area.y - area.height / 2;
  const strip = between(leftOf(area), top, area.x, top + 0.12 * area.height);
  const lookCloser = async (): Promise<TextLine[]> =>
    readLines(sight, await findLines(sight, strip, 1100 / strip.width));
  const hp = (await findHp(sight, lines, area)) ?? (await findHp(sight, await lookCloser(), area));
  if (!hp) return undefined;
  const character = writtenCharacter(lines, hp);
  const game = character ? 1 : gameByColour(sight, hp);
  const beside = between(rightOf(hp), hp.y - hp.height, rightOf(hp) + 9 * hp.height, hp.y + hp.height);
  const figures = findFigures(sight, beside, ANY_WARM_INK, 0.38 * hp.height, 0.85 * hp.height).filter(
    ({ y, colour }) => Math.abs(y - hp.y) < 0.2 * hp.height && isYellow(colour),
  );
  const { figure, counts } = await bestCount(sight, figures, ANY_WARM_INK, MOST_GOLD);
  const roughUnit = (figure?.height ?? 0.6 * hp.height) / MEASURES[game].digit;
  const frame = frameOf(sight, windowOf(sight, area, hp, game, roughUnit) ?? area, hp, game, roughUnit);
  return { frame, hp, gold: counts, goldFigure: figure, game, character };
}

export type BarCounts = Readonly<Record<'floor' | 'ascension' | 'deckSize', readonly Guess<number>[]>>;

const NO_FLAME = [{ value: 0, chance: 1 }];

/** Spire 2's is in a flame on the portrait, left of the HP. */
async function portraitAscension(sight: Sight, { hp, frame: { unit } }: TopBar): Promise<Guess<number>[]> {
  const flame = { x: leftOf(hp) - 92 * unit, y: hp.y + 19 * unit, width: 50 * unit, height: 34 * unit };
  if (leftOf(flame) < 0) return [];
  const isOrange = ([red, green, blue]: Colour): boolean => red > 170 && green < 0.7 * red && blue < 0.4 * red;
  const lowerRight = between(flame.x - 4 * unit, flame.y, rightOf(flame), flame.y + 16 * unit);
  if (shareOf(coloursIn(sight.picture, lowerRight), isOrange) < 0.05) return NO_FLAME;
  const ink = { ...WHITE_INK, threshold: 125 };
  const figures = findFigures(sight, flame, ink, 10 * unit, 20 * unit);
  return (await bestCount(sight, figures, ink, GAMES[2].maxAscension)).counts;
}

async function deckSizeOf(sight: Sight, { hp, frame }: TopBar, game: GameId): Promise<Guess<number>[]> {
  const { unit, isWhole } = frame;
  if (!isWhole) return [];
  const { deckFromRight, deckBelow } = MEASURES[game];
  const icon = { x: rightOf(frame) - deckFromRight * unit, y: hp.y + deckBelow * unit, width: 70 * unit };
  const ink = { ...WHITE_INK, threshold: 170 };
  const figures = findFigures(sight, { ...icon, height: 40 * unit }, ink, 14 * unit, 24 * unit);
  const onLine = figures.filter(({ y }) => Math.abs(y - icon.y) < 5 * unit);
  return (await bestCount(sight, onLine, ink, MOST_DECK)).counts.filter(({ value }) => value > 0);
}

export async function readBarCounts(sight: Sight, bar: TopBar, game: GameId): Promise<BarCounts> {
  const { hp, frame, goldFigure } = bar;
  const { unit } = frame;
  const digit = goldFigure?.height ?? MEASURES[game].digit * unit;
  const y = goldFigure?.y ?? hp.y;
  // It ends before the run's clock.
  const end = Math.min(rightOf(frame), Math.max(hp.x + 850 * unit, frame.x + 300 * unit));
  const middle = between(Math.min(end - 1, hp.x + 380 * unit), y - 1.6 * digit, end, y + 1.6 * digit);
  const figures = findFigures(sight, middle, ANY_WARM_INK, 0.8 * digit, 1.22 * digit).filter(
    (figure) => Math.abs(figure.y - y) < 0.2 * digit,
  );
  const cream = figures.filter(({ colour }) => isCream(colour));
  const floor = await bestCount(sight, cream, ANY_WARM_INK, MOST_FLOORS);
  const deckSize = await deckSizeOf(sight, bar, game);
  if (game === 2) return { floor: floor.counts, ascension: await portraitAscension(sight, bar), deckSize };

  const flameFrom = floor.figure?.x ?? frame.x;
  const fiery = figures.filter(({ x, colour }) => x > flameFrom && x < flameFrom + 200 * unit && !isCream(colour));
  const { counts } = await bestCount(sight, fiery, ANY_WARM_INK, GAMES[1].maxAscension);
  const place = between(flameFrom + 40 * unit, y - digit, flameFrom + 160 * unit, y + digit);
  const isBare = frame.isWhole && shareOf(coloursIn(sight.picture, place), isRed) < 0.01;
  return { floor: floor.counts, ascension: isBare ? NO_FLAME : counts, deckSize };
}
