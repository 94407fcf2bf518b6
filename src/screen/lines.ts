import { bestText, type Steps } from './ctc.ts';
import type { Typeface } from './lettering.ts';
import { coloursIn, cut, grown, lumaOf, type PictureArea, type Pixels, quantile } from './picture.ts';
import { boundsOf, connectedRegions, placed, tiltOf } from './regions.ts';

/** The two OCR networks, which the edge loads. */
export interface TextNetworks {
  /** For each pixel, the chance that it is in the core of a line. Both sides are multiples of 32. */
  detect(picture: Pixels): Promise<Float32Array>;
  /** The picture is one level line, `LINE_HEIGHT` tall. */
  recognise(picture: Pixels): Promise<Steps>;
}

/** A picture, and the means to read it. */
export interface Sight {
  readonly picture: Pixels;
  readonly networks: TextNetworks;
  readonly typeface: Typeface;
}

export interface TextLine extends PictureArea {
  readonly text: string;
  readonly steps: Steps;
}

const LINE_HEIGHT = 48;
const MOST_LINE_WIDTH = 1200;
/** These two bound the time and memory that any picture can take. */
const MOST_LINES = 140;
const MOST_DETECTED_PIXELS = 1_300_000;
const MOST_TILT = 0.6;

/** Where lines of text are in `area`, which the detector sees enlarged by `zoom`. */
export async function findLines(
  { picture, networks }: Sight,
  area: PictureArea,
  zoom: number,
  prepare = (view: Pixels): Pixels => view,
): Promise<PictureArea[]> {
  if (area.width < 1 || area.height < 1) return [];
  const allowed = Math.min(zoom, Math.sqrt(MOST_DETECTED_PIXELS / (area.width * area.height)));
  const side = (length: number): number => 32 * Math.max(1, Math.min(80, Math.round((length * allowed) / 32)));
  const view = prepare(cut(picture, area, side(area.width), side(area.height)));
  const chances = await networks.detect(view);
  const cores = connectedRegions(
    new Uint8Array(chances.length).map((_, pixel) => Number(chances[pixel]! > 0.3)),
    view.width,
  );
  const isSure = (core: number[]): boolean =>
    core.length >= 16 && core.reduce((sum, pixel) => sum + chances[pixel]!, 0) > 0.5 * core.length;
  return cores
    .filter(isSure)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_LINES)
    .map((core) => {
      const level = boundsOf(core, view.width);
      const tilt = tiltOf(core, view.width);
      const isTilted = level.width > 1.5 * level.height && Math.abs(tilt) > 0.02 && Math.abs(tilt) < MOST_TILT;
      const bounds = isTilted ? boundsOf(core, view.width, tilt) : level;
      // The detector marks each line shrunk by a margin that follows from its area and perimeter.
      const margin = (0.8 * bounds.width * bounds.height) / (bounds.width + bounds.height);
      return placed(grown(bounds, margin), view, area);
    });
}

/** The patch as the recogniser takes it, drawn out by `stretch`. */
export function lineView(picture: Pixels, patch: PictureArea, stretch = 1): Pixels {
  const width = (stretch * LINE_HEIGHT * patch.width) / patch.height;
  return cut(picture, patch, Math.min(MOST_LINE_WIDTH, 8 * Math.max(2, Math.round(width / 8))), LINE_HEIGHT);
}

export async function readLines(sight: Sight, patches: readonly PictureArea[], stretch = 1): Promise<TextLine[]> {
  const lines: TextLine[] = [];
  for (const patch of patches) {
    const steps = await sight.networks.recognise(lineView(sight.picture, patch, stretch));
    lines.push({ ...patch, steps, text: bestText(steps) });
  }
  return lines.filter(({ text }) => text !== '');
}

/** The part of a line from one step up to another. */
export function partOf(line: TextLine, from: number, to: number): TextLine {
  const count = line.steps.chances.length;
  const along = ((from + to) / 2 / count - 0.5) * line.width;
  const steps = { ...line.steps, chances: line.steps.chances.slice(from, to) };
  return {
    ...line,
    x: line.x + along * Math.cos(line.tilt ?? 0),
    y: line.y + along * Math.sin(line.tilt ?? 0),
    width: (line.width * (to - from)) / count,
    steps,
    text: bestText(steps),
  };
}

/** What lies under a reward, a pile or the map stays legible, but is dark. */
export function isDimmed(picture: Pixels, patch: PictureArea): boolean {
  const brightest = coloursIn(picture, patch).map((colour) => Math.max(lumaOf(colour), 0.8 * colour[0]));
  return quantile(brightest, 0.98) < 105;
}

/** Groups what stands side by side, from the top and then from the left. */
export function inRows<T extends PictureArea>(patches: readonly T[], slack = 1): T[][] {
  const rows: T[][] = [];
  for (const patch of patches.toSorted((a, b) => a.y - b.y)) {
    const first = rows.at(-1)?.[0];
    if (first && patch.y - first.y < slack * first.height) rows.at(-1)!.push(patch);
    else rows.push([patch]);
  }
  return rows.map((row) => row.sort((a, b) => a.x - b.x));
}
