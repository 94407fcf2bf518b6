import type { Encounter } from '../combat/encounter.ts';
import type { Game, GameId } from '../games/api/game.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { ALL_GAMES, GAMES } from '../games/index.ts';
import type { Catalog } from '../input/names.ts';

/** A game with its fights. */
export interface Playable {
  readonly game: Game;
  readonly encounters: Catalog<Encounter>;
}

export const playable = (id: GameId): Playable => ({ game: GAMES[id], encounters: COMBAT_GAMES[id].encounters });

export const PLAYABLE: readonly Playable[] = ALL_GAMES.map(({ id }) => playable(id));
