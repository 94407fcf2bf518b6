import type { Stream } from '../streams.ts';
import type { MapRules } from '../versions.ts';
import { type MapGrid, type MapPoint, unlink } from './grid.ts';
import { findTwins, type PathStretch } from './twins.ts';

/** The game stops with an error here. */
const MOST_PRUNINGS = 50;

const isForkWithOneWayIn = (room: MapPoint) => room.children.length > 1 && room.parents.length === 1;

/** Deletes the rooms of a stretch that nothing else needs. Says whether the game counts that as a success. */
function deleteRooms(grid: MapGrid, stretch: PathStretch): boolean {
  let deleted = false;
  for (const [at, room] of stretch.slice(0, -1).entries()) {
    if (room !== grid.start && grid.at(room.row, room.column) !== room) return true;
    if (room.children.length > 1 || room.parents.length > 1) continue;
    if (room.parents.some((parent) => parent !== grid.start && parent.children.length === 1)) continue;
    if (stretch.slice(at).some(isForkWithOneWayIn)) continue;
    if (stretch.at(-1)!.parents.length === 1) return false;
    if (room.children.some((child) => !stretch.includes(child) && child.parents.length === 1)) continue;
    grid.remove(room);
    deleted = true;
  }
  return deleted;
}

/** Cuts the links of a stretch that have another way out below and another way in above. */
function cutLinks(stretch: PathStretch): boolean {
  let cut = false;
  for (const [at, upper] of stretch.slice(1).entries()) {
    const lower = stretch[at]!;
    if (lower.children.length < 2 || upper.parents.length === 1 || !lower.children.includes(upper)) continue;
    unlink(lower, upper);
    cut = true;
  }
  return cut;
}

function pruneGroup(grid: MapGrid, twins: readonly PathStretch[]): boolean {
  let deleted = 0;
  for (const stretch of twins) if (deleted < twins.length - 1 && deleteRooms(grid, stretch)) deleted++;
  return deleted > 0 || twins.some(cutLinks);
}

/** Removes branches that offer the same rooms as another, until none can be removed. */
export function pruneTwins(grid: MapGrid, stream: Stream, rules: MapRules): void {
  for (let prunings = 0; prunings <= MOST_PRUNINGS; prunings++) {
    if (!findTwins(grid, rules.twinOrder).some((twins) => pruneGroup(grid, stream.shuffle(twins)))) return;
  }
}
