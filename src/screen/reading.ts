import type { GameId } from '../games/api/game.ts';

/** `relics` is an Ancient's choice, and `deck` any grid of cards. */
export type ScreenKind = 'reward' | 'relics' | 'neow' | 'shop' | 'deck' | 'combat' | 'map' | 'rest' | 'event' | 'other';

/** Now, and at most. */
export type Gauge = readonly [now: number, most: number];

export interface ReadEnemy {
  readonly hp?: Gauge;
  readonly block?: number;
  /** For each hit, as shown: Strength, Weak and Vulnerable are already in it. Absent if no attack shows. */
  readonly attack?: number;
  readonly hits?: number;
}

export type CountField = 'gold' | 'floor' | 'ascension' | 'deckSize' | 'energy' | 'block' | 'stars';

/** Something that must be asked about. Candidates are best first, and the first is the one in the reading. */
export type Doubt =
  | { readonly field: 'seed'; readonly candidates: readonly string[] }
  | { readonly field: 'hp'; readonly candidates: readonly Gauge[] }
  | { readonly field: CountField; readonly candidates: readonly number[] }
  | { readonly field: 'cards' | 'relics'; readonly index: number; readonly candidates: readonly string[] }
  | { readonly field: 'enemyHp'; readonly index: number; readonly candidates: readonly Gauge[] }
  | { readonly field: 'attack'; readonly index: number; readonly candidates: readonly number[] };

/** What a screenshot shows, as plain data. A field that was not read is absent. It holds no raw text, so no player's name. */
export interface ScreenReading {
  /** False if nothing in the picture is of either game. All else is then absent or empty. */
  readonly isGame: boolean;
  /** The words on screen are not English, so no names were read. Numbers and the seed still are. */
  readonly otherLanguage?: boolean;
  /** Absent where a crop fits both games. */
  readonly game?: GameId;
  readonly screen?: ScreenKind;
  readonly seed?: string;
  /** As shown: `V2.3.4`, `v0.111.0`. */
  readonly version?: string;
  /** A character's id. */
  readonly character?: string;
  readonly hp?: Gauge;
  readonly gold?: number;
  readonly floor?: number;
  readonly ascension?: number;
  readonly deckSize?: number;
  /** Display names, with + if upgraded, from the left and row by row. In a fight, the hand. */
  readonly cards?: readonly string[];
  /** How many more cards seem to be there, whose titles could not be read. */
  readonly unreadCards?: number;
  /** A shop's, in the order of `cards`, with null for one that was not read. */
  readonly prices?: readonly (number | null)[];
  /** Display names of the relics that Spire 2's Neow or an Ancient offers, from the top. */
  readonly relics?: readonly string[];
  /** The lines of Spire 1's Neow, from the top and without their brackets, in the words of our own tables. */
  readonly options?: readonly string[];
  readonly energy?: number;
  readonly block?: number;
  readonly stars?: number;
  /** Spire 2 writes it on the End Turn button. */
  readonly turn?: number;
  /** From the left. */
  readonly enemies?: readonly ReadEnemy[];
  readonly doubts: readonly Doubt[];
}
