import type { GameId } from '../games/api/game.ts';
import type { Evaluator } from '../solver/evaluator.ts';
import { LearnedEvaluator } from '../solver/learned/evaluator.ts';
import { assetNetwork } from './network.ts';

const loaded = new Map<GameId, Evaluator>();

/** A game's learned value and policy. */
export function evaluatorOf(game: GameId): Evaluator {
  const known = loaded.get(game);
  if (known) return known;
  const evaluator = new LearnedEvaluator(
    assetNetwork(`spire${game}-value.net`),
    assetNetwork(`spire${game}-policy.net`),
  );
  loaded.set(game, evaluator);
  return evaluator;
}
