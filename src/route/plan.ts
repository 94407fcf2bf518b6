import type { Key } from '../games/api/game.ts';
import { InputError } from '../input/error.ts';
import { quote } from '../input/text.ts';
import type { ActMap, Room } from '../map/act-map.ts';
import { parseRoomKinds } from '../map/path-rooms.ts';
import { findWalks } from '../map/walks.ts';
import type { Condition } from './condition.ts';
import { whyNoKey } from './keys.ts';
import { type MapPosition, withAncient } from './position.ts';
import { findRoom, isRoomId, parsePlaces, parseRoom, roomWords } from './rooms.ts';
import { findRoutes, type Route, type RouteLimits, type SearchResult } from './search.ts';
import { makeStyle, type StyleInput, type StyleName, type Weights } from './styles.ts';
import { survivalRoutes } from './survival/routes.ts';
import type { Terrain } from './survival/terrain.ts';

export interface PlanRequest {
  readonly map: ActMap;
  readonly position: MapPosition;
  readonly condition: Condition;
  readonly style: StyleName;
  readonly weights: Weights;
  readonly leanings?: Weights;
  /** For the survival style. */
  readonly terrain?: Terrain;
  /** How players at large choose, for a route to set against the survival style's. */
  readonly usualLeanings?: Weights;
  readonly keys: readonly Key[];
  readonly jumps: number;
  readonly to?: string;
  readonly via?: string;
  readonly avoid?: string;
  /** The player's own route. */
  readonly path?: string;
}

export interface RoutePlan extends SearchResult {
  readonly styleInput: StyleInput;
  readonly showsCost: boolean;
  /** The keys asked for that the routes collect. */
  readonly keys: readonly Key[];
  readonly yours?: Route;
  /** The route that a player would likely take, within the same limits. */
  readonly usual?: Route;
  readonly warnings: readonly string[];
}

export interface Finder {
  readonly showsCost: boolean;
  find(limits: RouteLimits, most?: number): SearchResult;
}

export function finderFor(input: StyleInput, terrain: Terrain | undefined): Finder {
  if (terrain) return { showsCost: false, find: (limits, most) => survivalRoutes(terrain, limits, most) };
  const style = makeStyle(input);
  return { showsCost: style.showsCost, find: (limits, most) => findRoutes({ ...limits, style }, most) };
}

function withKey(search: RouteLimits, key: Key): RouteLimits | undefined {
  if (key === 'ruby') return { ...search, recalls: true };
  if (key === 'sapphire')
    return { ...search, viaKinds: [...new Set([...(search.viaKinds ?? []), 'treasure' as const])] };
  const burning = search.map.rooms.find((room) => room.burning && room.row >= search.walked.length);
  return burning && { ...search, via: [...(search.via ?? []), burning] };
}

/** The rooms that a typed path may mean. It may start at the bottom, at the player's room or just above it. */
function readPath({ map, position: { walked }, jumps }: PlanRequest, text: string): Room[][] {
  const words = roomWords(text);
  if (words.some(isRoomId))
    return [words.filter((word) => isRoomId(word) || !parseRoomKinds(word)).map((word) => findRoom(map, word))];
  const kinds = parseRoomKinds(text) ?? [];
  const here = walked.at(-1);
  const readings = [
    here ? findWalks(map, [here.kind, ...kinds], jumps, here.row) : [],
    findWalks(map, withAncient(map, kinds), jumps),
    here ? findWalks(map, kinds, jumps, here.row) : [],
  ];
  const fitting = readings.map((walks) => walks.filter((walk) => walk.length > 0 && (!here || walk.includes(here))));
  return fitting.find((walks) => walks.length > 0) ?? [];
}

/** The player's route under the same weights, finished in the best way if it stops short. */
function scorePath(request: PlanRequest, search: RouteLimits, { find }: Finder, text: string): Route {
  const free = { ...search, avoid: new Set<Room>(), viaKinds: [] };
  const routes = readPath(request, text).flatMap((via) => {
    const score = (recalls: boolean): Route | undefined => find({ ...free, via, recalls }, 1).routes[0];
    return score(search.recalls ?? false) ?? score(false) ?? [];
  });
  const [best] = routes.sort((a, b) => a.cost - b.cost);
  if (best) return best;
  throw new InputError(`The path ${quote(text)} does not follow this map's links from where you are.`, {
    word: text,
    suggestion: 'Type its rooms in order, such as 1c 2d 3d or M ? M $.',
  });
}

function usualRoute(leanings: Weights, input: StyleInput, search: RouteLimits, { find }: Finder): Route | undefined {
  const [likely] = finderFor({ ...input, name: 'mine', leanings }, undefined).find(search, 1).routes;
  return likely && find({ ...search, via: likely.ahead }, 1).routes[0];
}

export function planRoute(request: PlanRequest): RoutePlan {
  const { map, position, condition, weights } = request;
  const [via, avoid] = [parsePlaces(map, request.via), parsePlaces(map, request.avoid)];
  const styleInput: StyleInput = {
    name: request.style,
    weights,
    leanings: request.leanings,
    condition,
    fromRow: position.walked.at(-1)?.row ?? -1,
    rows: map.rows.length,
    wantsBurning: request.keys.includes('emerald'),
  };
  const finder = finderFor(styleInput, request.terrain);
  let search: RouteLimits = {
    map,
    walked: position.walked,
    to: request.to === undefined ? undefined : parseRoom(map, request.to),
    via: via.rooms,
    viaKinds: via.kinds,
    avoid: new Set([...avoid.rooms, ...map.rooms.filter((room) => avoid.kinds.includes(room.kind))]),
    jumps: request.jumps,
    recalls: false,
  };
  const behind = via.rooms.filter((room) => room.row <= styleInput.fromRow && !position.walked.includes(room));
  const warnings = behind.map((room) => `${room.id} is behind you, so the route cannot go via it.`);
  const keys: Key[] = [];
  let result = finder.find(search);
  for (const key of result.routes.length > 0 ? request.keys : []) {
    const stricter = withKey(search, key);
    const found = stricter && finder.find(stricter);
    if (stricter && found?.routes.length) {
      [search, result] = [stricter, found];
      keys.push(key);
    } else warnings.push(whyNoKey(key, map));
  }
  const yours = request.path === undefined ? undefined : scorePath(request, search, finder, request.path);
  const usual = request.usualLeanings && usualRoute(request.usualLeanings, styleInput, search, finder);
  return { ...result, styleInput, showsCost: finder.showsCost, keys, yours, usual, warnings };
}
