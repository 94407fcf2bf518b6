// The searches behind a question about a level graph.
import { InputError } from '../input/error.ts';
import { countOf } from '../input/text.ts';
import { estimateFlaw, exitsOf, type GraphSearch, type IsClosed, search } from './dijkstra.ts';
import { findClosed, findNode, findNodes } from './graph-names.ts';
import type { LevelGraph } from './level-graph.ts';
import { routeBetween, type Trace, traceOf, type Way } from './way.ts';

/** The rows of the queue table. */
const MOST_STEPS = 25;
const MOST_ALL_PAIRS_NODES = 1000;
const MOST_ALL_PAIRS_WORK = 50_000_000;

export interface GraphQuery {
  readonly from?: string;
  readonly to?: string;
  readonly via?: string;
  readonly avoid?: string;
  readonly path?: string;
  readonly style?: 'dijkstra' | 'astar';
  readonly show?: 'steps' | 'text';
}

/** The distances from one node, or to it. */
export interface Distances {
  readonly kind: 'distances';
  readonly direction: 'from' | 'to';
  readonly node: number;
  readonly found: GraphSearch;
  readonly searches: readonly Trace[];
}

export interface AllPairs {
  readonly kind: 'all pairs';
  readonly fromEach: readonly GraphSearch[];
}

export interface GraphResult {
  readonly graph: LevelGraph;
  readonly query: GraphQuery;
  readonly isClosed: IsClosed;
  readonly astar: boolean;
  /** Why A* was asked for and not used. */
  readonly obstacle?: 'no pair' | ReturnType<typeof estimateFlaw>;
  /** Somebody will read the result as data, so it holds every settled node. */
  readonly withData: boolean;
  readonly answer: Way | Distances | AllPairs;
}

function allPairs(graph: LevelGraph, isClosed: IsClosed): AllPairs {
  const { nodes, edges } = graph;
  if (nodes.length > MOST_ALL_PAIRS_NODES || nodes.length * edges.length > MOST_ALL_PAIRS_WORK) {
    throw new InputError(
      `All pairs are limited to ${MOST_ALL_PAIRS_NODES} nodes, and to ${MOST_ALL_PAIRS_WORK / 1e6} million for nodes ` +
        `times edges. This graph has ${countOf(nodes.length, 'node')} and ${countOf(edges.length, 'edge')}.`,
      { suggestion: 'Give from, to or both.' },
    );
  }
  const exits = exitsOf(graph, isClosed);
  return { kind: 'all pairs', fromEach: Array.from({ length: nodes.length }, (_, node) => search(exits, node)) };
}

/** Answers for one pair, from one node, to one node or all pairs, by which ends the query gives. */
export function searchGraph(graph: LevelGraph, query: GraphQuery, withData = true): GraphResult {
  const yours = findNodes(graph, query.path ?? '');
  const via = findNodes(graph, query.via ?? '');
  const from = query.from ? findNode(graph, query.from) : yours[0];
  const to = query.to ? findNode(graph, query.to) : yours.at(-1);
  const isClosed = findClosed(graph, query.avoid ?? '');
  const wantsAstar = query.style === 'astar';
  const maxSteps = query.show === 'steps' ? MOST_STEPS : 0;
  const asked = { graph, query, isClosed, withData };
  if (from !== undefined && to !== undefined) {
    const obstacle = wantsAstar ? estimateFlaw(graph) : undefined;
    const astar = wantsAstar && !obstacle;
    const answer = routeBetween(graph, { stops: [from, ...via, to], yours, isClosed, astar, maxSteps, withData });
    return { ...asked, astar, obstacle, answer };
  }
  if (via.length > 0) throw new InputError('via needs both from and to.');

  const byDijkstra = { ...asked, astar: false, obstacle: wantsAstar ? ('no pair' as const) : undefined };
  const node = from ?? to;
  if (node === undefined) return { ...byDijkstra, answer: allPairs(graph, isClosed) };
  const direction = from === undefined ? 'to' : 'from';
  const found = search(exitsOf(graph, isClosed, direction === 'to'), node, { maxSteps });
  return { ...byDijkstra, answer: { kind: 'distances', direction, node, found, searches: [traceOf(found, withData)] } };
}
