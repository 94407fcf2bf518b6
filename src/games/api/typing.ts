import type { Pile } from '../../combat/card.ts';
import type { Content } from '../../combat/content.ts';
import type { HiddenCount } from '../../combat/counts.ts';
import type { Encounter } from '../../combat/encounter.ts';
import type { Fight } from '../../combat/fight.ts';
import type { Power } from '../../combat/power.ts';
import type { Catalog, Named } from '../../input/names.ts';

export interface Lacking extends Named {
  readonly reason: string;
}

/** Something that a relic gives the player as a fight starts, and that is kept as a power. */
export interface Stock {
  readonly power: Power;
  /** Whether its amount could change this turn's line. */
  matters(f: Fight): boolean;
}

/** What it takes, beyond a game's content, to fill in a typed position. Tables are keyed by the game's ids. */
export interface TypingFacts {
  /** Cards that the game has had or will have, but that this content has not. */
  lacking?(content: Content): readonly Lacking[];
  readonly tallies: Catalog<Power>;
  /** Every count that the screen does not show, with what reads it. */
  readonly hiddenCounts: readonly HiddenCount[];
  readonly stocks: readonly Stock[];
  /** By character: the relic that takes the place of the starting one. */
  readonly starterUpgrades: Readonly<Record<string, string>>;
  /** Whether a relic held on this floor can only have been swapped for the starting one. */
  isBossSwap?(relic: string, floor: number): boolean;
  /** The player's powers that an enemy holds in another form. */
  readonly enemyForms: Readonly<Record<string, string>>;
  /** Every fight of the game, to check typed enemies against. */
  readonly lineUps: Catalog<Encounter>;
  /** The range of a monster's maximum HP, where a split or a later form takes it past the starting range. */
  readonly otherHp: Readonly<Record<string, readonly [least: number, most: number]>>;
  /** The most by which an elite fight's HP may be raised. */
  readonly eliteHpFactor: number;
  /** The range, over all ascensions, of an attack that a monster rolls once a fight. */
  readonly rolledDamage: Readonly<Record<string, readonly [least: number, most: number]>>;
  /** Allies that the game lists as monsters, and that the player holds as a power of the same id. */
  readonly pets?: readonly string[];
  /** The cards whose numbers, or whose being playable, depend on what is in these piles. */
  readonly pilesRead: Readonly<Record<string, readonly Pile[]>>;
  /** The slots that a character starts a fight with, and those that a relic adds. */
  readonly orbSlots: Readonly<Record<string, number>>;
}
