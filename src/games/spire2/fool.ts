import { poolsOf } from './rewards/pools.ts';
import { parseVersion } from './versions.ts';

/** The beta's sixth character, of whom we know the card names alone. */
export function isFoolsCard(id: string): boolean {
  return id.includes('FOOL') || (poolsOf(parseVersion('beta')).cards.FOOL?.some((card) => card.id === id) ?? false);
}
