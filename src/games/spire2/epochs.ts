/** Unlocks come as epochs of the game's timeline. A lock is an epoch's id, or the id of a character. */
import type { RunSetup } from '../api/game.ts';
import type { Locks } from '../api/neow.ts';
import type { PoolEntry } from './rewards/pool-patch.ts';
import { charactersIn, POOLS, type Pools, poolsOf } from './rewards/pools.ts';
import { releaseOf } from './versions.ts';

export const NEOW_EPOCH = 'NEOW_EPOCH';
export const UNDERDOCKS_EPOCH = 'UNDERDOCKS_EPOCH';
export const FIRST_CHARACTER = 'IRONCLAD';
/** A character's first epoch unlocks the character, and the others add cards, relics or potions. */
export const TOP_LEVEL = 7;

export const epochOf = (series: string, number: number): string => `${series}${number}_EPOCH`;

export function entriesOf(pools: Pools): PoolEntry[] {
  return [pools.cards, pools.relics, pools.potions].flatMap((byOwner) => Object.values(byOwner).flat());
}

/** Everything that can be locked and bears on Neow. */
export function lockables(pools: Pools): string[] {
  const epochs = new Set(entriesOf(pools).flatMap((entry) => entry.unlock ?? []));
  const later = charactersIn(pools).filter((id) => id !== FIRST_CHARACTER);
  return [...later, ...[...epochs].sort(), UNDERDOCKS_EPOCH, NEOW_EPOCH];
}

/** The epochs of a series from one number to another. */
function run(series: string, from: number, to: number): string[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => epochOf(series, from + index));
}

/** What a character lacks at a level, which is the number of the last of their epochs to be revealed. */
export function locksAtLevel(character: string, level: number): string[] {
  return run(character, Math.max(level + 1, 2), TOP_LEVEL);
}

/** All is locked but Neow and the character being played. */
export function newProfile({ version, character }: RunSetup): Locks {
  return new Set(lockables(poolsOf(version)).filter((id) => id !== NEOW_EPOCH && id !== character));
}

/** The locks of a profile that a save says has these epochs. */
export function locksLeft(unlocked: readonly string[], { version, character }: RunSetup): Locks {
  const pools = POOLS.get(releaseOf(version)) ?? poolsOf();
  const has = (id: string) => id === character || unlocked.includes(id) || unlocked.includes(epochOf(id, 1));
  return new Set(lockables(pools).filter((id) => !has(id)));
}

/** A character's epochs have separate goals, so they come roughly in order but not always. Commonest first. */
const OWN_LOCKS = ['', '7', '57', '567', '4567', '34567', '234567', '67', '467', '3467', '23467', '5', '56', '457'];

/** The shared epochs come with the total score. Each stage is the first one missing of colorless, relics and potions. */
const SHARED_STAGES = [
  [6, 6, 3],
  [5, 6, 3],
  [5, 5, 3],
  [4, 5, 3],
  [4, 4, 3],
  [3, 4, 2],
  [3, 3, 2],
  [2, 3, 2],
  [2, 2, 1],
  [2, 1, 1],
  [1, 1, 1],
] as const;

export function likelyLocks({ version, character }: RunSetup): Locks[] {
  const pools = poolsOf(version);
  // Any locked character bars Kaleidoscope and does nothing else, so the last to be unlocked stands for all.
  const last = charactersIn(pools).findLast((id) => id !== character)!;
  const rosters = pools.positive.includes('KALEIDOSCOPE') ? [[], [last]] : [[]];
  const candidates = OWN_LOCKS.flatMap((numbers, ownRank) =>
    SHARED_STAGES.flatMap(([colorless, relic, potion], stage) =>
      rosters.map((roster) => ({
        rank: ownRank + 3 * stage + 2 * roster.length,
        locks: new Set([
          ...roster,
          ...[...numbers].map((number) => epochOf(character, Number(number))),
          ...run('COLORLESS', colorless, 5),
          ...run('RELIC', relic, 5),
          ...run('POTION', potion, 2),
        ]),
      })),
    ),
  );
  return candidates.sort((a, b) => a.rank - b.rank).map(({ locks }) => locks);
}
