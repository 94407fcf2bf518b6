/**
 * Twins are stretches between the same two rooms that pass the same kinds of room and share none on the way.
 *
 * The game finds them by labelling every stretch of every complete route. Here each fork grows only the bundles of
 * stretches that still look alike and left it by different links. Most bundles die within two rows, and the groups
 * come out the same, in the same order.
 */
import type { ByKind, RoomKind } from '../../../map/act-map.ts';
import type { MapRules } from '../versions.ts';
import type { MapGrid, MapPoint } from './grid.ts';

export type PathStretch = readonly MapPoint[];

/** The game's own numbers, which decide how labels sort. */
const KIND_CODES: ByKind<number> = {
  unknown: 1,
  shop: 2,
  treasure: 3,
  rest: 4,
  monster: 5,
  elite: 6,
  boss: 7,
  ancient: 8,
};

/** For each room that can be reached, the first way there: the place of each link taken, as digits. */
function firstApproaches(room: MapPoint, turns = '', approaches = new Map<MapPoint, string>()): Map<MapPoint, string> {
  approaches.set(room, turns);
  room.children.forEach((child, place) => {
    if (!approaches.has(child)) firstApproaches(child, turns + place, approaches);
  });
  return approaches;
}

/** Adds the twins that continue `bundle`, whose stretches look alike and are in depth-first order. */
function grow(bundle: readonly PathStretch[], groups: PathStretch[][]): void {
  const byKind = new Map<RoomKind, PathStretch[]>();
  for (const stretch of bundle) {
    for (const child of stretch.at(-1)!.children) {
      const alike = byKind.get(child.kind!);
      if (alike) alike.push([...stretch, child]);
      else byKind.set(child.kind!, [[...stretch, child]]);
    }
  }
  for (const alike of byKind.values()) {
    if (alike.every((stretch) => stretch[1] === alike[0]![1])) continue;
    for (const end of new Set(alike.map((stretch) => stretch.at(-1)))) {
      const group: PathStretch[] = [];
      for (const stretch of alike) {
        if (stretch.at(-1) === end && !group.some((filed) => overlap(filed, stretch))) group.push(stretch);
      }
      if (group.length > 1) groups.push(group);
    }
    grow(alike, groups);
  }
}

function overlap(a: PathStretch, b: PathStretch): boolean {
  return a.some((room, at) => at > 0 && at < a.length - 1 && room === b[at]);
}

/** Sorted as plain text, so row 10 comes before row 2. */
function label(stretch: PathStretch): string {
  const place = ({ row, column }: MapPoint) => (row === 0 ? '0' : `${column},${row}`);
  return `${place(stretch[0]!)}-${place(stretch.at(-1)!)}-${stretch.map((room) => KIND_CODES[room.kind!]).join()}`;
}

/** Sorts by the first complete route that holds the stretch, then by where it begins and ends. */
function discovery(grid: MapGrid, approach: string, stretch: PathStretch): string {
  const turns = stretch.slice(1).map((room, at) => stretch[at]!.children.indexOf(room));
  const route = (approach + turns.join('')).padEnd(grid.boss.row, '0');
  return route + String.fromCharCode(stretch[0]!.row, stretch.length);
}

/** Every group of twins, in the order that the game prunes them. */
export function findTwins(grid: MapGrid, order: MapRules['twinOrder']): PathStretch[][] {
  const approaches = firstApproaches(grid.start);
  const groups: PathStretch[][] = [];
  for (const room of approaches.keys()) if (room.children.length > 1) grow([[room]], groups);
  const keyOf = (stretch: PathStretch) =>
    order === 'label' ? label(stretch) : discovery(grid, approaches.get(stretch[0]!)!, stretch);
  return groups
    .map((group) => ({ group, key: keyOf(group[0]!) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ group }) => group);
}
