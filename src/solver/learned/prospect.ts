// The value network does not give HP lost and death directly. It gives the middle and the spread of a logistic
// distribution: the damage that the rest of the fight would deal to a player who could not die. Death is that damage
// reaching the player's HP. So both figures move the right way with HP, even in states unlike any that it has met.

import { logistic, softplus } from '../../maths/logistic.ts';
import type { Prospect } from '../evaluator.ts';

const USUAL_DAMAGE = 14;
/** Healing can make the damage negative, down to this. */
const MOST_HEALING = 4;
const USUAL_SPREAD = 0.25;
const USUAL_SPENDING = 5;

export interface Damage {
  readonly middle: number;
  /** `middle` as measured from its least value, which is also its slope along the first output. */
  readonly size: number;
  readonly spread: number;
  /** How many spreads the middle lies above the player's HP. */
  readonly excess: number;
}

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export function damageOf(outputs: Float32Array, hp: number): Damage {
  const size = USUAL_DAMAGE * Math.exp(within(outputs[0]!, -5, 5));
  const spread = size * USUAL_SPREAD * Math.exp(within(outputs[1]!, -2, 1));
  const middle = size - MOST_HEALING;
  return { middle, size, spread, excess: (middle - hp) / spread };
}

export function prospectOf(outputs: Float32Array, hp: number): Prospect {
  const { middle, spread, excess } = damageOf(outputs, hp);
  return {
    hpLost: middle - spread * softplus(excess),
    death: logistic(excess),
    spending: USUAL_SPENDING * outputs[2]!,
  };
}

/** How much a miss on death counts beside one on HP. */
const DEATH_WEIGHT = 0.35;
const STEEPEST = 6;

/** For training: the slope of the loss at each output. HP has a quasi-Poisson loss, and death a cross-entropy. */
export function slopesOf(outputs: Float32Array, hp: number, target: Prospect): number[] {
  const { size, spread, excess } = damageOf(outputs, hp);
  const { hpLost, death, spending } = prospectOf(outputs, hp);
  const hpMiss = (hpLost - target.hpLost) / (6 * (Math.max(0, hpLost) + MOST_HEALING));
  const deathMiss = DEATH_WEIGHT * (death - target.death);
  const hpAlongSpread = spread * (excess * death - softplus(excess));
  const alongSpread = hpMiss * hpAlongSpread - deathMiss * within(excess, -STEEPEST, STEEPEST);
  const alongMiddle = hpMiss * size * (1 - death) + (deathMiss * size) / spread;
  // The spread grows with the size, so the first output moves both. The second is drawn gently towards the usual.
  const slopes = [
    alongMiddle + alongSpread,
    alongSpread + 0.01 * outputs[1]!,
    (0.6 * (spending - target.spending)) / USUAL_SPENDING,
  ];
  return slopes.map((slope) => within(slope, -STEEPEST, STEEPEST));
}
