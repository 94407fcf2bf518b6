import type { GameId } from '../games/api/game.ts';
import type { Calibration, Evaluator } from '../solver/evaluator.ts';
import { LearnedEvaluator } from '../solver/learned/evaluator.ts';
import { assetNetwork } from './network.ts';

/**
 * From 72 duels of the tuning runs, played with both shares at 1. Measure them again after training. Spire 1 had only four
 * deaths, which gave 0.2, so its share of the odds is kept nearer to 1.
 */
const CALIBRATIONS: Readonly<Record<GameId, Calibration>> = {
  1: { hp: 0.7, deathOdds: 0.5 },
  2: { hp: 0.81, deathOdds: 0.72 },
};

const loaded = new Map<GameId, Evaluator>();

/** A game's learned value and policy. */
export function evaluatorOf(game: GameId): Evaluator {
  const known = loaded.get(game);
  if (known) return known;
  const evaluator = new LearnedEvaluator(
    assetNetwork(`spire${game}-value.net`),
    assetNetwork(`spire${game}-policy.net`),
    CALIBRATIONS[game],
  );
  loaded.set(game, evaluator);
  return evaluator;
}
