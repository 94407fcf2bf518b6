// The games write in Kreon, an open font. Laying its letters over a line tells F from E and Q from 0, which the
// recogniser confuses at small sizes.
import { colourAt, cut, grown, type PictureArea, type Pixels, quantile } from './picture.ts';

/** Each sign drawn white on black in its own cell, whose width is its advance. */
export type Typeface = ReadonlyMap<string, Pixels>;

/** A cell's height, and where its baseline is, in heights of a capital. */
export const CELL = { height: 1.6, baseline: 1.25 } as const;

const VIEW_HEIGHT = 32;
const MOST_VIEW_WIDTH = 640;
/** Wider than a stroke, at the view's size. */
const GROUND_REACH = 3;

interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
}

/** How the line is set. */
interface Setting {
  readonly capital: number;
  readonly baseline: number;
  readonly blur: number;
  readonly ink: number;
}

function planeOf(picture: Pixels): Plane {
  const { width, height } = picture;
  return { width, height, values: new Float32Array(width * height).map((_, at) => Math.min(...colourAt(picture, at))) };
}

/** Applies `combine` to each pixel's neighbours along its row, and then along its column. */
function filtered(plane: Plane, reach: number, combine: (near: number[]) => number): Plane {
  const { width, height } = plane;
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const within = (at: number, size: number): number => Math.max(0, Math.min(size - 1, at));
  const across = plane.values.map((_, at) =>
    combine(offsets.map((by) => plane.values[at - (at % width) + within((at % width) + by, width)]!)),
  );
  const values = across.map((_, at) =>
    combine(offsets.map((by) => across[within(Math.floor(at / width) + by, height) * width + (at % width)]!)),
  );
  return { width, height, values };
}

/** A top-hat filter, which keeps thin light strokes and drops the scenery behind them. */
function strokesOf(plane: Plane): Plane {
  const eroded = filtered(plane, GROUND_REACH, (near) => Math.min(...near));
  const ground = filtered(eroded, GROUND_REACH, (near) => Math.max(...near));
  const lifted = plane.values.map((value, at) => value - ground.values[at]!);
  const noise = quantile([...lifted], 0.4);
  return { ...plane, values: lifted.map((value) => value - noise) };
}

function templateOf(cell: Pixels, { capital, baseline, blur }: Setting): Plane {
  const scale = cell.height / CELL.height / capital;
  const y = (CELL.baseline * capital + VIEW_HEIGHT / 2 - baseline) * scale;
  const patch = { x: cell.width / 2, y, width: cell.width, height: VIEW_HEIGHT * scale };
  const sharp = planeOf(cut(cell, patch, cell.width / scale, VIEW_HEIGHT));
  const soften = ([before, here, after]: number[]): number => here! + blur * (before! + after! - 2 * here!);
  return filtered(filtered(sharp, 1, soften), 1, soften);
}

/** For each place along the line, how much squared error the template takes away there. */
function gainsOf(line: Plane, template: Plane, ink: number): Float32Array {
  const gains = new Float32Array(line.width);
  for (const [at, cover] of template.values.entries()) {
    const drawn = (ink * cover) / 255;
    if (cover < 4) continue;
    const column = at % template.width;
    const start = Math.floor(at / template.width) * line.width + column;
    for (let x = 0; x + column < line.width; x++) gains[x]! += drawn * (2 * line.values[start + x]! - drawn);
  }
  return gains;
}

/** The games round and kern each advance. */
const SLACKS = [-2, -1, 0, 1, 2];

/** Gives the squared error that a text takes away, with its letters placed by dynamic programming. */
function fitter(line: Plane, typeface: Typeface, setting: Setting): (text: string) => number {
  const known = new Map<string, { readonly advance: number; readonly gains: Float32Array }>();
  function placesOf(sign: string): { readonly advance: number; readonly gains: Float32Array } {
    if (!known.has(sign)) {
      const template = templateOf(typeface.get(sign)!, setting);
      known.set(sign, { advance: template.width, gains: gainsOf(line, template, setting.ink) });
    }
    return known.get(sign)!;
  }
  return (text) => {
    let bestTo = new Float32Array(line.width);
    for (const sign of text) {
      const { advance, gains } = placesOf(sign);
      const before = bestTo;
      bestTo = before.map((_, end) => {
        const start = end - advance;
        if (start < 0) return -Infinity;
        return gains[start]! + Math.max(...SLACKS.map((slack) => before[start + slack] ?? -Infinity));
      });
    }
    return Math.max(...bestTo);
  };
}

/** Coordinate ascent. */
function bestSetting(line: Plane, typeface: Typeface, text: string): Setting {
  let best: Setting = { capital: 17, baseline: 24, blur: 0.15, ink: quantile([...line.values], 0.985) };
  let bestGain = fitter(line, typeface, best)(text);
  function vary(field: keyof Setting, changes: readonly number[], from = best): void {
    for (const change of changes) {
      // The capitals grow about their middle.
      const baseline = from.baseline + (field === 'capital' ? change / 2 : 0);
      const setting = { ...from, baseline, [field]: from[field] + change };
      const gain = fitter(line, typeface, setting)(text);
      if (gain > bestGain) [best, bestGain] = [setting, gain];
    }
  }
  const first = best;
  for (const baseline of [20, 22, 24, 26]) vary('capital', [-4, -2, 0, 2, 4, 6], { ...first, baseline });
  for (const step of [1, 0.4]) {
    vary('baseline', [-step, step]);
    vary('capital', [-step, step]);
    vary('blur', [-0.12 * step, 0.12 * step]);
    vary('ink', [-0.2 * step * best.ink, 0.2 * step * best.ink]);
  }
  return best;
}

/** For each text, the share of the line's ink that it leaves unexplained. The first text should be nearly right. */
export function misfitsOf(picture: Pixels, patch: PictureArea, typeface: Typeface, texts: readonly string[]): number[] {
  const wider = grown(patch, 0.3 * patch.height, 0.05 * patch.height);
  const width = Math.min(MOST_VIEW_WIDTH, (VIEW_HEIGHT * wider.width) / wider.height);
  const line = strokesOf(planeOf(cut(picture, wider, width, VIEW_HEIGHT)));
  const setting = bestSetting(line, typeface, texts[0]!);
  // The lines above and below reach into the view.
  const isOnLine = (at: number): boolean =>
    Math.abs(at / line.width - setting.baseline + 0.4 * setting.capital) < 0.7 * setting.capital;
  const energy = line.values.reduce((sum, value, at) => sum + (isOnLine(at) ? value ** 2 : 0), 1);
  return texts.map(fitter(line, typeface, setting)).map((gain) => 1 - gain / energy);
}
