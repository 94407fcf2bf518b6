import type { Section } from '../../command-kit/reply.ts';
import type { AllPairs, Distances } from '../../graph/answer.ts';
import { type GraphSearch, pathTo } from '../../graph/dijkstra.ts';
import type { LevelGraph } from '../../graph/level-graph.ts';
import type { Trace } from '../../graph/way.ts';
import { countOf } from '../../input/text.ts';
import { alignedSection, costText, exactCost, firstLines, pathText } from './text.ts';

const MOST_TABLE_NODES = 10;

export interface GraphAnswer {
  readonly headline: string;
  readonly warnings?: readonly string[];
  readonly sections: readonly Section[];
  readonly data: Readonly<Record<string, unknown>>;
  /** The searches behind the queue table. */
  readonly searches: readonly Trace[];
  /** The nodes, and the places of the edges, to draw in red. */
  readonly path?: readonly number[];
  readonly pathEdges?: () => readonly number[];
}

/** A value for each settled node, by its name. With no prototype, a node named `__proto__` is a key like any other. */
function byName<T>(
  nameOf: (node: number) => string,
  { settled, costs }: GraphSearch,
  entry: (cost: number) => T,
): Record<string, T> {
  const entries: Record<string, T> = Object.create(null);
  for (const node of settled) entries[nameOf(node)] = entry(exactCost(costs[node]!));
  return Object.setPrototypeOf(entries, Object.prototype);
}

function distancesData({ nodes }: LevelGraph, found: GraphSearch, direction: 'from' | 'to', name: string) {
  const nameOf = (node: number) => nodes.nameOf(node);
  if (direction === 'from') return { [name]: byName(nameOf, found, (cost) => cost) };
  // As a literal, `{ 999: cost }` would be given room for a thousand entries.
  return byName(nameOf, found, (cost) => JSON.parse(`{${JSON.stringify(name)}:${cost}}`));
}

export function distancesText(graph: LevelGraph, distances: Distances, withData: boolean): GraphAnswer {
  const { direction, node, found, searches } = distances;
  const { nodes } = graph;
  const name = nodes.nameOf(node);
  const others = found.settled.subarray(1);
  const lines = firstLines(others, (other) => {
    const path = pathTo(found, other)!;
    const way = pathText(graph, direction === 'to' ? path.reverse() : path);
    return `${nodes.nameOf(other)}: ${costText(found.costs[other]!)} (${way})`;
  });
  const unreached = new Int32Array(nodes.length)
    .map((_, other) => other)
    .filter((other) => found.costs[other] === Infinity);
  const share = `${others.length} of ${countOf(nodes.length - 1, 'other node')}`;
  return {
    headline: direction === 'from' ? `${name} reaches ${share}.` : `${name} is reached from ${share}.`,
    sections: [
      { title: 'Nearest first', lines },
      {
        title: 'No path',
        lines: unreached.length > 0 ? [firstLines(unreached, (other) => nodes.nameOf(other)).join(', ')] : [],
      },
    ].filter((section) => section.lines.length > 0),
    data: withData ? { distances: distancesData(graph, found, direction, name) } : {},
    searches,
  };
}

export function allPairsText({ nodes }: LevelGraph, { fromEach: searches }: AllPairs, withData: boolean): GraphAnswer {
  const names = Array.from(nodes, ({ name }) => name);
  const costsByName = (found: GraphSearch) =>
    byName(
      (node) => names[node]!,
      found,
      (cost) => cost,
    );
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
    lines: firstLines(Int32Array.from(names.keys()), (node) => {
      const { settled, costs } = searches[node]!;
      const last = settled.at(-1)!;
      const farthest = last === node ? '' : `, farthest ${names[last]} at ${costText(costs[last]!)}`;
      return `${names[node]} reaches ${countOf(settled.length - 1, 'node')}${farthest}`;
    }),
  });
  return {
    headline: `All distances: a path joins ${joined} of ${countOf(nodes.length * (nodes.length - 1), 'ordered pair')}.`,
    sections: [nodes.length <= MOST_TABLE_NODES ? table() : summary()],
    data: withData
      ? { distances: Object.fromEntries(searches.map((found, node) => [names[node], costsByName(found)])) }
      : {},
    searches: [],
  };
}
