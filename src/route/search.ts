// Dijkstra over (room, trail, jumps used, stops made), which stays exact when weights depend on the path. Two searches
// joined at the burning elite would not. Alternatives are the best routes through each other room, read off the same
// search and one pass back down; listing all paths would not survive Wing Boots.

import { Heap } from '../graph/heap.ts';
import type { ActMap, Room, RoomKind } from '../map/act-map.ts';
import { MANY_ELITES, type RoomsSoFar, type Style } from './styles.ts';
import type { FireRule, RouteOdds } from './survival/course.ts';
import type { ForkRule } from './survival/fork-rule.ts';

/** Where a route starts, and what it must and must not do. */
export interface RouteLimits {
  readonly map: ActMap;
  /** The rooms so far. The route begins above the last. */
  readonly walked: readonly Room[];
  readonly to?: Room;
  readonly via?: readonly Room[];
  /** The route passes a room of each of these kinds. */
  readonly viaKinds?: readonly RoomKind[];
  readonly avoid?: ReadonlySet<Room>;
  readonly jumps?: number;
  /** One rest site is spent on the ruby key. */
  readonly recalls?: boolean;
  /** Rooms above this row do not count for `viaKinds`. */
  readonly lastStopRow?: number;
}

export interface RouteSearch extends RouteLimits {
  readonly style: Style;
}

export interface Route {
  /** The rooms still to enter. */
  readonly ahead: readonly Room[];
  readonly cost: number;
  /** In the survival style. Only the best route has rules. */
  readonly forecast?: RouteOdds;
  readonly rules?: { readonly forks: readonly ForkRule[]; readonly fires: readonly FireRule[] };
}

/** A state as it left the queue. */
export interface Settled {
  readonly room: Room;
  readonly cost: number;
  readonly from?: Room;
}

export interface SearchResult {
  /** Best first; empty if no path fits. */
  readonly routes: readonly Route[];
  /** In Dijkstra's order, up to the goal. */
  readonly settled: readonly Settled[];
}

interface State extends RoomsSoFar {
  readonly room?: Room;
  readonly jumps: number;
  readonly recalled: boolean;
  /** A bit for each of `viaKinds` passed. */
  readonly passed: number;
}

interface Move {
  to: Node;
  readonly weight: number;
}

interface Node extends State {
  cost: number;
  parent?: Node;
  /** Empty until the node is settled. */
  moves?: Move[];
  toGo: number;
  onward?: Node;
}

/** Totals closer than this are equal: sums of decimal weights differ in their last bits. */
const EPSILON = 1e-7;
/** An alternative differs from each better route in this share of its rooms. */
const DISTINCT_SHARE = 0.25;

function afterRoom(trail: RoomsSoFar, { kind }: Room, recalls: boolean): RoomsSoFar {
  return {
    elites: Math.min(MANY_ELITES, trail.elites + Number(kind === 'elite')),
    rested: trail.rested || (kind === 'rest' && !recalls),
    shopped: trail.shopped || kind === 'shop',
  };
}

function keyOf({ room, elites, rested, shopped, jumps, recalled, passed }: State): number {
  const flags = Number(rested) + 2 * Number(shopped) + 4 * Number(recalled);
  return ((((room?.index ?? 0) * 32 + jumps) * 256 + passed) * 4 + elites) * 8 + flags;
}

/** The states one room up from `state`, each with the weight of getting there. */
function movesFrom(search: RouteSearch, state: State, isOpen: (room: Room) => boolean): Move[] {
  const moves: Move[] = [];
  const { map, style, jumps = 0, viaKinds = [] } = search;
  const { room: from } = state;
  const floor = map.rows[(from?.row ?? -1) + 1] ?? [];
  for (const room of floor) {
    const jumped = from !== undefined && !from.next.includes(room);
    if (!isOpen(room) || (jumped && state.jumps >= jumps)) continue;
    const stop = viaKinds.indexOf(room.kind);
    const mayRecall = search.recalls && !state.recalled && room.kind === 'rest';
    for (const recalls of mayRecall ? [false, true] : [false]) {
      const { elites, rested, shopped } = style.readsTrail ? afterRoom(state, room, recalls) : state;
      const to: Node = {
        room,
        elites,
        rested,
        shopped,
        jumps: state.jumps + Number(jumped),
        recalled: state.recalled || recalls,
        passed: stop < 0 ? state.passed : state.passed | (1 << stop),
        cost: Infinity,
        parent: undefined,
        moves: undefined,
        toGo: Infinity,
        onward: undefined,
      };
      moves.push({ to, weight: style.weigh(room, state, recalls) + (jumped ? style.jumpCost : 0) });
    }
  }
  return moves;
}

export function isOpenIn({ via = [], avoid, to }: RouteLimits): (room: Room) => boolean {
  const required = to ? [...via, to] : via;
  return (room) => !avoid?.has(room) && required.every((other) => other.row !== room.row || other === room);
}

/** Every reachable state, in the order settled. */
function settle(search: RouteSearch, lastRow: number): Node[] {
  const { walked, style } = search;
  const isAllowed = isOpenIn(search);
  const isOpen = (room: Room): boolean => room.row <= lastRow && isAllowed(room);
  const elites = Math.min(MANY_ELITES, walked.filter((room) => room.kind === 'elite').length);
  const start: Node = {
    room: walked.at(-1),
    elites,
    rested: false,
    shopped: false,
    jumps: 0,
    recalled: false,
    passed: 0,
    cost: 0,
    toGo: Infinity,
  };
  const nodes = new Map<number, Node>();
  const queue = new Heap<Node>();
  const settled: Node[] = [];
  queue.push(start, 0);
  for (let node = queue.pop(); node; node = queue.pop()) {
    if (node.moves) continue;
    node.moves = movesFrom(search, node, isOpen);
    settled.push(node);
    for (const move of node.moves) {
      const { weight } = move;
      const key = keyOf(move.to);
      const next = nodes.get(key) ?? move.to;
      nodes.set(key, next);
      move.to = next;
      if (node.cost + weight > next.cost - EPSILON) continue;
      next.cost = node.cost + weight;
      next.parent = node;
      // Every move goes up one row, so raising all weights alike keeps negative ones exact.
      queue.push(next, next.cost - style.leastWeight * (next.room!.row + 1));
    }
  }
  return settled;
}

function routeThrough(node: Node): Route {
  const ahead: Room[] = [];
  for (let at = node; at.parent; at = at.parent) ahead.unshift(at.room!);
  for (let at = node.onward; at; at = at.onward) ahead.push(at.room!);
  return { ahead, cost: node.cost + node.toGo };
}

export function reallyDiffers({ ahead }: Pick<Route, 'ahead'>, other: Pick<Route, 'ahead'>): boolean {
  const apart = ahead.filter((room, step) => room !== other.ahead[step]);
  return (
    apart.length >= DISTINCT_SHARE * ahead.length &&
    apart.some((room) => room.kind !== other.ahead[ahead.indexOf(room)]?.kind)
  );
}

export function findRoutes(search: RouteSearch, most = 3): SearchResult {
  const { map, to, via = [], viaKinds = [], recalls = false } = search;
  const lastRow = to?.row ?? map.rows.length - 1;
  const nodes = via.some((room) => room.row > lastRow) ? [] : settle(search, lastRow);
  const goals = nodes.filter(
    ({ room, passed, recalled }) =>
      room?.row === lastRow && (!to || room === to) && passed === 2 ** viaKinds.length - 1 && recalled === recalls,
  );
  // Where a jump gains nothing, the charge is kept.
  const [goal] = goals.filter(({ cost }) => cost < goals[0]!.cost + EPSILON).sort((a, b) => a.jumps - b.jumps);
  const untilGoal = nodes.slice(1, goal ? nodes.indexOf(goal) + 1 : undefined);
  const settled = untilGoal.map(({ room, cost, parent }) => ({ room: room!, cost, from: parent?.room }));
  if (!goal) return { routes: [], settled };

  for (const node of goals) node.toGo = 0;
  const routes = [routeThrough(goal)];
  if (most === 1) return { routes, settled };
  for (const node of nodes.toSorted((a, b) => (b.room?.row ?? -1) - (a.room?.row ?? -1))) {
    for (const { to: next, weight } of node.moves!) {
      if (weight + next.toGo < node.toGo - EPSILON) [node.toGo, node.onward] = [weight + next.toGo, next];
    }
  }
  const onSomeRoute = nodes.filter(({ toGo }) => toGo < Infinity).sort((a, b) => a.cost + a.toGo - (b.cost + b.toGo));
  const seen = new Set<Room | undefined>();
  for (const node of onSomeRoute) {
    if (seen.has(node.room) || routes.length === most) continue;
    seen.add(node.room);
    const route = routeThrough(node);
    if (routes.every((better) => reallyDiffers(route, better))) routes.push(route);
  }
  return { routes, settled };
}
