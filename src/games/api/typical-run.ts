import type { Rarity } from '../../combat/card.ts';
import type { Encounter } from '../../combat/encounter.ts';

/** Cards of these rarities from one pool, which is by default the character's own. */
export interface CardSource {
  readonly owner?: string;
  readonly rarities: readonly Rarity[];
}

/** How a deck and its relics grow, on average. */
export interface TypicalRun {
  readonly floorsAnAct: number;
  /** Where a fight is usually met. */
  floorOf(encounter: Encounter): number;
  /** The ids of the hallway fights that an act opens with. */
  readonly easyFights: ReadonlySet<string>;
  cardsAdded(floor: number): number;
  cardsRemoved(floor: number): number;
  relicsAdded(floor: number): number;
  /** The share of the deck that is upgraded. */
  upgraded(floor: number): number;
  /** `upTo` is the share of added cards that come from this source or an earlier one. */
  readonly sources: readonly (CardSource & { readonly upTo: number })[];
  readonly curses: CardSource;
  /** Cards with this tag are never offered to a lone player. */
  readonly unofferedTag?: string;
  /** That an added card is a further copy, that the deck has a curse, and that a boss's relic gives energy. */
  readonly chances: { readonly copy: number; readonly curse: number; readonly energyRelic: number };
}
