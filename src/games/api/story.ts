import type { FloorEnd } from './game.ts';
import type { DeckCard, OwnedRelic } from './run-facts.ts';

export interface RecordedFight {
  /** As the file writes it. Absent where several fights count as one. */
  readonly id?: string;
  /** By display name. */
  readonly name: string;
  /** Before any healing. */
  readonly damage: number;
}

export interface FireVisit {
  /** In the past tense: `rested`, `upgraded`. */
  readonly did: string;
  /** The ids of the cards that it was done to. */
  readonly cards: readonly string[];
}

/** One screen of cards after a fight. */
export interface CardReward {
  /** Absent for a skip. */
  readonly taken?: DeckCard;
  readonly passed: readonly DeckCard[];
}

/** A boss chest's relics or an Ancient's, by id. */
export interface RelicOffer {
  /** Absent for a skip. */
  readonly taken?: string;
  readonly passed: readonly string[];
}

/** What a history records of one floor. Floor 0 is the start of the run. */
export interface FloorRecord {
  readonly floor: number;
  readonly act: number;
  /** Its row on the act's map. The start is under row 0, and a boss chest is over the boss. */
  readonly row: number;
  readonly end?: FloorEnd;
  readonly fights: readonly RecordedFight[];
  readonly fire: readonly FireVisit[];
  readonly cardRewards: readonly CardReward[];
  readonly relicOffer?: RelicOffer;
}

export interface Holdings {
  readonly deck: readonly DeckCard[];
  readonly relics: readonly OwnedRelic[];
}

export interface RunEnding {
  /** Absent if the file does not say. */
  readonly outcome?: 'won' | 'died' | 'abandoned';
  /** The display name of the fight or event that the run ended in, unless it was won. */
  readonly by?: string;
}

/** A finished run, floor by floor. In co-op, the first seat's. */
export interface Story extends RunEnding {
  /** With what was held on leaving. A deck, or relics, that did not end as recorded are left out on every floor. */
  readonly floors: readonly (FloorRecord & Partial<Holdings>)[];
  /** The floors whose changes to the deck are in no log, and were worked out from the final deck. */
  readonly inferred: readonly number[];
}
