import { InputError } from '../input/error.ts';
import { quote } from '../input/text.ts';
import {
  type Exits,
  edgeBetween,
  exitsOf,
  type GraphSearch,
  type IsClosed,
  pathTo,
  search,
  straightLineTo,
} from './dijkstra.ts';
import type { LevelGraph } from './level-graph.ts';

const MOST_VIA = 20;
/** Twice the length of the longest graph. */
const MOST_PATH_NODES = 1_000_001;

/** What `show:steps` needs of a search. */
export type Trace = Pick<GraphSearch, 'steps'> & { readonly settledCount: number; readonly settled?: Int32Array };

export function traceOf({ steps, settled }: GraphSearch, withData: boolean): Trace {
  return { steps, settledCount: settled.length, settled: withData && steps.length > 0 ? settled : undefined };
}

interface RouteQuestion {
  /** The start, the `via` nodes in order, and the goal. */
  readonly stops: readonly number[];
  readonly yours: readonly number[];
  readonly isClosed: IsClosed;
  readonly astar: boolean;
  readonly maxSteps: number;
  readonly withData: boolean;
}

export interface OwnPath {
  readonly path: readonly number[];
  readonly cost: number;
  readonly usesClosed: boolean;
  readonly missesStops: boolean;
}

export interface Way {
  readonly kind: 'way';
  readonly stops: readonly number[];
  /** As far as it gets. */
  readonly path: readonly number[];
  readonly cost: number;
  /** The stop that no path reaches. */
  readonly unreached?: number;
  /** The places of the path's edges. */
  pathEdges(): readonly number[];
  readonly yours?: OwnPath;
  readonly searches: readonly Trace[];
}

const tooLong = () =>
  new InputError('That path has over a million steps.', { suggestion: 'Ask for it in parts, with fewer via nodes.' });

const edgesAlong = (exits: Exits, path: readonly number[]) =>
  path.slice(1).map((node, step) => edgeBetween(exits, path[step]!, node));

function scoreYours(graph: LevelGraph, { yours, stops, isClosed }: RouteQuestion): OwnPath {
  const nameAt = (step: number) => quote(graph.nodes.nameOf(yours[step]!));
  const exits = exitsOf(graph, () => false);
  let cost = 0;
  for (const [step, edge] of edgesAlong(exits, yours).entries()) {
    if (edge === undefined)
      throw new InputError(`In your path, no edge leads from ${nameAt(step)} to ${nameAt(step + 1)}.`);
    cost += graph.edges.at(edge).weight;
  }
  let met = 0;
  for (const node of yours) while (node === stops[met]) met++;
  return {
    path: yours,
    cost,
    usesClosed: yours.some((node, step) => step > 0 && isClosed(yours[step - 1]!, node)),
    missesStops: met < stops.length || yours[0] !== stops[0] || yours.at(-1) !== stops.at(-1),
  };
}

/** The cheapest path through the stops, with the player's own beside it. */
export function routeBetween(graph: LevelGraph, question: RouteQuestion): Way {
  const { stops, isClosed, astar, maxSteps, withData } = question;
  if (stops.length - 2 > MOST_VIA) throw new InputError(`via takes at most ${MOST_VIA} nodes.`);
  const exits = exitsOf(graph, isClosed);
  const searches: Trace[] = [];
  let path = [stops[0]!];
  let cost = 0;
  let unreached: number | undefined;
  for (const goal of stops.slice(1)) {
    const estimate = astar ? straightLineTo(graph, goal) : undefined;
    const found = search(exits, path.at(-1)!, { goal, maxSteps, estimate });
    searches.push(traceOf(found, withData));
    const leg = pathTo(found, goal);
    if (!leg) {
      unreached = goal;
      break;
    }
    if (path.length + leg.length - 1 > MOST_PATH_NODES) throw tooLong();
    path = path.concat(leg.slice(1));
    cost += found.costs[goal]!;
  }
  const yours = question.yours.length > 0 ? scoreYours(graph, question) : undefined;
  const pathEdges = () => edgesAlong(exits, path) as number[];
  return { kind: 'way', stops, path, cost, unreached, pathEdges, yours, searches };
}
