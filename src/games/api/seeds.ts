import type { Catalog, Named } from '../../input/names.ts';
import type { Sketch } from '../../map/sketch.ts';
import type { Sieve } from '../../random/sieve.ts';
import type { Gift, MeetingKind, Met, NeowSetup, PickResult } from './neow.ts';

export type SearchSetup = Omit<NeowSetup, 'seed'>;

/** The seeds that a search walks through, numbered from 0. */
export interface SeedSpace {
  readonly size: bigint;
  readonly generator: 'subtractive' | 'xoshiro' | 'xorshift';
  /** The width of the number that a seed's streams start from. */
  readonly bits: 32 | 64;
  /** Where a seed is hashed from its text: its letters, and its length. Otherwise the seed's place is that number. */
  readonly texts?: { readonly letters: string; readonly length: number };
  textOf(place: bigint): string;
  /** Any seed that the game takes names a place. */
  placeOf(typed: string): bigint;
  /** The same for two seeds that give the same run. */
  runOf(seed: string): string;
}

/** A boss, an elite or an Ancient that an act may have. */
export interface Meeting extends Named {
  readonly kind: MeetingKind;
  readonly act: number;
  /** How many of its kind a wish can place in this act. They are all different. */
  readonly places: number;
  /** The first act that it needs. */
  readonly firstAct?: string;
}

/** What a seed holds. Each is worked out only when asked for. */
export interface Facts {
  act1(): string | undefined;
  /** The ids of the offers, and of their costs. */
  offers(): readonly string[];
  results(offer: string): readonly PickResult[];
  met(act: number): Met | undefined;
  /** Holds until the next call. */
  sketch(act: number): Sketch;
  /** The most elites that can be met within three fights. */
  earlyElites(): number;
}

/** Something that a pick or a fight deals: up to `most` of these gifts, and a sieve for each. */
export interface Yield {
  readonly gifts: readonly Gift[];
  readonly most: number;
  sieve(id: string): Sieve;
}

export interface FightYields {
  readonly cards: Yield;
  readonly potions: Yield;
  readonly anyPotion: Sieve;
  readonly gold: readonly [least: number, most: number];
  goldFrom(least: number): Sieve;
}

/** What `/seeds` may ask of a game, for one version, character and ascension. The sieves of acts and offers are exact. */
export interface SeedRules {
  readonly space: SeedSpace;
  /** Every set of offers and costs that can be on the screen. */
  readonly menus: readonly (readonly string[])[];
  /** The ids among them that are costs, and cannot be picked. */
  readonly costs: readonly string[];
  /** With an entry for each act in which one can be met. */
  readonly meetings: Catalog<Meeting>;
  /** A sentence on why this setup's seeds do not give them, if they do not. */
  readonly whyNoMeetings?: string;
  readonly hasEarlyElites: boolean;
  /** The picks that leave the first fight's rewards as they would have been. */
  readonly quietPicks: readonly string[];
  act1(id: string): Sieve;
  offered(id: string): Sieve;
  /** The sieves take for granted that it is offered. */
  yields(offer: string): readonly Yield[];
  fightAfter(offer: string): FightYields;
  factsAt(place: bigint): Facts;
}
