import type { Picture, Reply, Section } from '../../command-kit/reply.ts';
import type { GraphQuery, GraphResult } from '../../graph/answer.ts';
import type { IsClosed } from '../../graph/dijkstra.ts';
import { type LevelGraph, levelGraphLines, makeLevelGraph } from '../../graph/level-graph.ts';
import type { Trace } from '../../graph/way.ts';
import { InputError } from '../../input/error.ts';
import { countOf, quote } from '../../input/text.ts';
import { allPairsText, distancesText, type GraphAnswer } from './distances.ts';
import { wayText } from './route.ts';
import { stepsSection, withRest } from './text.ts';

const MOST_TEXT_LINES = 200;
const MOST_SETTLED = 2_000_000;

function inWords({ graph, answer, withData }: GraphResult): GraphAnswer {
  if (answer.kind === 'way') return wayText(graph, answer, withData);
  if (answer.kind === 'distances') return distancesText(graph, answer, withData);
  return allPairsText(graph, answer, withData);
}

export async function levelGraphReply(result: GraphResult, pictures: boolean): Promise<Reply> {
  const { graph, query, isClosed, astar, withData } = result;
  const { nodes, edges, title, respelled } = graph;
  const whyNotAstar = obstacleText(result);
  const answer = inWords(result);
  const vias = result.answer.kind === 'way' ? result.answer.stops.length - 2 : 0;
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
      vias > 1 && 'The via nodes are visited in the order given.',
      Boolean(query.avoid) && `Avoiding ${quote(query.avoid ?? '')}.`,
      pictures && !picture && 'No picture: a graph this large would be too fine to read.',
    ].filter((note) => note !== false),
    pictures: picture ? [picture] : [],
    data: { ...answer.data, ...shown.data, style: astar ? 'astar' : 'dijkstra' },
    followUps: [],
  };
}

function obstacleText({ graph, obstacle: flaw }: GraphResult): string | undefined {
  if (!flaw) return undefined;
  if (flaw === 'no pair') return 'A* needs both from and to';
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
      if (count <= MOST_TEXT_LINES) first.push(line);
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
  if (searches.reduce((sum, { settledCount }) => sum + settledCount, 0) > MOST_SETTLED) {
    throw new InputError('Those searches have over two million steps.', { suggestion: 'Leave out show:steps.' });
  }
  const names = Array.from(nodes, ({ name }) => name);
  return searches.flatMap(({ settled = [] }) => Array.from(settled, (node) => names[node]!));
}

async function pictureOf(graph: LevelGraph, answer: GraphAnswer, isClosed: IsClosed): Promise<Picture | undefined> {
  const { drawGraph, MOST_DRAWN_EDGES, MOST_DRAWN_NODES } = await import('../../render/graph.ts');
  if (graph.nodes.length > MOST_DRAWN_NODES || graph.edges.length > MOST_DRAWN_EDGES) return undefined;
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
