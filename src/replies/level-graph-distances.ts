import type { Section } from '../command/reply.ts';
import { InputError } from '../input/error.ts';
import { countOf } from '../input/text.ts';
import { exitsOf, type IsClosed, pathTo, type Search, search } from '../map/dijkstra.ts';
import type { LevelGraph } from '../map/level-graph.ts';
import { alignedSection, costText, exactCost, firstLines, pathText } from './level-graph-text.ts';

const MAX_ALL_PAIRS_NODES = 1000;
const MAX_ALL_PAIRS_WORK = 50_000_000;
const MAX_TABLE_NODES = 10;

export interface GraphAnswer {
  readonly headline: string;
  readonly warnings?: readonly string[];
  readonly sections: readonly Section[];
  readonly data: Readonly<Record<string, unknown>>;
  /** The searches behind the queue table. */
  readonly searches: readonly Search[];
  /** The nodes, and the places of the edges, to draw in red. */
  readonly path?: readonly number[];
  readonly pathEdges?: readonly number[];
}

/** `Object.fromEntries` defines its keys, so a node named `__proto__` is a key like any other. */
function costsByName({ nodes }: LevelGraph, { settled, costs }: Search): Record<string, number> {
  return Object.fromEntries(settled.map((node) => [nodes[node]!.name, exactCost(costs[node]!)]));
}

/** The distances from one node, or to it. */
export function distancesOf(
  graph: LevelGraph,
  isClosed: IsClosed,
  direction: 'from' | 'to',
  node: number,
  maxSteps: number,
): GraphAnswer {
  const { nodes } = graph;
  const { name } = nodes[node]!;
  const found = search(exitsOf(graph, isClosed, direction === 'to'), node, { maxSteps });
  const others = found.settled.slice(1);
  const lines = firstLines(others, (other) => {
    const path = pathTo(found, other)!;
    const way = pathText(graph, direction === 'to' ? path.reverse() : path);
    return `${nodes[other]!.name}: ${costText(found.costs[other]!)} (${way})`;
  });
  const unreached = nodes.filter((_, other) => found.costs[other] === Infinity);
  const share = `${others.length} of ${countOf(nodes.length - 1, 'other node')}`;
  const costs = costsByName(graph, found);
  const distances =
    direction === 'from'
      ? { [name]: costs }
      : Object.fromEntries(Object.entries(costs).map(([other, cost]) => [other, { [name]: cost }]));
  return {
    headline: direction === 'from' ? `${name} reaches ${share}.` : `${name} is reached from ${share}.`,
    sections: [
      { title: 'Nearest first', lines },
      { title: 'No path', lines: unreached.length > 0 ? [firstLines(unreached, (n) => n.name).join(', ')] : [] },
    ].filter((section) => section.lines.length > 0),
    data: { distances },
    searches: [found],
  };
}

export function allDistances(graph: LevelGraph, isClosed: IsClosed): GraphAnswer {
  const { nodes, edges } = graph;
  if (nodes.length > MAX_ALL_PAIRS_NODES || nodes.length * edges.length > MAX_ALL_PAIRS_WORK) {
    throw new InputError(
      `All pairs are limited to ${MAX_ALL_PAIRS_NODES} nodes, and to ${MAX_ALL_PAIRS_WORK / 1e6} million for nodes ` +
        `times edges. This graph has ${countOf(nodes.length, 'node')} and ${countOf(edges.length, 'edge')}.`,
      { suggestion: 'Give from, to or both.' },
    );
  }
  const exits = exitsOf(graph, isClosed);
  const searches = nodes.map((_, node) => search(exits, node));
  const names = nodes.map(({ name }) => name);
  const joined = searches.reduce((sum, { settled }) => sum + settled.length - 1, 0);
  const table = () =>
    alignedSection('From each row to each column', [
      ['', ...names],
      ...searches.map(({ costs }, node) => [
        names[node]!,
        ...Array.from(costs, (cost) => (cost === Infinity ? '-' : costText(cost))),
      ]),
    ]);
  const summary = () => ({
    title: 'Too many for a table: give from or to for the distances of one node',
    lines: firstLines([...searches.entries()], ([node, { settled, costs }]) => {
      const last = settled.at(-1)!;
      const farthest = last === node ? '' : `, farthest ${names[last]} at ${costText(costs[last]!)}`;
      return `${names[node]} reaches ${countOf(settled.length - 1, 'node')}${farthest}`;
    }),
  });
  return {
    headline: `All distances: a path joins ${joined} of ${countOf(nodes.length * (nodes.length - 1), 'ordered pair')}.`,
    sections: [nodes.length <= MAX_TABLE_NODES ? table() : summary()],
    data: { distances: Object.fromEntries(searches.map((found, node) => [names[node], costsByName(graph, found)])) },
    searches: [],
  };
}
