import type { Room } from '../../../map/act-map.ts';
import type { Spoiler } from '../../api/game.ts';
import { namedStream } from '../streams.ts';
import type { Release } from '../versions.ts';

/** In the order that their odds are added up. A draw above them all is an event. */
const SURPRISES = ['monster', 'elite', 'treasure', 'shop'] as const;
type Surprise = (typeof SURPRISES)[number];
type Outcome = NonNullable<Spoiler['becomes']>;
export type UnknownOdds = Record<Surprise, number>;

const DOWSING_ROOMS = 4;
/** A profile's first run begins with these, and draws nothing for them. */
const FIRST_RUN_OUTCOMES: readonly Outcome[] = ['event', 'event', 'monster'];

/** Where a run stands. With nothing given, it is at the start of act 1. */
export interface UnknownRoomState {
  /** Draws already taken from the stream, which lasts the whole run. */
  readonly draws?: number;
  /** Every act begins with the same odds. */
  readonly odds?: Partial<UnknownOdds>;
  /** The floor before the path held a shop. */
  readonly afterShop?: boolean;
  /** Juzu Bracelet. */
  readonly noMonsters?: boolean;
  /** Golden Compass, or Lantern Key in act 3. */
  readonly onlyEvents?: boolean;
  readonly deadlyEvents?: boolean;
  /** With Dowsing in the deck: the `?` rooms entered since it was added. */
  readonly dowsed?: number;
  /** In a profile's first run: the `?` rooms entered so far. */
  readonly firstRunRooms?: number;
}

/** Gives a function to call with each room of a path in turn, which says what that room becomes if it is a `?`. */
export function unknownRoomOracle(
  release: Release,
  seed: string,
  state: UnknownRoomState,
): (room: Room) => Outcome | undefined {
  const stream = namedStream(release.randomness, seed, 'unknown_map_point');
  for (let draw = 0; draw < (state.draws ?? 0); draw++) stream.draw();
  const starting: UnknownOdds = { monster: 0.1, elite: state.deadlyEvents ? 0.1 : 0, treasure: 0.02, shop: 0.03 };
  const growth: UnknownOdds = { ...starting, treasure: starting.treasure * (state.deadlyEvents ? 2 : 1) };
  const odds = { ...starting };
  for (const kind of SURPRISES) odds[kind] = state.odds?.[kind] ?? starting[kind];
  let afterShop = state.afterShop ?? false;
  let entered = 0;

  function barred(kind: Surprise, room: Room): boolean {
    if (state.onlyEvents) return true;
    if (kind === 'treasure') return false;
    if (kind === 'shop') return afterShop || (room.next.length > 0 && room.next.every((next) => next.kind === 'shop'));
    const endsDowsing = state.dowsed !== undefined && state.dowsed + entered + 1 === DOWSING_ROOMS;
    if (endsDowsing && release.dowsingEndsPeacefully) return true;
    return kind === 'monster' ? state.noMonsters === true : !state.deadlyEvents;
  }

  function roll(room: Room): Outcome {
    const draw = stream.roll();
    let total = 0;
    let outcome: Outcome = 'event';
    for (const kind of SURPRISES.filter((kind) => !barred(kind, room))) {
      total = addFloats(total, odds[kind]);
      if (outcome === 'event' && total >= draw) outcome = kind;
      odds[kind] = outcome === kind ? starting[kind] : addFloats(odds[kind], growth[kind]);
    }
    return outcome;
  }

  return (room) => {
    let outcome: Outcome | undefined;
    if (room.kind === 'unknown') {
      outcome = FIRST_RUN_OUTCOMES[(state.firstRunRooms ?? Infinity) + entered] ?? roll(room);
      entered++;
    }
    afterShop = (outcome ?? room.kind) === 'shop';
    return outcome;
  };
}

/** The game adds odds as 32-bit floats. */
function addFloats(a: number, b: number): number {
  return Math.fround(Math.fround(a) + Math.fround(b));
}
