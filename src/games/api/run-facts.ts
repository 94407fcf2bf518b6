import type { GameId, Key, Layout, Platform } from './game.ts';

/** One card of a deck, between fights. */
export interface DeckCard {
  readonly id: string;
  readonly upgrades: number;
  readonly enchantment?: { readonly id: string; readonly amount: number };
  /** Its damage or block, where that has grown for good. */
  readonly number?: number;
  readonly bottled?: boolean;
  /** Any other lasting change, as it is typed: `cost 0`, `retain`. */
  readonly changes?: readonly string[];
}

export interface OwnedRelic {
  readonly id: string;
  readonly counter?: number;
  readonly usedUp?: boolean;
}

/** What can be known of a run, by the game's ids. Whatever is left out is unknown. */
export interface RunFacts {
  readonly game?: GameId;
  readonly version?: string;
  readonly character?: string;
  readonly ascension?: number;
  readonly seed?: string;
  readonly players?: number;
  readonly platform?: Platform;
  readonly floor?: number;
  /** The rooms walked in the floor's act, as far as they are known, such as `1c`. The player stands in the last. */
  readonly rooms?: readonly string[];
  /** Where a card or a relic has changed act 2's map. */
  readonly layout?: Layout;
  readonly hp?: number;
  readonly maxHp?: number;
  readonly gold?: number;
  readonly deck?: readonly DeckCard[];
  /** Card names from pictures of the deck, while more may follow. Each list stood together on screen. */
  readonly deckRows?: readonly (readonly string[])[];
  readonly relics?: readonly OwnedRelic[];
  /** `null` is an empty slot. */
  readonly potions?: readonly (string | null)[];
  readonly keys?: readonly Key[];
  /** This act's, by display name. */
  readonly boss?: string;
}

/** The facts that every save and history holds. */
export type RecordedFacts = Required<Pick<RunFacts, 'hp' | 'maxHp' | 'gold' | 'deck' | 'relics' | 'potions'>>;
