import type { InputFile } from '../../input/file.ts';
import type { Catalog, Named } from '../../input/names.ts';
import type { ActMap, Room, RoomKind } from '../../map/act-map.ts';
import type { Modifier } from '../modifiers.ts';
import type { Locks, Opening } from './neow.ts';
import type { RoomRelics } from './room-relics.ts';
import type { OwnedRelic, RecordedFacts } from './run-facts.ts';
import type { Story } from './story.ts';

export type GameId = 1 | 2;

export const LAYOUTS = ['standard', 'spoils', 'compass'] as const;
export type Layout = (typeof LAYOUTS)[number];

export const PLATFORMS = ['pc', 'phone', 'console'] as const;
export type Platform = (typeof PLATFORMS)[number];

export const KEYS = ['emerald', 'ruby', 'sapphire'] as const;
export type Key = (typeof KEYS)[number];

/** What is chosen before a run begins. With the act, it fixes the map. */
export interface RunSetup {
  /** As the game shows it: the result of `parseSeed`, or a file's seed as written. */
  readonly seed: string;
  /** The result of `parseVersion`; absent in a game whose versions do not matter. */
  readonly version?: string;
  /** A character's id. */
  readonly character: string;
  readonly ascension: number;
  readonly players: number;
  readonly platform: Platform;
}

export interface CardName extends Named {
  readonly rarity: 'basic' | 'common' | 'uncommon' | 'rare' | 'special' | 'curse' | 'status';
  /** A character's id, or a shared pool such as `COLORLESS` or `CURSE`. */
  readonly owner: string;
}

export interface PotionName extends Named {
  readonly rarity: 'common' | 'uncommon' | 'rare' | 'special';
  /** The character who finds it, if only one does. */
  readonly owner?: string;
}

export interface Character extends Named {
  /** HP at the start of a run. */
  startingHp(ascension: number): { readonly hp: number; readonly maxHp: number };
  /** Card ids, one for each copy. */
  readonly startingDeck: readonly string[];
  readonly startingRelic: string;
}

export interface Boss extends Named {
  readonly act: number;
}

/** What the game hides about a room until it is entered. */
export interface Spoiler {
  readonly room: Room;
  /** What a `?` turns out to be. */
  readonly becomes?: 'event' | Extract<RoomKind, 'monster' | 'elite' | 'shop' | 'treasure'>;
  /** The encounter's display name. */
  readonly fight?: string;
  /** Its monsters from the left, where they vary or its name hides them. */
  readonly lineUp?: readonly string[];
  /** The fight holds only if no `?` before it is one. */
  readonly afterUnknown?: boolean;
  /** The Ancient's name. */
  readonly ancient?: string;
}

/** Ids, in the order met, wherever on the map that happens. */
export interface ActLists {
  readonly fights: readonly string[];
  readonly elites: readonly string[];
  readonly bosses: readonly string[];
  readonly ancient: string | undefined;
}

/** What is known of a run beyond its setup, and bears on what its seed foretells. */
export interface Hints {
  readonly locks?: Locks;
  /** The id of a boss that the player has seen. */
  readonly boss?: string;
  /** A file's, for this act. They take the place of the seed's. */
  readonly lists?: ActLists;
}

export interface FloorEnd {
  readonly hp: number;
  readonly maxHp: number;
  readonly gold: number;
}

/** One act of a run that was read from a file. */
export interface RunAct {
  readonly act: number;
  readonly layout: Layout;
  readonly map: ActMap;
  /** The rooms entered, from row 0. Empty before the first. */
  readonly walked: readonly Room[];
  /** Where the player is, as `from` would say it, if the file has that but not the way there. */
  readonly standsAt?: string;
  /** A history holds no columns. These are the other walks that fit it just as well. */
  readonly otherWalks: readonly (readonly Room[])[];
  /** Display names, in the order fought; empty where unknown. */
  readonly bosses: readonly string[];
  /** HP and gold on leaving each room of `walked`, as far as the file records them. */
  readonly floors: readonly FloorEnd[];
  /** As far as the file holds them, or bears the seed's out. */
  readonly lists?: ActLists;
}

/** A save or a run history. It holds no player's name and no Steam id. */
export interface RunRecord {
  readonly kind: 'save' | 'history';
  readonly setup: RunSetup;
  /**
   * A history: every act that it reached. A save: the act to be walked now (the next one, once the boss is beaten)
   * and, where the seed gives them, the acts after it.
   */
  readonly acts: readonly RunAct[];
  /** A save: now, with the heal between acts if the boss is beaten. A history: at the end of the run. In co-op, the first seat's. */
  readonly facts: RecordedFacts;
  /** A save: the last room of `walked` has been entered, but not played yet. */
  readonly roomPending: boolean;
  /** Keys that this run can collect and has not. */
  readonly keysMissing: readonly Key[];
  /** Moves off the links that a relic or a modifier still allows; `Infinity` for no limit. */
  readonly jumps: number;
  /** What this profile has not unlocked, where the file shows it. */
  readonly locks?: Locks;
  /** What the file records of the run's start, by seat. */
  readonly openings?: readonly Opening[];
  /** The rules of a daily or custom run. The mode itself stands for those that the file does not list. */
  readonly modifiers?: readonly Modifier[];
  /** A history: the acts whose recorded rooms fit no map of the seed. */
  readonly misfits?: readonly number[];
  /** A sentence on why this run had none of Neow's usual offers, if it had none. */
  readonly noOffers?: string;
  /** Sentences for the small print: what was inferred, and what may not hold for this file. */
  readonly notes: readonly string[];
  /** A save: what waits along `ahead`, which continues `acts[0].walked`. */
  foresee?(ahead: readonly Room[]): Spoiler[];
  /** A history: how the run went and ended, with the deck and relics of each floor. */
  story?(): Story;
  /** The same file, cut down to the fields that we read, which is safe to keep behind a button. */
  readonly anonymous: InputFile;
}

/** What the rest of Spirewise may ask of a game. Parsers throw `InputError`. */
export interface Game {
  readonly id: GameId;
  /** `Spire 1`, `Spire 2`. */
  readonly name: string;
  readonly acts: number;
  readonly maxAscension: number;
  readonly maxPlayers: number;
  readonly layouts: readonly Layout[];
  readonly keys: readonly Key[];
  /** Whether row 0 of an act is its Ancient. */
  readonly hasAncients: boolean;
  /** The relic that allows moves off the links, and its charges when new. */
  readonly wingRelic: { readonly id: string; readonly charges: number };
  /** The stable release first, then one version for each other set of map rules. Empty if versions do not matter. */
  readonly mapVersions: readonly string[];
  readonly characters: Catalog<Character>;
  readonly cards: Catalog<CardName>;
  readonly relics: Catalog<Named>;
  readonly roomRelics: RoomRelics;
  /** By encounter id. */
  readonly bossNames: Catalog<Boss>;
  /** Off PC, a seed fixes only the map and Neow's options. */
  readonly differsByPlatform: boolean;
  /** Any words at all are a seed. */
  readonly seedsAreFreeText: boolean;
  readonly startingGold: number;
  /** Ids of the cards that an ascension adds to the starting deck. */
  startingCurses(ascension: number): string[];

  /** Whether a typed seed has a form that only this game produces. */
  claimsSeed(typed: string): boolean;
  /** A typed seed as the game would show it. */
  parseSeed(typed: string): string;
  /** A typed version in the form `v0.107.0`; `undefined` if versions do not matter. */
  parseVersion(typed: string): string | undefined;
  /** What an ordinary run holds on this floor. */
  ordinaryCounts(floor: number): { readonly relics: number; readonly upgrades: number; readonly cards: number };
  /** The floor number of an act's row 0, in a run with standard layouts. */
  firstFloor(act: number, players: number): number;
  /** Ends in the boss room, or in two where the act has two bosses. Refuses by name a version that it cannot reproduce. */
  actMap(setup: RunSetup, act: number, layout?: Layout): ActMap;
  /** The act's bosses by display name, as far as the seed gives them on this platform. */
  bosses(setup: RunSetup, act: number, hints?: Hints): string[];
  /** A sentence on what the seed's bosses and fights take for granted, or on why it gives none. */
  foresightNote(setup: RunSetup, act: number, hints?: Hints): string | undefined;
  /** What the seed hides along `path`, which starts at row 0 of this act. `?` rooms are known only in act 1. */
  foresee(setup: RunSetup, act: number, path: readonly Room[], relics: readonly OwnedRelic[], hints?: Hints): Spoiler[];
  /** `undefined` if the file is not this game's; throws if it is, but is damaged. */
  readRun(file: InputFile): RunRecord | undefined;
}
