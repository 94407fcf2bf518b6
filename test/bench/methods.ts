import type { GameId } from '../../src/games/api/game.ts';
import { evaluatorOf } from '../../src/models/solver.ts';
import { adviser, playerOf } from '../../src/solver/players.ts';

/** A new player for each fight. */
export const PLAYERS = {
  greedy: (game: GameId) => playerOf('greedy', evaluatorOf(game)),
  safe: (game: GameId) => adviser({ goal: 'safe', evaluator: evaluatorOf(game), lines: 0 }),
  quick: (game: GameId) => playerOf('quick', evaluatorOf(game)),
  default: (game: GameId) => playerOf('best', evaluatorOf(game)),
};

export type BenchMethod = keyof typeof PLAYERS;
