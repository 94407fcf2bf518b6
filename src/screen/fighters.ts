// The numbers of a fight: HP bars, Block, attacks and energy.
import type { GameId } from '../games/api/game.ts';
import type { Guess } from './ctc.ts';
import { bestCount, type Figure, findFigures, LEAST_FIGURE_CHANCE, readFigure, WHITE_INK } from './figures.ts';
import { readGauge, type SeenGauge } from './gauges.ts';
import { findLines, readLines, type Sight, type TextLine } from './lines.ts';
import {
  between,
  type Colour,
  coloursIn,
  grown,
  leftOf,
  lumaOf,
  type PictureArea,
  rightOf,
  shareOf,
} from './picture.ts';
import type { Gauge } from './reading.ts';
import type { Frame } from './top-bar.ts';

export interface SeenAttack {
  readonly damage: number;
  readonly hits: number;
}

export interface Foe {
  readonly x: number;
  readonly hp: readonly Guess<Gauge>[];
  readonly block: readonly Guess<number>[];
  readonly attack: readonly Guess<SeenAttack>[];
}

export interface Fighters {
  readonly energy: readonly Guess<number>[];
  readonly block: readonly Guess<number>[];
  readonly stars: readonly Guess<number>[];
  readonly foes: readonly Foe[];
}

const MOST_BLOCK = 999;
const MOST_STARS = 99;
const MOST_ATTACKS = 12;
const NONE = [{ value: 0, chance: 1 }];

const isBlue = ([red, green, blue]: Colour): boolean => blue > 140 && green > 110 && blue > red + 25;
const isBarColour = ([red, green, blue]: Colour): boolean => red > 110 && red > 1.8 * green && red > 1.6 * blue;
/** Pinker than the bricks and the flames behind it. */
const isWeapon = ([red, green, blue]: Colour): boolean =>
  red > 140 && red > 1.45 * green && red > 1.3 * blue && blue > 0.6 * green && blue > 40;

/** Block is on a shield at the left end of the bar, however long that is. */
async function blockAt(
  sight: Sight,
  bar: PictureArea,
  bars: readonly PictureArea[],
  unit: number,
): Promise<Guess<number>[]> {
  const neighbours = bars.filter(({ x, y }) => x < leftOf(bar) - 60 * unit && Math.abs(y - bar.y) < 40 * unit);
  const from = Math.max(leftOf(bar) - 300 * unit, ...neighbours.map(({ x }) => x));
  const beside = between(from, bar.y - 26 * unit, leftOf(bar), bar.y + 26 * unit);
  const ink = { ...WHITE_INK, threshold: 175 };
  const shields = findFigures(sight, beside, ink, 13 * unit, 25 * unit).filter(
    (figure) =>
      Math.abs(figure.y - bar.y) < 9 * unit &&
      shareOf(coloursIn(sight.picture, grown(figure, 9 * unit)), isBlue) > 0.12,
  );
  if (shields.length === 0) return NONE;
  const { counts } = await bestCount(sight, shields.toReversed(), ink, MOST_BLOCK);
  return counts;
}

/** A number with a red weapon at its upper right. Beside another icon, it counts something else. */
async function findAttacks(
  sight: Sight,
  area: PictureArea,
  unit: number,
): Promise<(PictureArea & Pick<Foe, 'attack'>)[]> {
  const hasWeapon = (figure: Figure): boolean => {
    const left = Math.max(leftOf(figure), figure.x - 20 * unit);
    const icon = between(left + 5 * unit, figure.y - 52 * unit, left + 65 * unit, figure.y - 6 * unit);
    return shareOf(coloursIn(sight.picture, icon), isWeapon) > 0.04;
  };
  const isOutlined = (figure: Figure): boolean =>
    shareOf(coloursIn(sight.picture, grown(figure, 2 * unit)), (colour) => lumaOf(colour) < 110) > 0.3;
  const ink = { ...WHITE_INK, threshold: 135 };
  const figures = findFigures(sight, area, ink, 13 * unit, 27 * unit).filter(
    (figure) => figure.width < 110 * unit && hasWeapon(figure) && isOutlined(figure),
  );
  const attacks = [];
  for (const figure of figures.slice(0, 2 * MOST_ATTACKS)) {
    const texts = await readFigure(sight, figure, ink, /^(0|[1-9]\d{0,2})(x[1-9]\d?)?$/);
    if ((texts[0]?.chance ?? 0) < LEAST_FIGURE_CHANCE) continue;
    const attack = texts.map(({ value, chance }) => {
      const [damage, hits = 1] = value.split('x');
      return { value: { damage: Number(damage), hits: Number(hits) }, chance };
    });
    attacks.push({ ...figure, attack });
  }
  return attacks.sort((a, b) => b.attack[0]!.chance - a.attack[0]!.chance);
}

async function gaugesIn(sight: Sight, lines: readonly TextLine[], overfull: boolean): Promise<SeenGauge[]> {
  const gauges: SeenGauge[] = [];
  for (const line of lines) {
    const gauge = await readGauge(sight, line, overfull);
    if (gauge) gauges.push(gauge);
  }
  gauges.sort((a, b) => b.guesses[0]!.chance - a.guesses[0]!.chance);
  const overlap = (a: PictureArea, b: PictureArea): boolean => Math.hypot(a.x - b.x, a.y - b.y) < 2 * a.height;
  return gauges.filter((gauge, at) => !gauges.slice(0, at).some((better) => overlap(better, gauge)));
}

/** White digits, with the red or blue of a bar to their left. A tooltip may also say 2/3. */
export function isOnHealthBar({ picture }: Sight, gauge: PictureArea): boolean {
  const along = { ...gauge, x: gauge.x - 2 * gauge.height, width: 8 * gauge.height, height: 0.6 * gauge.height };
  const isPoison = ([red, green, blue]: Colour): boolean => green > 140 && green > 1.3 * red && green > 1.6 * blue;
  const isDoom = ([red, green, blue]: Colour): boolean => red > 110 && blue > 110 && green < 0.7 * red;
  const isBar = (colour: Colour): boolean => [isBarColour, isBlue, isPoison, isDoom].some((test) => test(colour));
  const isOutline = ([red, green]: Colour): boolean => red > 50 && red > 1.8 * green;
  return shareOf(coloursIn(picture, along, 8), isBar) > 0.03 || shareOf(coloursIn(picture, gauge), isOutline) > 0.1;
}

async function starsAt(sight: Sight, orb: PictureArea, unit: number): Promise<Guess<number>[]> {
  const star = { x: orb.x - 47 * unit, y: orb.y + 50 * unit, width: 64 * unit, height: 48 * unit };
  if (shareOf(coloursIn(sight.picture, star), isBlue) < 0.2) return [];
  const ink = { ...WHITE_INK, threshold: 175 };
  return (await bestCount(sight, findFigures(sight, star, ink, 14 * unit, 28 * unit), ink, MOST_STARS)).counts;
}

/** Osty has an HP bar too, on the player's side. */
const PET_REACH = 450;
/** How far to the side of its bar an attack may show. */
const ATTACK_REACH = 150;

export async function readFighters(
  sight: Sight,
  lines: readonly TextLine[],
  frame: Frame,
  game: GameId | undefined,
  hp: Gauge | undefined,
): Promise<Fighters> {
  const { unit } = frame;
  const top = frame.y - frame.height / 2;
  const field = lines.filter(({ y }) => y > top + 170 * unit);
  const isOrb = ({ x, y }: PictureArea): boolean => x < leftOf(frame) + 0.17 * frame.width && y > top + 800 * unit;
  const [orb] = await gaugesIn(sight, field.filter(isOrb), true);

  const middle = Math.max(frame.y, top + 540 * unit);
  const band = between(leftOf(frame), middle + 130 * unit, rightOf(frame), middle + 290 * unit);
  const closer = (await findLines(sight, band, 1.1 / unit)).filter((patch) => isOnHealthBar(sight, patch));
  const candidates = [...field, ...(await readLines(sight, closer))].filter((line) => !isOrb(line));
  const bars = (await gaugesIn(sight, candidates, false)).filter((gauge) => isOnHealthBar(sight, gauge));
  bars.sort((a, b) => a.x - b.x);
  const own =
    bars.find(({ x, guesses }) => x < frame.x + 100 * unit && guesses.some(({ value }) => `${value}` === `${hp}`)) ??
    bars.find(({ x }) => x < frame.x - 300 * unit);
  const isAlly = ({ x }: PictureArea): boolean =>
    game !== 1 && own !== undefined && x < frame.x - 60 * unit && x > own.x && x < own.x + PET_REACH * unit;
  const foeBars = bars.filter((bar) => bar !== own && !isAlly(bar));

  const isSurrounded = foeBars.some(({ x }) => x < frame.x - 200 * unit);
  const from = isSurrounded ? leftOf(frame) : frame.x - 200 * unit;
  const sky = between(from, top + 110 * unit, rightOf(frame), middle + 180 * unit);
  const foes: (Foe & { readonly y: number })[] = [];
  for (const bar of foeBars) {
    foes.push({ x: bar.x, y: bar.y, hp: bar.guesses, block: await blockAt(sight, bar, bars, unit), attack: [] });
  }
  for (const { x, y, attack } of await findAttacks(sight, sky, unit)) {
    // The number is left of its icon, which is over the middle of the bar.
    const distance = (foe: Foe): number => Math.abs(foe.x - x - 25 * unit);
    const [nearest] = foes.filter((foe) => foe.y > y + 60 * unit).sort((a, b) => distance(a) - distance(b));
    if (nearest && distance(nearest) < ATTACK_REACH * unit) {
      if (nearest.attack.length === 0) foes[foes.indexOf(nearest)] = { ...nearest, attack };
    } else if (attack[0]!.chance > 0.8 && x > frame.x && y < middle + 100 * unit) {
      foes.push({ x, y: Infinity, hp: [], block: [], attack });
    }
  }
  return {
    energy: orb?.guesses.map(({ value: [now], chance }) => ({ value: now, chance })) ?? [],
    block: own ? await blockAt(sight, own, bars, unit) : [],
    stars: orb && game !== 1 ? await starsAt(sight, orb, unit) : [],
    foes: foes.sort((a, b) => a.x - b.x),
  };
}
