import type { Pile } from '../combat/card.ts';
import type { Power } from '../combat/power.ts';
import type { Catalog } from '../input/names.ts';

/** What it takes, beyond a game's content, to fill in a typed position. Tables are keyed by the game's ids. */
export interface TypingFacts {
  readonly tallies: Catalog<Power>;
  /** The player's powers that an enemy holds in another form. */
  readonly enemyForms: Readonly<Record<string, string>>;
  /** The cards whose numbers, or whose being playable, depend on what is in these piles. */
  readonly pilesRead: Readonly<Record<string, readonly Pile[]>>;
  /** The slots that a character starts a fight with, and those that a relic adds. */
  readonly orbSlots: Readonly<Record<string, number>>;
}
