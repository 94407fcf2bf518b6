import { Catalog, type Named } from '../../input/names.ts';
import type { NeowSetup } from '../api/neow.ts';
import { nameList } from './catalog/name-list.ts';
import { UNDERDOCKS_EPOCH } from './epochs.ts';
import { hashOf, Stream } from './streams.ts';
import { type Randomness, releaseOf } from './versions.ts';

export const firstActs: Catalog<Named> = new Catalog('act', nameList('Overgrowth; Underdocks'), {
  'The Overgrowth': 'OVERGROWTH',
  'The Underdocks': 'UNDERDOCKS',
  docks: 'UNDERDOCKS',
});

/** The coin changed both its stream and its sense along with the generator. */
export function actCoin(randomness: Randomness): { readonly offset: bigint; readonly underdocks: number } {
  if (randomness.generator === 'subtractive') return { offset: 0n, underdocks: 0 };
  return { offset: hashOf(randomness, 'act_selection'), underdocks: 1 };
}

export function firstActOf({ version, seed, locks }: Pick<NeowSetup, 'version' | 'seed' | 'locks'>): string {
  const { randomness } = releaseOf(version);
  const { offset, underdocks } = actCoin(randomness);
  const rolled = new Stream(randomness, hashOf(randomness, seed) + offset).below(2) === underdocks;
  return rolled && !locks.has(UNDERDOCKS_EPOCH) ? 'UNDERDOCKS' : 'OVERGROWTH';
}
