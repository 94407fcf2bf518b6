// The detector misses a lone digit, and takes an icon beside a number for one more. So numbers are found by their ink.
import { agreedTexts, BLANK, type Guess, narrowed, type Steps } from './ctc.ts';
import { lineView, type Sight } from './lines.ts';
import {
  between,
  type Colour,
  colourAt,
  cut,
  grown,
  leftOf,
  lumaOf,
  type PictureArea,
  type Pixels,
  rightOf,
  stretched,
} from './picture.ts';
import { boundsOf, connectedRegions, placed } from './regions.ts';

/** Signs side by side that may be a number. */
export interface Figure extends PictureArea {
  readonly colour: Colour;
}

export interface Ink {
  lightness(colour: Colour): number;
  readonly threshold: number;
}

export const ANY_WARM_INK: Ink = { lightness: ([red]) => red, threshold: 140 };
export const WHITE_INK: Ink = { lightness: (colour) => Math.min(colour[0], colour[1], colour[2]), threshold: 150 };

/** The height at which the tallest wanted digit is looked at. */
const DIGIT_PIXELS = 32;
const MOST_FIGURES = 300;

const topOf = ({ y, height }: PictureArea): number => y - height / 2;
const bottomOf = ({ y, height }: PictureArea): number => y + height / 2;

const tintOf = ({ colour: [red, , blue] }: Figure): number => blue / red;

function follows(before: Figure, after: Figure): boolean {
  const { height } = before;
  const sharesBaseline = Math.abs(bottomOf(before) - bottomOf(after)) < 0.16 * height;
  const isAlike = after.height < 1.16 * height && Math.abs(tintOf(before) - tintOf(after)) < 0.15;
  return sharesBaseline && isAlike && leftOf(after) - rightOf(before) < 0.42 * height;
}

function joined(first: Figure, next: Figure): Figure {
  const top = Math.min(topOf(first), topOf(next));
  const bottom = Math.max(bottomOf(first), bottomOf(next));
  return { ...between(leftOf(first), top, Math.max(rightOf(first), rightOf(next)), bottom), colour: first.colour };
}

/** From the left. */
export function findFigures({ picture }: Sight, area: PictureArea, ink: Ink, least: number, most: number): Figure[] {
  const zoom = DIGIT_PIXELS / most;
  const view = cut(picture, area, area.width * zoom, area.height * zoom);
  const inked = new Uint8Array(view.width * view.height).map((_, pixel) =>
    Number(ink.lightness(colourAt(view, pixel)) > ink.threshold),
  );
  const marks = connectedRegions(inked, view.width)
    .filter((region) => region.length > 12)
    .map((region) => {
      const mean = (channel: number): number =>
        region.reduce((sum, pixel) => sum + view.data[4 * pixel + channel]!, 0) / region.length;
      const colour: Colour = [mean(0), mean(1), mean(2)];
      return { ...placed(boundsOf(region, view.width), view, area), colour };
    });
  // The x of 3x3 is shorter than a digit.
  const signs = marks.filter(({ width, height }) => height > 0.55 * least && height <= most && width < 3 * height);
  const figures: Figure[] = [];
  for (const sign of signs.slice(0, 10 * MOST_FIGURES).sort((a, b) => leftOf(a) - leftOf(b))) {
    const at = figures.findLastIndex((figure) => follows(figure, sign));
    if (at >= 0) figures[at] = joined(figures[at]!, sign);
    else if (sign.height >= least) figures.push(sign);
  }
  return figures.slice(0, MOST_FIGURES);
}

const LOOK_ALIKES: Readonly<Record<string, string>> = { O: '0', o: '0', l: '1', I: '1', X: 'x', ' ': BLANK };

export function asNumerals(steps: Steps): Steps {
  return narrowed(steps, '0123456789/x', (sign) => LOOK_ALIKES[sign] ?? sign);
}

const MARGIN = 12;

/** The recogniser needs room at the ends, where the picture may have an icon. So this adds plain ground. */
function withMargins(view: Pixels): Pixels {
  const edge = [...Array(view.height).keys()].flatMap((row) => [row * view.width, (row + 1) * view.width - 1]);
  const colours = edge.map((pixel) => colourAt(view, pixel)).sort((a, b) => lumaOf(a) - lumaOf(b));
  const width = view.width + 2 * MARGIN;
  const data = new Uint8ClampedArray(4 * width * view.height);
  for (let pixel = 0; pixel < width * view.height; pixel++) data.set(colours[view.height]!, 4 * pixel);
  for (let row = 0; row < view.height; row++) {
    data.set(view.data.subarray(4 * row * view.width, 4 * (row + 1) * view.width), 4 * (row * width + MARGIN));
  }
  return { width, height: view.height, data };
}

/** The texts of this form that the figure may be. Their chances sum to little if it is no number. */
export async function readFigure(sight: Sight, figure: PictureArea, ink: Ink, form: RegExp): Promise<Guess<string>[]> {
  const patch = grown(figure, 0.14 * figure.height, 0.28 * figure.height);
  const plain = lineView(sight.picture, patch, 1.1);
  const views = [plain, stretched(lineView(sight.picture, patch, 1.3), ink.lightness)].map(withMargins);
  const readings: Steps[] = [];
  for (const view of views) readings.push(asNumerals(await sight.networks.recognise(view)));
  return agreedTexts(readings).filter(({ value }) => form.test(value));
}

/** Below this, a figure is taken for a bit of an icon. */
export const LEAST_FIGURE_CHANCE = 0.3;

/** Empty if it is no number in this range. */
async function readCount(sight: Sight, figure: PictureArea, ink: Ink, most: number): Promise<Guess<number>[]> {
  const texts = await readFigure(sight, figure, ink, /^(0|[1-9]\d*)$/);
  const counts = texts.map(({ value, chance }) => ({ value: Number(value), chance }));
  const possible = counts.filter(({ value }) => value <= most);
  return (possible[0]?.chance ?? 0) >= LEAST_FIGURE_CHANCE ? possible : [];
}

/** The first figure that is plainly a number, or else the one that reads best. */
export async function bestCount(
  sight: Sight,
  figures: readonly Figure[],
  ink: Ink,
  most: number,
): Promise<{ readonly figure?: Figure; readonly counts: Guess<number>[] }> {
  let best: { figure?: Figure; counts: Guess<number>[] } = { counts: [] };
  for (const figure of figures.slice(0, 4)) {
    const counts = await readCount(sight, figure, ink, most);
    if ((counts[0]?.chance ?? 0) > (best.counts[0]?.chance ?? 0)) best = { figure, counts };
    if ((counts[0]?.chance ?? 0) > 0.85) break;
  }
  return best;
}
