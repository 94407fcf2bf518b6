import type { ByKind, Room, RoomKind } from '../map/act-map.ts';
import type { Condition } from './condition.ts';

export const STYLES = ['survival', 'balanced', 'classic', 'elites', 'safe', 'mine'] as const;
export type StyleName = (typeof STYLES)[number];

export type Weights = Partial<ByKind<number>>;

/** What a route has met so far, as far as any weight depends on it. */
export interface RoomsSoFar {
  /** Counted up to `MANY_ELITES`. */
  readonly elites: number;
  readonly rested: boolean;
  readonly shopped: boolean;
}

export const MANY_ELITES = 2;

export interface Style {
  /** The cost of entering `room` after `trail`. With `recalls`, the rest site is spent on the ruby key. */
  weigh(room: Room, trail: RoomsSoFar, recalls: boolean): number;
  /** Whether `weigh` reads the trail. If not, the search runs over plain rooms, as published. */
  readonly readsTrail: boolean;
  /** Added for a move off the links, since the charge could serve a later act. */
  readonly jumpCost: number;
  /** No weight is lower. Only a player's own or learned ones can be negative. */
  readonly leastWeight: number;
  /** Whether totals are worth showing; `elites` and `safe` only rank. */
  readonly showsCost: boolean;
}

export interface StyleInput {
  readonly name: StyleName;
  readonly weights: Weights;
  readonly condition: Condition;
  /** The row that the player stands on; -1 before the first. */
  readonly fromRow: number;
  readonly rows: number;
  readonly wantsBurning: boolean;
  /** For `mine`: what to add to the balanced weights. */
  readonly leanings?: Weights;
}

/** Rahardjo's table. The Ancient and the boss are on every route. */
const CLASSIC: ByKind<number> = {
  treasure: 1,
  shop: 2,
  rest: 3,
  unknown: 4,
  monster: 5,
  elite: 7,
  ancient: 0,
  boss: 0,
};

/** The first elite and the second, as the paper proposes, then every further one. */
const ELITE_WEIGHTS = [3, 5, 10] as const;
const BURNING_SURCHARGE = 4;
/** Elites and fights weigh this much more on the first row, and as much less on the last. */
const GROWTH = 0.15;
/** Roughly what a floor pays. */
const GOLD_PER_FLOOR = 15;
/** Above any sum of ordinary weights, so that the number of elites decides before anything else does. */
const DECISIVE = 1e6;

export function goldOnReaching(room: Room, { condition, fromRow }: Pick<StyleInput, 'condition' | 'fromRow'>): number {
  return condition.gold + GOLD_PER_FLOOR * (room.row - fromRow - 1);
}

/** 0 from 70% of max HP up, rising to 1 at 20%. A rest heals 30%. */
export function hurt({ hp, maxHp }: Condition, rested = false): number {
  return Math.min(1, Math.max(0, (0.7 - hp / maxHp - (rested ? 0.3 : 0)) / 0.5));
}

/** The fire under the boss is the one most needed for healing, so it is the worst to spend on a key. */
export function recallWeight(room: Room): number {
  return room.next.some((above) => above.kind === 'boss') ? 6 : 4.5;
}

function balancedWeight(input: StyleInput, room: Room, trail: RoomsSoFar, recalls: boolean): number {
  const danger = hurt(input.condition, trail.rested);
  const growth = 1 + GROWTH * (1 - (2 * room.row) / Math.max(1, input.rows - 1));
  const { strength } = input.condition;
  const weights: Record<RoomKind, () => number> = {
    monster: () => CLASSIC.monster * growth * (1 - 0.1 * strength) + 5 * danger,
    elite: () => {
      const burning = room.burning && !input.wantsBurning ? BURNING_SURCHARGE : 0;
      return (ELITE_WEIGHTS[trail.elites]! + burning) * growth * (1 - 0.4 * strength) + 25 * danger;
    },
    unknown: () => CLASSIC.unknown + 1.5 * danger,
    rest: () => (recalls ? recallWeight(room) : CLASSIC.rest * (1 - danger)),
    // A shop is worth what can be spent there, and the first one empties the purse.
    shop: () => Math.max(0, 5.5 - (trail.shopped ? 60 : goldOnReaching(room, input)) / 55) * growth,
    treasure: () => CLASSIC.treasure,
    ancient: () => 0,
    boss: () => 0,
  };
  return weights[room.kind]();
}

/** A kind that the player gave a weight has that weight in every style. `survival` has no weights, and is not made here. */
export function makeStyle(input: StyleInput): Style {
  const { name, weights, leanings = {} } = input;
  const leastWeight = Math.min(0, ...Object.values(weights), ...Object.values(leanings));
  if (name === 'classic') {
    return {
      weigh: ({ kind }) => weights[kind] ?? CLASSIC[kind],
      readsTrail: false,
      jumpCost: 0,
      leastWeight,
      showsCost: true,
    };
  }
  const unwanted = (room: Room): boolean => name === (room.kind === 'elite' ? 'safe' : 'elites');
  return {
    weigh: (room, trail, recalls) =>
      (weights[room.kind] ?? balancedWeight(input, room, trail, recalls) + (leanings[room.kind] ?? 0)) +
      (unwanted(room) ? DECISIVE : 0),
    readsTrail: true,
    jumpCost: 1.5,
    leastWeight,
    showsCost: name === 'balanced' || name === 'mine',
  };
}
