import { drawBand, drawDisc, drawLine, drawPolygon, type Pen, type Point } from './canvas.ts';
import { drawText, type TextStyle } from './text.ts';
import { COLOURS, PADDING, WIDTH } from './theme.ts';
import { ALTERNATIVES, drawTrail, ROUTE, type Trail, WALKED, YOURS } from './trails.ts';

export interface HpPoint {
  readonly floor: number;
  readonly mean: number;
  readonly low?: number;
  readonly high?: number;
}

export interface HpChart {
  readonly maxHp: number;
  readonly route: readonly HpPoint[];
  readonly alternatives: readonly (readonly HpPoint[])[];
  readonly yours: readonly HpPoint[];
  readonly walked: readonly HpPoint[];
}

export const HP_CHART_HEIGHT = 270;

const HEADING: TextStyle = { size: 25, align: 'left' };
const TICK: TextStyle = { size: 22, colour: COLOURS.softInk };
const [LEFT, RIGHT, ABOVE, BELOW] = [PADDING + 46, WIDTH - PADDING - 10, 58, 44];
const BAND = '#ecc9b4';

/** HP by floor, in the map's own trails, with a band round the route that holds eight runs in ten. */
export function drawHpChart(pen: Pen, { maxHp, route, alternatives, yours, walked }: HpChart, top: number): void {
  const all = [route, yours, walked, ...alternatives].flat();
  const floors = all.map(({ floor }) => floor);
  const [first, last] = [Math.min(...floors), Math.max(...floors)];
  const most = Math.max(maxHp, ...all.map(({ mean }) => mean));
  const base = top + HP_CHART_HEIGHT - BELOW;
  const at = (floor: number, hp: number): Point => ({
    x: LEFT + ((RIGHT - LEFT) * (floor - first)) / Math.max(1, last - first),
    y: base - ((HP_CHART_HEIGHT - ABOVE - BELOW) * hp) / most,
  });
  const line = (points: readonly HpPoint[], trail: Trail): void =>
    drawTrail(
      pen,
      points.map(({ floor, mean }) => at(floor, mean)),
      trail,
    );

  drawBand(pen, top, HP_CHART_HEIGHT, COLOURS.white);
  drawText(pen, 'HP by floor. Eight survivors in ten stay in the band.', { x: PADDING, y: top + 28 }, HEADING);
  const edge = (side: 'low' | 'high'): Point[] => route.map((point) => at(point.floor, point[side] ?? point.mean));
  drawPolygon(pen, [...edge('high'), ...edge('low').reverse()], { fill: BAND });
  for (const hp of [0, Math.round(most / 2), Math.round(most)]) {
    drawLine(pen, [at(first, hp), at(last, hp)], { colour: COLOURS.margin, width: 2 });
    drawText(pen, `${hp}`, { x: LEFT - 12, y: at(first, hp).y }, { ...TICK, align: 'right' });
  }
  const every = Math.ceil((last - first) / 17) || 1;
  for (let floor = first; floor <= last; floor += every)
    drawText(pen, `${floor}`, { x: at(floor, 0).x, y: base + 22 }, TICK);
  for (const [rank, points] of alternatives.entries()) line(points, ALTERNATIVES[rank % ALTERNATIVES.length]!);
  line(yours, YOURS);
  line(route, [{ ...ROUTE[0], width: 7 }]);
  line(walked, WALKED);
  for (const { floor, mean } of walked) drawDisc(pen, at(floor, mean), 6, { fill: COLOURS.ink });
}
