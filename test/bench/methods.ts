import type { Fight } from '../../src/combat/fight.ts';
import type { GameId } from '../../src/games/api/game.ts';
import { evaluatorOf } from '../../src/models/solver.ts';
import type { Line } from '../../src/solver/line.ts';
import { adviser, playerOf } from '../../src/solver/players.ts';

/** What the default advised in each state that it was shown. */
export const ADVISED = new WeakMap<Fight, Line>();

/** A new player for each fight. */
export const PLAYERS = {
  greedy: (game: GameId) => playerOf('greedy', evaluatorOf(game)),
  safe: (game: GameId) => adviser({ goal: 'safe', evaluator: evaluatorOf(game), lines: 0 }),
  quick: (game: GameId) => playerOf('quick', evaluatorOf(game)),
  default: (game: GameId) =>
    adviser({ goal: 'balanced', evaluator: evaluatorOf(game) }, (f, line) => ADVISED.set(f, line)),
};

export type BenchMethod = keyof typeof PLAYERS;
