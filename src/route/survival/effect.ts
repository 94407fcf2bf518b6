import type { Danger } from './danger.ts';

/** How a player stands. Strength is in relics, above those of an ordinary run on that floor. */
export interface Means {
  readonly hp: number;
  readonly strength: number;
  readonly gold: number;
}

/** One thing that a room may do. */
export interface RoomEffect {
  readonly chance: number;
  readonly healBefore: number;
  readonly danger: Danger | undefined;
  readonly healAfter: number;
  readonly strength: number;
  readonly gold: number;
  /** In a shop: the share of the gold that is spent, and the strength that each piece buys. */
  readonly spends: number;
  readonly buys: number;
}

/** Real players seldom find more than this to buy. */
const MOST_SPENT = 520;

export const spentAt = ({ spends }: RoomEffect, gold: number): number => Math.min(MOST_SPENT, spends * gold);
