import { drawLine, type Pen, type Point, type Stroke } from './canvas.ts';
import type { LegendEntry } from './page.ts';
import { COLOURS } from './theme.ts';

/** Strokes laid over one another. Trails differ in weight and dash, so none needs its colour to be told apart. */
export type Trail = readonly [Stroke, ...Stroke[]];

export const LINK: Trail = [{ colour: COLOURS.pencil, width: 3 }];
export const ROUTE: Trail = [{ colour: COLOURS.red, width: 11 }];
export const WALKED: Trail = [{ colour: COLOURS.ink, width: 7.5, dash: [0.1, 10] }];
export const YOURS: Trail = [
  { colour: COLOURS.blue, width: 10 },
  { colour: COLOURS.white, width: 4 },
];
export const ALTERNATIVES: readonly Trail[] = [
  [{ colour: COLOURS.faintRed, width: 6 }],
  [{ colour: COLOURS.faintRed, width: 6, dash: [6, 10] }],
];

export function drawTrail(pen: Pen, points: readonly Point[], trail: Trail): void {
  for (const stroke of trail) drawLine(pen, points, stroke);
}

export function trailLegend(name: string, trail: Trail): LegendEntry {
  const ends = ({ x, y }: Point) => [-20, 21].map((reach) => ({ x: x + reach, y }));
  return { name, sampleWidth: 52, drawSample: (pen, at) => drawTrail(pen, ends(at), trail) };
}
