import type { Encounter } from '../combat/encounter.ts';
import type { Game, GameId } from '../games/api/game.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { ALL_GAMES } from '../games/index.ts';
import { InputError } from '../input/error.ts';
import type { Catalog } from '../input/names.ts';
import { listOf } from '../input/text.ts';

/** A game whose fights can be played from start to end. */
export interface Playable {
  readonly game: Game;
  readonly encounters: Catalog<Encounter>;
}

export const PLAYABLE: readonly Playable[] = ALL_GAMES.flatMap((game) => {
  const { encounters } = COMBAT_GAMES[game.id];
  return encounters ? { game, encounters } : [];
});

export const isPlayable = (id: GameId): boolean => PLAYABLE.some(({ game }) => game.id === id);

export function whyNotPlayed({ name }: Game): string {
  const played = listOf(PLAYABLE.map(({ game }) => game.name));
  return `/fight plays ${played} only, since I have no recordings of how ${name}'s monsters pick their moves. /turn takes both.`;
}

/** By default the first. */
export function playable(id: GameId | undefined): Playable {
  const found = PLAYABLE.find(({ game }) => game.id === (id ?? game.id));
  if (!found) throw new InputError(whyNotPlayed(ALL_GAMES.find((game) => game.id === id)!));
  return found;
}
