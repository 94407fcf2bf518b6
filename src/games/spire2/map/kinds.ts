import type { RoomKind } from '../../../map/act-map.ts';
import type { Stream } from '../streams.ts';
import type { MapRules } from '../versions.ts';
import type { MapGrid, MapPoint } from './grid.ts';

const DEALING_ORDER = ['rest', 'shop', 'elite', 'unknown'] as const;
const REPAIR_ORDER = ['shop', 'elite', 'rest', 'unknown'] as const;

type DealtKind = (typeof DEALING_ORDER)[number];
export type Quotas = Readonly<Record<DealtKind, number>>;

/** How many rooms of each kind the act should get. These are the stream's first draws. */
export function drawQuotas(
  stream: Stream,
  fresh: () => Stream,
  rules: MapRules,
  act: number,
  ascension: number,
): Quotas {
  const rests = act === 3 ? 5 + stream.below(2) : stream.bell(act === 1 ? 7 : 6, 6, 7);
  let unknowns = stream.bell(12, 10, 14);
  if (rules.earlyQuotas) {
    stream.bell(5, 3, 6);
    if (act > 1) unknowns = fresh().bell(12, 10, 14);
  }
  return {
    rest: ascension >= rules.fewerRestsFrom ? rests - 1 : rests,
    shop: 3,
    elite: ascension >= 1 ? 8 : 5,
    unknown: act > 1 ? unknowns - 1 : unknowns,
  };
}

function fixedKind(grid: MapGrid, { row }: MapPoint): RoomKind | undefined {
  if (row === 1) return 'monster';
  if (row === grid.treasureRow) return 'treasure';
  return row === grid.lastRow ? 'rest' : undefined;
}

function fits(grid: MapGrid, rules: MapRules, room: MapPoint, kind: DealtKind): boolean {
  if (kind === 'rest' && (room.row < rules.firstRestRow || room.row >= grid.lastRow - 2)) return false;
  if (kind === 'elite' && room.row < rules.firstEliteRow) return false;
  const alike = (other: MapPoint) => other !== room && other.kind === kind;
  if (kind !== 'unknown' && (room.parents.some(alike) || room.children.some(alike))) return false;
  return !room.parents.some((parent) => parent.children.some(alike));
}

/** Gives every room its kind. */
export function dealKinds(grid: MapGrid, stream: Stream, rules: MapRules, quotas: Quotas): void {
  for (const room of grid.rooms()) room.kind = fixedKind(grid, room);
  const queue = DEALING_ORDER.flatMap((kind) => new Array<DealtKind>(quotas[kind]).fill(kind));
  const once = rules.dealing === 'once';
  for (let pass = 0; pass < (once ? 1 : 3) && queue.length > 0; pass++) {
    for (const room of stream.shuffle(grid.rooms().filter((room) => once || !room.kind))) {
      const place = room.kind ? -1 : queue.findIndex((kind) => fits(grid, rules, room, kind));
      if (place < 0) continue;
      [room.kind] = queue.splice(place, 1);
      if (rules.queueRotates) queue.push(...queue.splice(0, place));
    }
  }
  for (const room of grid.rooms()) room.kind ??= 'monster';
}

/** Converts rooms until the quotas are met again after pruning. Says whether it changed any. */
export function repairKinds(grid: MapGrid, stream: Stream, rules: MapRules, quotas: Quotas): boolean {
  const dealt = grid.rooms().filter((room) => !fixedKind(grid, room));
  const counted = rules.repairCountsFixedRows ? grid.rooms() : dealt;
  const shuffled = (kind: RoomKind) => stream.shuffle(dealt.filter((room) => room.kind === kind));
  let changed = false;
  for (const kind of REPAIR_ORDER) {
    let missing = quotas[kind] - counted.filter((room) => room.kind === kind).length;
    if (missing <= 0) continue;
    const candidates = shuffled('monster');
    if (rules.repair === 'monstersThenUnknowns' && kind !== 'unknown') candidates.push(...shuffled('unknown'));
    for (const room of candidates) {
      if (missing === 0 || !fits(grid, rules, room, kind)) continue;
      room.kind = kind;
      missing--;
      changed = true;
    }
  }
  return changed;
}
