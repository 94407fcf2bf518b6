import { JavaRandom, shuffled } from '../../../random/java-random.ts';
import { Xorshift } from '../../../random/xorshift.ts';
import type { Locks } from '../../api/neow.ts';
import { type ByRarity, CLASS_CARDS } from './card-pools.ts';
import { CLASS_RELICS, RELIC_TIERS, type RelicTier, SHARED_RELICS } from './relic-pools.ts';

export type CardPools = ByRarity<readonly string[]>;

const unlocked = (ids: readonly string[], locks: Locks) => ids.filter((id) => !locks.has(id));

export function cardPools(character: string, locks: Locks): CardPools {
  const { common, uncommon, rare } = CLASS_CARDS[character]!;
  return { common: unlocked(common, locks), uncommon: unlocked(uncommon, locks), rare: unlocked(rare, locks) };
}

/** The game joins one list with copies of two others that it built back to front. */
export function transformPool({ common, uncommon, rare }: CardPools): string[] {
  return [...common, ...uncommon.toReversed(), ...rare.toReversed()];
}

export function relicPool(character: string, tier: RelicTier, locks: Locks): string[] {
  return unlocked([...SHARED_RELICS[tier], ...CLASS_RELICS[character]![tier]], locks);
}

/** A tier's relics in the order that this run hands them out. */
export function relicQueue(seed: bigint, character: string, tier: RelicTier, locks: Locks): string[] {
  const shuffle = new JavaRandom(new Xorshift(seed, RELIC_TIERS.indexOf(tier)).long());
  return shuffled(relicPool(character, tier, locks), shuffle);
}
