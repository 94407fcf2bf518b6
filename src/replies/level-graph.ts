import type { Picture, Reply, Section } from '../command-kit/reply.ts';
import { estimateFlaw, type IsClosed } from '../graph/dijkstra.ts';
import { findClosed, findNode, findNodes } from '../graph/graph-names.ts';
import { type LevelGraph, levelGraphLines, makeLevelGraph } from '../graph/level-graph.ts';
import { InputError } from '../input/error.ts';
import { countOf, quote } from '../input/text.ts';
import { allDistances, distancesOf, type GraphAnswer } from './level-graph-distances.ts';
import { routeBetween } from './level-graph-route.ts';
import { MAX_LINES, stepsSection, type Trace, withRest } from './level-graph-text.ts';

const MAX_TEXT_LINES = 200;
const MAX_SETTLED = 2_000_000;

export interface GraphQuery {
  readonly from?: string;
  readonly to?: string;
  readonly via?: string;
  readonly avoid?: string;
  readonly path?: string;
  readonly style?: 'dijkstra' | 'astar';
  readonly show?: 'steps' | 'text';
}

/** Answers for one pair, from one node, to one node or all pairs, by which ends the query gives. */
export async function levelGraphReply(
  graph: LevelGraph,
  query: GraphQuery,
  pictures: boolean,
  withData = true,
): Promise<Reply> {
  const { nodes, edges, title, respelled } = graph;
  const yours = findNodes(graph, query.path ?? '');
  const via = findNodes(graph, query.via ?? '');
  const from = query.from ? findNode(graph, query.from) : yours[0];
  const to = query.to ? findNode(graph, query.to) : yours.at(-1);
  const isClosed = findClosed(graph, query.avoid ?? '');
  const isPair = from !== undefined && to !== undefined;
  if (via.length > 0 && !isPair) throw new InputError('via needs both from and to.');

  const whyNotAstar = query.style === 'astar' ? astarObstacle(graph, isPair) : undefined;
  const astar = query.style === 'astar' && !whyNotAstar;
  const maxSteps = query.show === 'steps' ? MAX_LINES : 0;
  const end = from ?? to;
  const answer = isPair
    ? routeBetween(graph, { stops: [from, ...via, to], yours, isClosed, astar, maxSteps, withData })
    : end === undefined
      ? allDistances(graph, isClosed, withData)
      : distancesOf(graph, isClosed, from === undefined ? 'to' : 'from', end, maxSteps, withData);
  const shown = extrasFor(graph, answer, query.show, withData);
  const picture = pictures ? await pictureOf(graph, answer, isClosed) : undefined;

  return {
    headline: answer.headline,
    warnings: [
      whyNotAstar && `${whyNotAstar}, so I used Dijkstra instead of A*.`,
      respelled && `${quote(respelled[0])} and ${quote(respelled[1])} are read as one node.`,
      ...(answer.warnings ?? []),
    ].filter((warning) => warning !== undefined),
    sections: [...answer.sections, ...shown.sections],
    notes: [
      `Level graph${title ? ` ${quote(title)}` : ''}: ${countOf(nodes.length, 'node')}, ` +
        `${countOf(edges.length, 'edge')}. ${astar ? 'A* with the straight-line estimate' : "Dijkstra's algorithm"}.`,
      via.length > 1 && 'The via nodes are visited in the order given.',
      Boolean(query.avoid) && `Avoiding ${quote(query.avoid ?? '')}.`,
      pictures && !picture && 'No picture: a graph this large would be too fine to read.',
    ].filter((note) => note !== false),
    pictures: picture ? [picture] : [],
    data: { ...answer.data, ...shown.data, style: astar ? 'astar' : 'dijkstra' },
    followUps: [],
  };
}

function astarObstacle(graph: LevelGraph, isPair: boolean): string | undefined {
  if (!isPair) return 'A* needs both from and to';
  const flaw = estimateFlaw(graph);
  if (!flaw) return undefined;
  const nameOf = (node: number) => quote(graph.nodes.nameOf(node));
  if ('unplaced' in flaw) return `${nameOf(flaw.unplaced)} has no position`;
  const { from, to } = flaw.shortcut;
  return `The edge from ${nameOf(from)} to ${nameOf(to)} costs less than its length, which makes the estimate unsafe`;
}

/** What `show` adds to the answer. */
function extrasFor(
  graph: LevelGraph,
  { searches }: GraphAnswer,
  show: GraphQuery['show'],
  withData: boolean,
): { sections: Section[]; data?: Reply['data'] } {
  if (show === 'text') {
    const first: string[] = [];
    let count = 0;
    for (const line of levelGraphLines(graph)) {
      count++;
      if (count <= MAX_TEXT_LINES) first.push(line);
    }
    const sections = [{ title: 'As text', lines: withRest(first, count), aligned: true }];
    return { sections, data: withData ? { text: makeLevelGraph(graph) } : {} };
  }
  if (!show) return { sections: [] };
  if (searches.length === 0) return { sections: [{ lines: ['Steps belong to one search: give from, to or both.'] }] };
  const sections = [stepsSection(graph, searches)];
  return { sections, data: withData ? { settled: settledNames(graph, searches) } : {} };
}

/** The searches between via nodes settle the same nodes again and again, so they share one string for each. */
function settledNames({ nodes }: LevelGraph, searches: readonly Trace[]): string[] {
  if (searches.reduce((sum, { settledCount }) => sum + settledCount, 0) > MAX_SETTLED) {
    throw new InputError('Those searches have over two million steps.', { suggestion: 'Leave out show:steps.' });
  }
  const names = Array.from(nodes, ({ name }) => name);
  return searches.flatMap(({ settled = [] }) => Array.from(settled, (node) => names[node]!));
}

async function pictureOf(graph: LevelGraph, answer: GraphAnswer, isClosed: IsClosed): Promise<Picture | undefined> {
  const { drawGraph, MAX_DRAWN_EDGES, MAX_DRAWN_NODES } = await import('../render/graph.ts');
  if (graph.nodes.length > MAX_DRAWN_NODES || graph.edges.length > MAX_DRAWN_EDGES) return undefined;
  const { headline, path = [] } = answer;
  const pathEdges = answer.pathEdges?.() ?? [];
  const edges = Array.from(graph.edges, (edge, place) => {
    const onPath = pathEdges.includes(place);
    const closed = isClosed(edge.from, edge.to) || (!edge.directed && isClosed(edge.to, edge.from));
    return { ...edge, onPath, closed: closed && !onPath };
  });
  const png = await drawGraph({ title: headline, nodes: [...graph.nodes], edges, path });
  return { name: 'graph.png', alt: `The level graph. ${headline}`, png };
}
