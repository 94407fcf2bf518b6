/**
 * The notation of the pool tables. A pool is words in the game's order, each an id and then any of `solo`, `coop` and
 * the epoch that unlocks it: `CINDER:IRONCLAD7`. Its rarity is the catalog's, but one that has changed between versions
 * is given by its initial each time: `TAUNT:u`. In a patch, such a word replaces its entry in place or else goes last,
 * `CINDER>ANGER` goes after Anger (first, with nothing after the `>`), and `-CINDER` leaves.
 */
import type { Catalog, Named } from '../../../input/names.ts';
import { listed } from '../../listed.ts';

const RARITIES = { c: 'common', u: 'uncommon', r: 'rare', s: 'shop', e: 'event', a: 'ancient' } as const;

export type Spire2PoolRarity = (typeof RARITIES)[keyof typeof RARITIES];

export interface PoolEntry {
  readonly id: string;
  readonly rarity: Spire2PoolRarity;
  readonly only?: 'solo' | 'coop';
  /** The epoch that adds it: `IRONCLAD7_EPOCH`. */
  readonly unlock?: string;
}

/** Plain lists of ids. `bones` is what Neow's Bones can give, and `soloOnly` and `coopOnly` are offers. */
export type ListName =
  'cursed' | 'positive' | 'afterFlips' | 'bones' | 'soloOnly' | 'coopOnly' | 'curses' | 'trashRelics' | 'trashCards';

export interface PoolRules {
  /** Pairs of offers, of which a coin puts one in the running. */
  readonly flips: readonly (readonly [heads: string, tails: string])[];
  /** The offers that never come with a cursed one. */
  readonly excludes: Readonly<Record<string, readonly string[]>>;
  /** Outside fights too, the band of uncommon cards starts where the rare one ends. */
  readonly uncommonAddsRare: boolean;
  /** A potion drop is still rolled when a relic forces it. */
  readonly forcedPotionDraws: boolean;
  /** Massive Scroll lists the colorless cards before the character's. */
  readonly colorlessFirst: boolean;
  /** Picks draw from the player's own streams, where they used to share the party's. */
  readonly ownStreams: boolean;
}

/** By character, and `COLORLESS` (cards) or `SHARED` (relics, potions). */
export type ByOwner<T> = Readonly<Record<string, T>>;

export interface PoolBase {
  readonly lists: Readonly<Record<ListName, string>>;
  readonly rules: PoolRules;
  readonly cards: ByOwner<string>;
  readonly relics: ByOwner<string>;
  readonly potions: ByOwner<string>;
}

/** A list or a rule is replaced whole; a pool is edited. */
export type PoolPatch = Partial<Omit<PoolBase, 'lists' | 'rules'>> & {
  readonly lists?: Partial<PoolBase['lists']>;
  readonly rules?: Partial<PoolRules>;
};

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

type Listing = Catalog<Named & { readonly rarity: string }>;

function parseEntry(catalog: Listing, word: string): PoolEntry {
  const [id = '', ...tags] = word.split(':');
  const usual = listed(catalog, id).rarity;
  const initial = tags.find((tag): tag is keyof typeof RARITIES => tag in RARITIES);
  const rarity = initial ? RARITIES[initial] : Object.values(RARITIES).find((each) => each === usual);
  if (!rarity) throw new Error(`The pool entry ${word} is ${usual}, which no reward is.`);
  const only = tags.find((tag) => tag === 'solo' || tag === 'coop');
  const epoch = tags.find((tag) => tag !== initial && tag !== only);
  return { id, rarity, only, unlock: epoch && `${epoch}_EPOCH` };
}

function editPool(catalog: Listing, before: readonly PoolEntry[], edits: string): PoolEntry[] {
  const pool = [...before];
  const indexOf = (id: string) => pool.findIndex((entry) => entry.id === id);
  const placeOf = (id: string) => {
    if (indexOf(id) < 0) throw new Error(`A patch names ${id}, which is not in its pool.`);
    return indexOf(id);
  };
  for (const edit of wordsOf(edits)) {
    if (edit.startsWith('-')) {
      pool.splice(placeOf(edit.slice(1)), 1);
      continue;
    }
    const [word = '', after] = edit.split('>');
    const entry = parseEntry(catalog, word);
    const at = indexOf(entry.id);
    if (at >= 0) pool.splice(at, 1);
    if (after === undefined) pool.splice(at < 0 ? pool.length : at, 0, entry);
    else pool.splice(after ? placeOf(after) + 1 : 0, 0, entry);
  }
  return pool;
}

export function editPools(
  catalog: Listing,
  before: ByOwner<readonly PoolEntry[]>,
  edits: ByOwner<string> = {},
): ByOwner<readonly PoolEntry[]> {
  const edited = Object.entries(edits).map(([owner, text]) => [owner, editPool(catalog, before[owner] ?? [], text)]);
  return { ...before, ...Object.fromEntries(edited) };
}
