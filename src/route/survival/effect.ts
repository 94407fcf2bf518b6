import { logistic } from './model.ts';

/** How a player stands. Strength is in relics, above those of an ordinary run on that floor. */
export interface Standing {
  readonly hp: number;
  readonly strength: number;
  readonly gold: number;
}

/** A hazard, with all but the player's HP and strength filled in. */
export interface Danger {
  readonly death: number;
  readonly deathPerLogHp: number;
  readonly deathPerStrength: number;
  readonly scale: number;
  readonly scalePerStrength: number;
  readonly losses: readonly number[];
}

/** One thing that a room may do. */
export interface Effect {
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

export const spentAt = ({ spends }: Effect, gold: number): number => Math.min(MOST_SPENT, spends * gold);

export function deathChance(danger: Danger, hp: number, strength: number): number {
  return logistic(danger.death + danger.deathPerLogHp * Math.log(hp) + danger.deathPerStrength * strength);
}

export const lossFactor = (danger: Danger, strength: number): number =>
  Math.exp(danger.scale + danger.scalePerStrength * strength);

/**
 * The HP of one who lives through a hazard. A small loss is taken whole, and a large one comes ever closer to all the
 * HP, as in real fights, where a player near death spends potions. More HP before always means more after.
 */
export function hpAfter(hp: number, loss: number, factor: number): number {
  if (loss <= 0) return hp - loss;
  const size = loss * factor;
  return hp - (size * hp) / Math.sqrt(hp * hp + size * size);
}
