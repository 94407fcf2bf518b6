import { parseMapText } from '../../src/map/map-text.ts';
import { levelGraphReply } from '../../src/replies/level-graph.ts';
import { type Figure, percentile, timeEach } from './measure.ts';

/** A connected graph with four edges a node. Its goal is farther than every other node, so all are settled. */
function graphText(edges: number): string {
  const nodes = edges / 4;
  let state = 1;
  const below = (limit: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const lines = Array.from({ length: edges - 1 }, (_, edge) => {
    const [from, to] = edge < nodes ? [edge + 1, below(edge + 1)] : [below(nodes), below(nodes)];
    return `n${from} -- n${to} ${1 + below(100)}`;
  });
  return [...lines, 'n0 -- goal 1000000'].join('\n');
}

async function answer(text: string) {
  const parsed = parseMapText(text);
  if (parsed.form !== 'graph') throw new Error(`The graph was read as ${parsed.form}.`);
  return levelGraphReply(parsed.graph, { from: 'n0', to: 'goal' }, false);
}

export default async function levelGraph(): Promise<Figure[]> {
  const medianMs = async (edges: number) => percentile(await timeEach(Array(9).fill(graphText(edges)), answer, 3), 0.5);
  const large = await medianMs(100_000);
  const small = await medianMs(10_000);
  return [
    { name: 'Level graph of 100,000 edges, read and answered', value: large, unit: 'ms', atMost: 1000 },
    { name: 'Level graph, 100,000 edges against 10,000', value: large / small, unit: 'times', atMost: 15 },
  ];
}
