import { charactersIn, type PoolProfile, type Pools } from '../rewards/pools.ts';

/** As much of a stream as the offers need. */
export interface Dice {
  below(limit: number): number;
  /** In place. */
  shuffle<T>(items: T[]): T[];
}

const SOLO_UNLOCKED: PoolProfile = { players: 1, locks: new Set() };

/** Those of Neow's relics that this player can be given. A locked character is its id among the locks. */
export function unbarred(
  pools: Pools,
  ids: readonly string[],
  { players, locks }: PoolProfile = SOLO_UNLOCKED,
): string[] {
  const barred = players > 1 ? pools.soloOnly : pools.coopOnly;
  const lacksCharacter = locks.size > 0 && charactersIn(pools).some((character) => locks.has(character));
  return ids.filter((id) => !barred.includes(id) && !(lacksCharacter && id === 'KALEIDOSCOPE'));
}

/** The three offers in screen order, the cursed one last. `stream` is `NEOW`, from its start. */
export function rollOffers(pools: Pools, stream: Dice, profile?: PoolProfile): [string, string, string] {
  const cursedOffers = unbarred(pools, pools.cursed, profile);
  const cursed = cursedOffers[stream.below(cursedOffers.length)]!;
  const running = pools.positive.filter((id) => !pools.excludes[cursed]?.includes(id));
  for (const pair of pools.flips) {
    // Beside Large Capsule this coin is not even tossed.
    if (cursed !== 'LARGE_CAPSULE' || !pair.includes('SMALL_CAPSULE')) running.push(pair[stream.below(2)]!);
  }
  const [first, second] = stream.shuffle(unbarred(pools, [...running, ...pools.afterFlips], profile));
  return [first!, second!, cursed];
}
