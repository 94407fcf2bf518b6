import { searchGraph } from '../../src/graph/answer.ts';
import { parseMapText } from '../../src/map/map-text.ts';
import { levelGraphReply } from '../../src/replies/graph/reply.ts';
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
  return levelGraphReply(searchGraph(parsed.graph, { from: 'n0', to: 'goal' }), false);
}

export default async function levelGraph(): Promise<Figure[]> {
  const [largeText, smallText] = [graphText(100_000), graphText(10_000)];
  const largeTimes: number[] = [];
  const smallTimes: number[] = [];
  // Ten small graphs to each large one, in turn, so that both sizes meet the same noise and pay for their garbage.
  for (let round = 0; round < 9; round++) {
    const warmUp = round === 0 ? 10 : 0;
    largeTimes.push(...(await timeEach([largeText], answer, warmUp)));
    smallTimes.push((await timeEach(Array(10).fill(smallText), answer, warmUp)).reduce((sum, ms) => sum + ms) / 10);
  }
  const median = (times: number[]) =>
    percentile(
      times.toSorted((a, b) => a - b),
      0.5,
    );
  const [large, small] = [median(largeTimes), median(smallTimes)];
  return [
    { name: 'Level graph of 100,000 edges, read and answered', value: large, unit: 'ms', atMost: 1000 },
    { name: 'Level graph, 100,000 edges against 10,000', value: large / small, unit: 'times', atMost: 15 },
  ];
}
