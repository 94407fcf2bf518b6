// Dijkstra's algorithm over a binary heap, and A* as the same search with an estimate added to each priority.
// A node that gets cheaper is queued again and its old entry is skipped, which is simpler than moving it in the heap.

import type { Edge } from './edge-list.ts';
import { Heap } from './heap.ts';
import { type LevelGraph, lengthBetween } from './level-graph.ts';

/** The ways out of each node, in flat arrays: those of node `n` run from `starts[n]` up to `starts[n + 1]`. */
export interface Exits {
  readonly starts: Int32Array;
  readonly targets: Int32Array;
  readonly weights: Float64Array;
  /** Places in `LevelGraph.edges`. */
  readonly edges: Int32Array;
}

export type IsClosed = (from: number, to: number) => boolean;

/** Each node's open exits in the order typed. With `reversed`, its entrances. */
export function exitsOf({ nodes, edges }: LevelGraph, isClosed: IsClosed, reversed = false): Exits {
  const eachExit = (visit: (node: number, target: number, edge: number) => void) => {
    const offer = (from: number, to: number, edge: number) => {
      if (!isClosed(from, to)) visit(reversed ? to : from, reversed ? from : to, edge);
    };
    for (let edge = 0; edge < edges.length; edge++) {
      const { from, to, directed } = edges.at(edge);
      offer(from, to, edge);
      if (!directed && from !== to) offer(to, from, edge);
    }
  };
  const starts = new Int32Array(nodes.length + 1);
  eachExit((node) => starts[node + 1]!++);
  for (let node = 0; node < nodes.length; node++) starts[node + 1]! += starts[node]!;
  const count = starts[nodes.length]!;
  const exits = {
    starts,
    targets: new Int32Array(count),
    weights: new Float64Array(count),
    edges: new Int32Array(count),
  };
  const free = starts.slice();
  eachExit((node, target, edge) => {
    const exit = free[node]!++;
    exits.targets[exit] = target;
    exits.weights[exit] = edges.at(edge).weight;
    exits.edges[exit] = edge;
  });
  return exits;
}

interface Queued {
  readonly node: number;
  readonly cost: number;
  readonly priority: number;
  /** The node that it is reached from, or -1 for the start. */
  readonly previous: number;
}

/** A row of the queue table: the node that was settled, then the first of the queue in the order in which it would leave. */
export interface DijkstraStep {
  readonly settled: Queued;
  readonly queue: readonly Queued[];
  readonly queueLength: number;
}

const QUEUE_KEPT = 6;

export interface GraphSearch {
  /** Exact for settled nodes. `Infinity` where the search did not reach. */
  readonly costs: Float64Array;
  readonly previous: Int32Array;
  readonly settled: Int32Array;
  readonly steps: readonly DijkstraStep[];
}

interface SearchOptions {
  /** Stops the search once this node is settled. */
  readonly goal?: number;
  /** Makes it A*: a lower bound on the cost from a node to the goal. */
  readonly estimate?: (node: number) => number;
  /** How many rows of the queue table to keep. */
  readonly maxSteps?: number;
}

export function search(exits: Exits, start: number, { goal, estimate, maxSteps = 0 }: SearchOptions = {}): GraphSearch {
  const { starts, targets, weights } = exits;
  const costs = new Float64Array(starts.length - 1).fill(Infinity);
  const previous = new Int32Array(costs.length).fill(-1);
  const done = new Uint8Array(costs.length);
  const settled = new Int32Array(costs.length);
  let settledCount = 0;
  const steps: DijkstraStep[] = [];
  const heap = new Heap<number>();
  const priorityOf = (node: number) => costs[node]! + (estimate?.(node) ?? 0);
  const entryOf = (node: number) => ({
    node,
    cost: costs[node]!,
    priority: priorityOf(node),
    previous: previous[node]!,
  });
  let reached = 0;
  function firstInQueue(): Queued[] {
    const first = new Set<number>();
    for (const node of heap.inOrder()) {
      if (!done[node]) first.add(node);
      if (first.size === QUEUE_KEPT) break;
    }
    return [...first].map(entryOf);
  }
  const reach = (node: number, cost: number, from: number) => {
    if (costs[node] === Infinity) reached++;
    costs[node] = cost;
    previous[node] = from;
    heap.push(node, priorityOf(node));
  };
  reach(start, 0, -1);
  for (let node = heap.pop(); node !== undefined; node = heap.pop()) {
    if (done[node]) continue;
    done[node] = 1;
    settled[settledCount++] = node;
    for (let exit = starts[node]!; node !== goal && exit < starts[node + 1]!; exit++) {
      const target = targets[exit]!;
      const cost = costs[node]! + weights[exit]!;
      if (cost < costs[target]! && !done[target]) reach(target, cost, node);
    }
    if (steps.length < maxSteps) {
      steps.push({ settled: entryOf(node), queue: firstInQueue(), queueLength: reached - settledCount });
    }
    if (node === goal) break;
  }
  return { costs, previous, settled: settled.subarray(0, settledCount), steps };
}

/** The nodes from the search's start to `goal`, if it was reached. */
export function pathTo({ costs, previous }: GraphSearch, goal: number): number[] | undefined {
  if (costs[goal] === Infinity) return undefined;
  const path: number[] = [];
  for (let node = goal; node >= 0; node = previous[node]!) path.push(node);
  return path.reverse();
}

/** The place in `LevelGraph.edges` of the cheapest open edge from one node to another. */
export function edgeBetween({ starts, targets, weights, edges }: Exits, from: number, to: number): number | undefined {
  let best: number | undefined;
  for (let exit = starts[from]!; exit < starts[from + 1]!; exit++) {
    if (targets[exit] === to && (best === undefined || weights[exit]! < weights[best]!)) best = exit;
  }
  return best === undefined ? undefined : edges[best];
}

/** What keeps the straight-line distance from being a lower bound: a node with no position, or a shortcut. */
export function estimateFlaw({ nodes, edges }: LevelGraph): { unplaced: number } | { shortcut: Edge } | undefined {
  for (let node = 0; node < nodes.length; node++) if (!nodes.positionOf(node)) return { unplaced: node };
  for (const edge of edges) {
    const length = lengthBetween(nodes.positionOf(edge.from)!, nodes.positionOf(edge.to)!);
    if (edge.weight < length * (1 - 1e-12)) return { shortcut: edge };
  }
  return undefined;
}

export function straightLineTo({ nodes }: LevelGraph, goal: number): (node: number) => number {
  return (node) => lengthBetween(nodes.positionOf(node)!, nodes.positionOf(goal)!);
}
