import { type Exits, edgeBetween, exitsOf, type IsClosed, pathTo, search, straightLineTo } from '../graph/dijkstra.ts';
import type { LevelGraph } from '../graph/level-graph.ts';
import { InputError } from '../input/error.ts';
import { quote } from '../input/text.ts';
import type { GraphAnswer } from './level-graph-distances.ts';
import { costText, exactCost, pathText, type Trace, traceOf } from './level-graph-text.ts';

const MAX_VIA = 20;
/** Twice the length of the longest graph. */
const MAX_PATH_NODES = 1_000_001;

const tooLong = () =>
  new InputError('That path has over a million steps.', { suggestion: 'Ask for it in parts, with fewer via nodes.' });

interface RouteQuestion {
  /** The start, the `via` nodes in order, and the goal. */
  readonly stops: readonly number[];
  readonly yours: readonly number[];
  readonly isClosed: IsClosed;
  readonly astar: boolean;
  readonly maxSteps: number;
  readonly withData: boolean;
}

const edgesAlong = (exits: Exits, path: readonly number[]) =>
  path.slice(1).map((node, step) => edgeBetween(exits, path[step]!, node));

/** The cheapest path through the stops, with the player's own beside it. */
export function routeBetween(graph: LevelGraph, question: RouteQuestion): GraphAnswer {
  const { stops, isClosed, astar, maxSteps, withData } = question;
  if (stops.length - 2 > MAX_VIA) throw new InputError(`via takes at most ${MAX_VIA} nodes.`);
  const nameOf = (node: number) => graph.nodes.nameOf(node);
  const exits = exitsOf(graph, isClosed);
  const searches: Trace[] = [];
  let path = [stops[0]!];
  let cost = 0;
  let gap: string | undefined;
  for (const goal of stops.slice(1)) {
    const start = path.at(-1)!;
    const found = search(exits, start, { goal, maxSteps, estimate: astar ? straightLineTo(graph, goal) : undefined });
    searches.push(traceOf(found, withData));
    const leg = pathTo(found, goal);
    if (!leg) {
      gap = `No path from ${nameOf(start)} to ${nameOf(goal)}.`;
      break;
    }
    if (path.length + leg.length - 1 > MAX_PATH_NODES) throw tooLong();
    path = path.concat(leg.slice(1));
    cost += found.costs[goal]!;
  }
  const yours = question.yours.length > 0 ? scoreYours(graph, question, gap ? undefined : cost) : undefined;
  const shared = { warnings: yours?.warnings, sections: yours ? [yours.section] : [], searches };
  const data = (routes: unknown[]) => ({ routes, ...(yours && { yours: yours.data }) });
  if (gap) return { ...shared, headline: gap, data: data([]) };
  return {
    ...shared,
    headline: `${pathText(graph, path)} costs ${costText(cost)}.`,
    data: withData ? data([{ path: Array.from(path, nameOf), cost: exactCost(cost) }]) : {},
    path,
    pathEdges: () => edgesAlong(exits, path) as number[],
  };
}

function scoreYours(graph: LevelGraph, { yours, stops, isClosed }: RouteQuestion, best: number | undefined) {
  const names = yours.map((node) => graph.nodes.nameOf(node));
  const exits = exitsOf(graph, () => false);
  let cost = 0;
  for (const [step, edge] of edgesAlong(exits, yours).entries()) {
    if (edge === undefined) {
      throw new InputError(`In your path, no edge leads from ${quote(names[step]!)} to ${quote(names[step + 1]!)}.`);
    }
    cost += graph.edges.at(edge).weight;
  }
  let met = 0;
  for (const node of yours) while (node === stops[met]) met++;
  const warnings = [
    yours.some((node, step) => step > 0 && isClosed(yours[step - 1]!, node)) &&
      'Your path uses what you asked to avoid.',
    (met < stops.length || yours[0] !== stops[0] || yours.at(-1) !== stops.at(-1)) &&
      `Your path does not go ${pathText(graph, stops)}, so the costs do not compare.`,
  ].filter((warning) => warning !== false);
  const extra = best === undefined || warnings.length > 0 ? undefined : exactCost(cost) - exactCost(best);
  const verdict = extra === undefined ? '' : extra > 0 ? `, ${costText(extra)} more` : ', as cheap as any';
  return {
    warnings,
    section: { title: 'Your path', lines: [`${pathText(graph, yours)} costs ${costText(cost)}${verdict}.`] },
    data: { path: names, cost: exactCost(cost) },
  };
}
