import { expect, it } from 'vitest';
import { disagreements, ERAS } from './agreement.ts';
import { mapDisagreements } from './map-agreement.ts';

it.each(ERAS)('the fast path finds what the plain code finds in Spire $game $version', { tags: 'long' }, (era) => {
  // This start carries through every letter of a Spire 2 seed.
  const { faults, checked } = disagreements(
    era,
    era.game === 1 ? 2n ** 63n - 700n : 34n ** 9n - 700n,
    2500,
    (at) => at < 60 || at % 3 === 0,
  );
  expect(faults.slice(0, 10)).toEqual([]);
  expect(checked).toBeGreaterThan(10_000);
});

it('judges Spire 1 maps and bosses as the plain code does', () => {
  const { faults, checked } = mapDisagreements(2n ** 63n - 300n, 600);
  expect(faults.slice(0, 10)).toEqual([]);
  expect(checked).toBeGreaterThan(300);
});
