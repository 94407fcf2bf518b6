import type { ActMap, Room } from '../../map/act-map.ts';
import type { Condition } from '../condition.ts';
import { MANY_ELITES, makeStyle } from '../styles.ts';

export const TASTES = ['elite', 'monster', 'unknown', 'rest', 'shop'] as const;
export type TasteKind = (typeof TASTES)[number];
/** What describes a way on from a fork: the balanced style's cost, then how many rooms of each kind lie along it. */
export const FORK_FEATURES: readonly string[] = ['cost', ...TASTES];

/** A choice that a player made. */
export interface ForkPick {
  /** The same for the same fork of the same run. */
  readonly fork: string;
  /** `FORK_FEATURES` for each room on offer, the one taken first. */
  readonly ways: readonly (readonly number[])[];
}

/** Players look a few floors ahead: each floor counts this much less than the one before. */
const FORESIGHT = 0.85;
/** How strongly a cheaper way draws the eye, among the ways on from a room. */
const ATTENTION = 0.3;

/** The features of entering each room above `walked`, for a player in this condition. */
export function waysOn(map: ActMap, walked: readonly Room[], condition: Condition): Map<Room, number[]> {
  const fromRow = walked.at(-1)?.row ?? -1;
  const style = makeStyle({
    name: 'balanced',
    weights: {},
    condition,
    fromRow,
    rows: map.rows.length,
    wantsBurning: false,
  });
  const elites = Math.min(MANY_ELITES, walked.filter(({ kind }) => kind === 'elite').length);
  const ways = new Map<Room, number[]>();
  for (const room of map.rooms.filter(({ row }) => row > fromRow).reverse()) {
    const way = [
      style.weigh(room, { elites, rested: false, shopped: false }, false),
      ...TASTES.map((kind) => Number(kind === room.kind)),
    ];
    const later = room.next.map((above) => ways.get(above)!);
    const cheapest = Math.min(...later.map(([cost]) => cost!));
    const pulls = later.map(([cost]) => Math.exp(ATTENTION * (cheapest - cost!)));
    const total = pulls.reduce((sum, pull) => sum + pull, 0);
    for (const [at, features] of later.entries())
      for (const [feature, value] of features.entries()) way[feature]! += (FORESIGHT * pulls[at]! * value) / total;
    ways.set(room, way);
  }
  return ways;
}

/** The move from the last of `walked` to `taken`, if it was a choice between linked rooms. `run` names the run and act. */
export function pickAt(
  run: string,
  map: ActMap,
  walked: readonly Room[],
  taken: Room,
  condition: Condition,
): ForkPick[] {
  const offered = walked.at(-1)?.next ?? map.rows[0]!;
  if (offered.length < 2 || !offered.includes(taken)) return [];
  const ways = waysOn(map, walked, condition);
  const rounded = (room: Room): number[] => ways.get(room)!.map((value) => Number(value.toFixed(3)));
  return [
    { fork: `${run} floor ${taken.floor}`, ways: [taken, ...offered.filter((room) => room !== taken)].map(rounded) },
  ];
}
