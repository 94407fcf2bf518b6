import type { Evaluator } from '../evaluator.ts';
import { Race } from './race.ts';
import { WEIGHTS, type Weights } from './weights.ts';

/**
 * The race is fitted to a player who looks one card ahead, and a search of the whole turn blocks better than that, so it
 * has less to fear from a longer fight.
 */
const HASTE = { search: 0.5, rollout: 0.7 };

export function raceEvaluator(weights: Weights): Evaluator {
  return { horizon: (start) => new Race(start, weights), haste: HASTE, hand: weights };
}

export const FITTED_RACE: Evaluator = raceEvaluator(WEIGHTS);
