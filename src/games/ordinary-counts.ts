import type { Game } from './api/game.ts';

/** Near the means of recorded Spire 1 runs. Spire 2 has too few recordings for figures of its own. */
export const ordinaryCounts: Game['ordinaryCounts'] = (floor) => ({
  relics: 1 + 0.3 * floor,
  upgrades: 0.25 * floor,
  cards: 11.5 + 0.42 * floor,
});
