import { Graph, layout } from '@dagrejs/dagre';
import { aside, type Box, between, overlap, type Point } from './canvas.ts';

type Size = Pick<Box, 'width' | 'height'>;

/** All the edges between two different nodes. */
export interface Bundle {
  readonly from: number;
  readonly to: number;
  /** The room that their weights need, side by side. */
  readonly width: number;
  readonly onPath: boolean;
}

export interface GraphLayout {
  readonly boxes: readonly Box[];
  /** For each bundle, the points that it passes between its ends: at least one. */
  readonly bends: readonly (readonly Point[])[];
}

/** Clear space round a node, enough for an arrowhead and a weight. */
const CLEARANCE = 90;
/** The sides to try for a positioned graph, smallest first. */
const SPANS = [640, 860, 1150, 1500, 2000];
/** Past this many nodes the picture is scaled down, so empty space costs legibility. */
const MANY_NODES = 20;
const ROOMY = { nodesep: 64, ranksep: 68, edgesep: 14 };
const TIGHT = { nodesep: 36, ranksep: 40, edgesep: 5 };

/** Dagre gets one edge a bundle and no loops: it draws loops badly, and can fail on parallel edges. */
export function layOutInRanks(sizes: readonly Size[], bundles: readonly Bundle[]): GraphLayout {
  const graph = new Graph().setGraph({ ...(sizes.length > MANY_NODES ? TIGHT : ROOMY) });
  for (const [node, size] of sizes.entries()) graph.setNode(`${node}`, { ...size });
  for (const { from, to, width, onPath } of bundles) {
    graph.setEdge(`${from}`, `${to}`, { width, height: 30, labelpos: 'c', weight: onPath ? 4 : 1 });
  }
  if (sizes.length > 0) layout(graph);
  return {
    boxes: sizes.map((size, node) => {
      const { x, y }: Point = graph.node(`${node}`);
      return { x, y, ...size };
    }),
    bends: bundles.map(({ from, to }) => graph.edge(`${from}`, `${to}`).points.slice(1, -1)),
  };
}

/**
 * Nodes at their own positions, with y upward. Where that crowds them, as one distant node does, only their order
 * along each axis is kept. Nodes that share a position have no such layout.
 */
export function layOutByPosition(
  sizes: readonly Size[],
  positions: readonly Point[],
  bundles: readonly Bundle[],
): (GraphLayout & { readonly toScale: boolean }) | undefined {
  const [xs, ys] = [positions.map(({ x }) => x), positions.map(({ y }) => y)];
  const rank = (values: number[], value: number) => new Set(values.filter((other) => other < value)).size;
  const exact = spread(sizes, positions);
  const boxes =
    exact ??
    spread(
      sizes,
      positions.map(({ x, y }) => ({ x: rank(xs, x), y: rank(ys, y) })),
    );
  return boxes && { boxes, bends: bundles.map((bundle) => [bendOf(bundle, boxes)]), toScale: exact !== undefined };
}

function spread(sizes: readonly Size[], positions: readonly Point[]): Box[] | undefined {
  // Halved, so that the distance between the largest numbers is still finite.
  const fromLeast = (values: number[]) => values.map((value) => value / 2 - Math.min(...values) / 2);
  const [xs, ys] = [fromLeast(positions.map(({ x }) => x)), fromLeast(positions.map(({ y }) => y))];
  const extent = Math.max(...xs, ...ys) || 1;
  const crowded = (box: Box, other: Box) =>
    box !== other && overlap({ ...box, width: box.width + CLEARANCE, height: box.height + CLEARANCE }, other) > 0;
  return SPANS.map((span) =>
    sizes.map((size, node) => ({ x: (xs[node]! / extent) * span, y: (-ys[node]! / extent) * span, ...size })),
  ).find((boxes) => !boxes.some((box) => boxes.some((other) => crowded(box, other))));
}

/** A straight edge through a third node would read as two edges, so it bows round it. */
function bendOf({ from, to }: Bundle, boxes: readonly Box[]): Point {
  const [start, end] = [boxes[from]!, boxes[to]!];
  const others = boxes.filter((box) => box !== start && box !== end);
  const bends = [0, 70, -70, 120, -120, 180, -180].map((bow) => aside(between(start, end), start, end, bow));
  const blocked = (bend: Point) =>
    Array.from({ length: 40 }, (_, step) => between(bend, step % 2 ? start : end, step / 40)).some(({ x, y }) =>
      others.some((box) => overlap({ x, y, width: 30, height: 30 }, box) > 0),
    );
  return bends.find((bend) => !blocked(bend)) ?? bends[0]!;
}
