// How far a deck and its relics have come from the start of a run.
import type { Encounter } from '../combat/encounter.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import type { Loadout } from './run-state.ts';

const RELIC_IN_CARDS = 1.5;
const FIRST_ELITE_FLOOR = 5;
/** Shares of the usual growth. Hardly any recorded deck is under the first, and one under the second is a starter deck. */
const THIN = 0.45;
const BARE = 0.2;

/** Cards added, upgrades and relics, counted in cards. */
export function growthOf({ cards, deck, relics }: Loadout): number {
  const added = cards.filter(({ def }) => def.rarity !== 'basic' && def.type !== 'curse').length;
  return added + deck.traits.upgraded + RELIC_IN_CARDS * Math.max(0, relics.length - 1);
}

/** From 0 for a deck like those that people bring to this fight, to 1 for one that has hardly grown. */
export function bareness(loadout: Loadout, { act, room }: Encounter): number {
  const { floorsAnAct, cardsAdded, relicsAdded } = COMBAT_GAMES[loadout.run.game].typicalRun;
  const earliest = floorsAnAct * (act - 1) + { monster: 0, elite: FIRST_ELITE_FLOOR, boss: floorsAnAct - 1 }[room];
  if (earliest === 0) return 0;
  const share = growthOf(loadout) / (cardsAdded(earliest) + RELIC_IN_CARDS * relicsAdded(earliest));
  return Math.max(0, Math.min(1, (THIN - share) / (THIN - BARE)));
}
