import {
  aside,
  type Box,
  between,
  clearest,
  drawBox,
  drawPolygon,
  overlap,
  type Pen,
  type Point,
  smoothed,
  squareAt,
} from './canvas.ts';
import { type Bundle, type GraphLayout, layOutByPosition, layOutInRanks } from './graph-layout.ts';
import { drawPage } from './page.ts';
import { drawTag, drawText, type TextStyle, tagSize, widthOf, wrapText } from './text.ts';
import { COLOURS, PADDING, WIDTH } from './theme.ts';
import { drawTrail, type Trail, trailLegend } from './trails.ts';

/** A larger graph is slow to lay out and too fine to read. */
export const MOST_DRAWN_NODES = 60;
export const MOST_DRAWN_EDGES = 150;

interface Edge {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
  readonly directed: boolean;
  readonly onPath: boolean;
  readonly closed: boolean;
}

/** Edges and the path name nodes by their index. */
export interface GraphPicture {
  readonly title: string;
  readonly nodes: readonly { readonly name: string; readonly position?: Point | undefined }[];
  readonly edges: readonly Edge[];
  readonly path: readonly number[];
}

interface Curve {
  readonly edge: Edge;
  readonly points: readonly Point[];
}

const NAME: TextStyle = { size: 25 };
const NAME_LINE = 29;
const WEIGHT: TextStyle = { size: 22 };
const PATH: Trail = [{ colour: COLOURS.red, width: 8 }];
const OPEN: Trail = [{ colour: COLOURS.softInk, width: 2.5 }];
const CLOSED: Trail = [{ colour: COLOURS.pencil, width: 3, dash: [5, 9] }];
const MOST_ZOOM = 2.5;
const MOST_BODY_HEIGHT = 1600;

/** A level graph with its path, as a PNG. */
export function drawGraph({ title, nodes, edges, path }: GraphPicture): Promise<Uint8Array> {
  const names = nodes.map(({ name }) => wrapText(name, 170, 2, NAME));
  const sizes = names.map((lines) => ({
    width: Math.max(56, ...lines.map((line) => widthOf(line, NAME) + 28)),
    height: Math.max(56, lines.length * NAME_LINE + 18),
  }));
  const groups = groupByEnds(edges.filter(({ from, to }) => from !== to));
  const bundles = groups.map(bundleOf);
  const positions = nodes.flatMap(({ position }) => position ?? []);
  const positioned = positions.length > 0 && positions.length === nodes.length;
  const placed = positioned ? layOutByPosition(sizes, positions, bundles) : undefined;
  const { boxes, bends }: GraphLayout = placed ?? layOutInRanks(sizes, bundles);
  const curves = [
    ...groups.flatMap((group, index) => fanOut(group, bends[index]!, boxes)),
    ...groupByEnds(edges.filter(({ from, to }) => from === to)).flatMap((group) => loops(group, boxes)),
  ].sort((a, b) => Number(a.edge.onPath) - Number(b.edge.onPath));
  const weights = placeWeights(curves, boxes);

  const bounds = boundsOf([
    ...boxes,
    ...weights,
    ...curves.flatMap(({ points }) => points.map((at) => squareAt(at, 8))),
  ]);
  const scale = Math.min(1.3, (WIDTH - 2 * PADDING) / bounds.width, MOST_BODY_HEIGHT / bounds.height);
  const bodyHeight = bounds.height * scale + 2 * PADDING;
  return drawPage({
    title,
    subtitle: positioned && !placed?.toScale ? 'Not to scale' : '',
    legend: [
      [
        ...(edges.some(({ onPath }) => onPath) ? [trailLegend('path', PATH)] : []),
        ...(edges.some(({ closed }) => closed) ? [trailLegend('closed', CLOSED)] : []),
      ],
    ],
    bodyHeight,
    zoom: Math.min(MOST_ZOOM, Math.max(1, 0.7 / scale)),
    drawBody(pen) {
      pen.translate(WIDTH / 2, bodyHeight / 2);
      pen.scale(scale, scale);
      pen.translate(-bounds.x, -bounds.y);
      for (const curve of curves) drawEdge(pen, curve, boxes[curve.edge.to]!);
      for (const [index, { edge }] of curves.entries()) drawWeight(pen, edge, weights[index]!);
      for (const [node, box] of boxes.entries()) drawNode(pen, names[node]!, box, path.indexOf(node), path.length);
    },
  });
}

function groupByEnds(edges: readonly Edge[]): Edge[][] {
  const groups = new Map<string, Edge[]>();
  for (const edge of edges) {
    const ends = [edge.from, edge.to].sort().join();
    groups.set(ends, [...(groups.get(ends) ?? []), edge]);
  }
  return [...groups.values()];
}

function weightText({ weight }: Edge): string {
  const rounded = Number(weight.toPrecision(7));
  return `${rounded === weight ? '' : '≈'}${Math.abs(rounded) < 1e9 ? rounded : rounded.toExponential()}`;
}

const laneWidth = (group: readonly Edge[]) =>
  Math.max(...group.map((edge) => tagSize(weightText(edge), WEIGHT).width)) + 14;

function bundleOf(group: readonly Edge[]): Bundle {
  const { from, to } = group[0]!;
  return { from, to, width: laneWidth(group) * group.length, onPath: group.some(({ onPath }) => onPath) };
}

/** The edges of one bundle, side by side. */
function fanOut(group: readonly Edge[], bends: readonly Point[], boxes: readonly Box[]): Curve[] {
  const { from, to } = group[0]!;
  const [start, end, pitch] = [boxes[from]!, boxes[to]!, laneWidth(group) * 1.3];
  return group.map((edge, lane) => {
    const shifted = bends.map((bend) => aside(bend, start, end, (lane - (group.length - 1) / 2) * pitch));
    const points = smoothed([start, ...shifted, end]);
    return { edge, points: edge.from === from ? points : points.toReversed() };
  });
}

/** A node's loops, nested round its top right corner, where level and upright edges do not run. */
function loops(group: readonly Edge[], boxes: readonly Box[]): Curve[] {
  const box = boxes[group[0]!.from]!;
  const [x, y, pitch] = [box.x + box.width / 2, box.y - box.height / 2, laneWidth(group)];
  return group.map((edge, lane) => {
    const [right, top] = [x + 42 + lane * pitch, y - 42 - lane * 36];
    const corners = [
      { x: x - 18, y: y + 8 },
      { x: x - 18, y: top },
      { x: right, y: top },
      { x: right, y: y + 18 },
      { x: x - 8, y: y + 18 },
    ];
    return { edge, points: smoothed(corners) };
  });
}

/** Each weight sits on its edge, as near the middle as is clear. The path's, which come last, choose first. */
function placeWeights(curves: readonly Curve[], boxes: readonly Box[]): Box[] {
  const taken = boxes.map((box) => ({ ...box, width: box.width + 30, height: box.height + 30 }));
  for (const { edge, points } of curves.toReversed()) {
    const size = tagSize(weightText(edge), WEIGHT);
    const places = [0.5, 0.42, 0.58, 0.35, 0.65, 0.28, 0.72].map((share) => {
      const { x, y } = points[Math.floor(points.length * share)]!;
      return { x, y, ...size };
    });
    taken.push(clearest(places, taken));
  }
  return taken.slice(boxes.length).reverse();
}

function boundsOf(boxes: readonly Box[]): Box {
  const first = boxes[0] ?? squareAt({ x: 0, y: 0 }, 1);
  let [left, right, top, bottom] = [first.x, first.x + 1, first.y, first.y + 1];
  for (const { x, y, width, height } of boxes) {
    [left, right] = [Math.min(left, x - width / 2), Math.max(right, x + width / 2)];
    [top, bottom] = [Math.min(top, y - height / 2), Math.max(bottom, y + height / 2)];
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

function trailOf({ onPath, closed }: Edge): Trail {
  if (onPath) return PATH;
  return closed ? CLOSED : OPEN;
}

function drawEdge(pen: Pen, { edge, points }: Curve, target: Box): void {
  const trail = trailOf(edge);
  const last = points.findLastIndex((point) => overlap(squareAt(point, 4), target) === 0);
  if (!edge.directed || last < 0) {
    drawTrail(pen, points, trail);
    return;
  }
  let [tip, inside] = [points[last]!, points[last + 1]!];
  for (let halving = 0; halving < 8; halving++) {
    const middle = between(tip, inside);
    if (overlap(squareAt(middle, 4), target) > 0) inside = middle;
    else tip = middle;
  }
  const length = 13 + trail[0].width * 1.4;
  const distance = ({ x, y }: Point) => Math.hypot(x - tip.x, y - tip.y);
  const behind = Math.max(
    0,
    points.findLastIndex((point, index) => index <= last && distance(point) >= length),
  );
  const base = between(tip, points[behind]!, length / distance(points[behind]!));
  drawTrail(pen, [...points.slice(0, behind + 1), base], trail);
  const barbs = [-0.48, 0.48].map((side) => aside(base, base, tip, side * length));
  drawPolygon(pen, [tip, ...barbs], { fill: trail[0].colour });
}

function drawWeight(pen: Pen, edge: Edge, at: Point): void {
  const style = { ...WEIGHT, colour: edge.onPath ? COLOURS.ink : COLOURS.softInk };
  const plate = edge.onPath
    ? { fill: COLOURS.white, outline: { colour: COLOURS.red, width: 2.5 } }
    : { fill: COLOURS.paper };
  drawTag(pen, weightText(edge), at, style, plate);
}

/** Nodes on the path are filled, and its two ends have a heavy rim. `step` is -1 off the path. */
function drawNode(pen: Pen, lines: readonly string[], box: Box, step: number, steps: number): void {
  const onPath = step >= 0;
  const isEnd = onPath && (step === 0 || step === steps - 1);
  const outline = onPath && !isEnd ? undefined : { colour: COLOURS.ink, width: isEnd ? 5 : 2.5 };
  drawBox(pen, box, 16, { fill: onPath ? COLOURS.red : COLOURS.white, outline });
  for (const [line, text] of lines.entries()) {
    const y = box.y + (line - (lines.length - 1) / 2) * NAME_LINE;
    drawText(pen, text, { x: box.x, y }, { ...NAME, colour: onPath ? COLOURS.white : COLOURS.ink });
  }
}
