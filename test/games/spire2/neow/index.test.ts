import { expect, it } from 'vitest';
import { spire2Neow } from '../../../../src/games/spire2/neow/index.ts';
import { POOLS } from '../../../../src/games/spire2/rewards/pools.ts';
import { spire2Setup } from '../../../support/spire2-save.ts';

it('lists one version for each set of rules, the stable release first', () => {
  const others = '114.0 113.1 110.1 109.1 108.0 107.1 107.0 105.1 103.3 102.0 100.0 99.1'.split(' ');
  expect(spire2Neow.versions).toEqual(['111.1', ...others].map((version) => `v0.${version}`));
  expect(spire2Neow.lastCorrelatedVersion).toBe('v0.107.0');
});

it.each([
  ['J49BM062U8', 'v0.111.1', 'v0.107.1'],
  ['C3CZT7HT5S9F', 'v0.107.0', 'v0.111.1'],
  ['C3CZT7HT5S9F', 'v0.114.0', undefined],
  ['CAMPF1RE', 'v0.111.1', undefined],
])('points from the length of %s on %s to %s', (seed, version, hint) => {
  expect(spire2Neow.versionHint({ ...spire2Setup(), seed, version })).toBe(hint);
});

it("knows every version's offers", () => {
  const listed = [...POOLS.values()].flatMap((pools) => [pools.cursed, pools.positive, pools.bones, ...pools.flips]);
  expect(new Set(spire2Neow.offers.entries.map((offer) => offer.id))).toEqual(new Set(listed.flat()));
  expect(spire2Neow.offers.resolve('bones').name).toBe("Neow's Bones");
});
