import type { CardDef } from '../../combat/card.ts';
import type { Potion, Relic } from '../../combat/items.ts';
import type { Intent, Monster } from '../../combat/monster.ts';
import type { OrbDef } from '../../combat/orbs.ts';
import type { Power } from '../../combat/power.ts';
import { InputError } from '../../input/error.ts';
import type { CardEntry } from '../../input/lists.ts';

export const CARD_LISTS = ['hand', 'draw', 'discard', 'exhaust', 'played', 'deck'] as const;
export type CardList = (typeof CARD_LISTS)[number];

export const LIMITS = {
  text: 10_000,
  hand: 10,
  pile: 300,
  enemies: 10,
  potions: 10,
  held: 200,
  number: 9999,
  hits: 99,
} as const;

/** Each of the player's numbers, with its least and its most. */
export const STATS = {
  block: [0, 999],
  energy: [0, 999],
  turn: [1, 999],
  floor: [0, 999],
  ascension: [0, 20],
  'orb slots': [0, 10],
  'cards played': [0, 99],
  'attacks played': [0, 99],
  'skills played': [0, 99],
  'cards discarded': [0, 99],
} as const;
export type Stat = keyof typeof STATS;

export function within(what: string, value: number, least: number, most: number = LIMITS.number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(`${what} must be a whole number from ${least} to ${most}, not ${value}.`, { word: `${value}` });
}

/** The option that a piece of text came from, so that a fix can rewrite it. */
export interface TextSource {
  readonly option: string;
  readonly text: string;
}

export interface TypedCard extends CardEntry<CardDef> {
  readonly source: TextSource;
  /** Where its name starts in the source. */
  readonly start: number;
}

export interface TypedPower {
  readonly matches: readonly Power[];
  readonly numbers: readonly number[];
  readonly note?: string;
}

export interface TypedIntent {
  /** On screen. `unknown` is an attack of no stated size. */
  attack?: { readonly damage: number; readonly hits: number } | 'unknown';
  /** Empty for "not attacking". */
  shows?: Intent[];
  move?: string;
  base?: number;
}

/** Moves by name. */
export interface TypedHistory {
  lastMove?: string;
  moveBeforeLast?: string;
  /** The one that a stun has put off. */
  cancelled?: string;
  /** At any time in the fight. */
  used?: string[];
}

export interface TypedEnemy extends TypedIntent, TypedHistory {
  /** Those that it may be; none if it is unnamed. */
  readonly monsters: readonly Monster[];
  readonly powers: TypedPower[];
  hp?: number;
  maxHp?: number;
  block?: number;
  state?: 'dead' | 'fallen';
  memory?: number[];
}

/** All that the text says, before anything is settled or filled in. */
export class Draft {
  readonly cards: Partial<Record<CardList, TypedCard[]>> = {};
  readonly stats: Partial<Record<Stat, number>> = {};
  readonly enemies: TypedEnemy[] = [];
  readonly powers: TypedPower[] = [];
  readonly tallies: TypedPower[] = [];
  readonly relics: { readonly relic: Relic; readonly numbers: readonly number[] }[] = [];
  /** The deck was typed as the starting one, less these. */
  starterLess?: TypedCard[];
  noStartingRelic = false;
  potions?: (Potion | undefined)[];
  orbs?: ({ readonly def: OrbDef; readonly number?: number } | undefined)[];
  hp?: { readonly hp: number; readonly maxHp?: number };
  character?: string;
  lastPlayed?: CardDef['type'];

  /** A card that the game lacks is named and left out, and does not stop the answer. */
  skipsUnknownCards = false;
  /** Each copy of those, by its name as far as it is known. */
  readonly skipped: { readonly id: string; readonly upgrades: number }[] = [];
  /** Names that were read as a near one. */
  typos = 0;
  /** Signs in the enemies that this is not the game. */
  misfits = 0;
  readonly unmodelled = new Set<string>();
  readonly assumptions = new Set<string>();
  readonly warnings = new Set<string>();

  skip(name: string, { copies, upgrades }: { readonly copies: number; readonly upgrades: number }): void {
    for (let copy = 0; copy < Math.min(copies, LIMITS.pile); copy++) this.skipped.push({ id: name, upgrades });
  }
}
