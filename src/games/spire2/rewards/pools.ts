import { InputError } from '../../../input/error.ts';
import { listOf } from '../../../input/text.ts';
import type { Locks } from '../../api/neow.ts';
import { cards } from '../catalog/card-names.ts';
import { characters } from '../catalog/characters.ts';
import { potions } from '../catalog/potion-names.ts';
import { relics } from '../catalog/relic-names.ts';
import { RELEASES, type Release, releaseOf } from '../versions.ts';
import { BASE_POOLS } from './pool-base.ts';
import {
  type ByOwner,
  editPools,
  type ListName,
  type PoolEntry,
  type PoolPatch,
  type PoolRules,
  wordsOf,
} from './pool-patch.ts';

/** Everything that Neow and the first fight draw from, in the game's order. */
export interface Pools extends PoolRules, Readonly<Record<ListName, readonly string[]>> {
  /** Common, uncommon and rare cards only. */
  readonly cards: ByOwner<readonly PoolEntry[]>;
  readonly relics: ByOwner<readonly PoolEntry[]>;
  readonly potions: ByOwner<readonly PoolEntry[]>;
}

/** What cuts a pool down for one player. */
export interface PoolProfile {
  readonly players: number;
  readonly locks: Locks;
}

function patched(before: Partial<Pools>, patch: PoolPatch): Pools {
  return {
    ...before,
    ...patch.rules,
    ...Object.fromEntries(Object.entries(patch.lists ?? {}).map(([name, text]) => [name, wordsOf(text)])),
    cards: editPools(cards, before.cards ?? {}, patch.cards),
    relics: editPools(relics, before.relics ?? {}, patch.relics),
    potions: editPools(potions, before.potions ?? {}, patch.potions),
  } as Pools;
}

function poolsByRelease(): Map<Release, Pools> {
  const known = new Map<Release, Pools>();
  let pools = patched({}, BASE_POOLS);
  for (const release of RELEASES) {
    if (release.pools === 'unknown') continue;
    if (release.pools) pools = patched(pools, release.pools);
    known.set(release, pools);
  }
  return known;
}

/** Oldest first. A release that changed nothing shares the object of the one before. */
export const POOLS: ReadonlyMap<Release, Pools> = poolsByRelease();

/** The pools of a version in the form `v0.107.0`; by default the stable release's. */
export function poolsOf(version?: string): Pools {
  const pools = POOLS.get(releaseOf(version));
  if (pools) return pools;
  const spans: { first: string; last: string }[] = [];
  RELEASES.forEach((release, at) => {
    if (!POOLS.has(release)) return;
    const minor = (build: string) => Number(build.split('.')[1]);
    const before = RELEASES[at - 1];
    if (before && POOLS.has(before) && minor(release.first) - minor(before.last) <= 1)
      spans.at(-1)!.last = release.last;
    else spans.push({ first: release.first, last: release.last });
  });
  throw new InputError(`I don't know Neow's rewards in Spire 2 ${version}.`, {
    word: version,
    suggestion: `I have ${listOf(spans.map(({ first, last }) => `${first} to ${last}`))}; stable is ${releaseOf().last}.`,
  });
}

/** The version's characters, by id. */
export function charactersIn(pools: Pools): string[] {
  return Object.keys(pools.cards).filter((owner) => owner !== 'COLORLESS');
}

/** Refuses a character that the version lacks. */
export function checkCharacter(character: string, version: string = releaseOf().last): void {
  if (charactersIn(poolsOf(version)).includes(character)) return;
  const having = [...POOLS].flatMap(([release, pools]) => (charactersIn(pools).includes(character) ? [release] : []));
  const newest = having.at(-1)?.last;
  throw new InputError(`Spire 2 ${version} has no ${characters.nameOf(character)}.`, {
    word: character,
    suggestion: newest ? `That character came in ${having[0]!.first}.` : "I can't predict for a mod's character.",
    fixes: newest ? [{ label: `It is ${newest}`, options: { version: newest } }] : [],
  });
}

/** The entries that this player can be given, in order. */
export function available(pool: readonly PoolEntry[] | undefined, { players, locks }: PoolProfile): PoolEntry[] {
  const otherMode = players > 1 ? 'solo' : 'coop';
  return (pool ?? []).filter(({ only, unlock }) => only !== otherMode && !(unlock && locks.has(unlock)));
}
