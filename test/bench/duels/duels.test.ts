import { describe, expect, it } from 'vitest';
import { hasRecordings } from '../../support/recordings.ts';
import { standardError } from '../tables.ts';
import { sampleDuels } from './sample.ts';

describe('the standard error of a benchmark', () => {
  it('is the usual one for independent values, and does not shrink when a run repeats itself', () => {
    // The sample variance of 1 and 5 is 8, and the root of 8 / 2 is 2.
    expect(standardError([1, 5])).toBeCloseTo(2);
    expect(standardError([1, 1, 5, 5], ['a', 'a', 'b', 'b'])).toBeCloseTo(2);
  });
});

describe.skipIf(!hasRecordings)('the duels', () => {
  it.each([1, 2] as const)(
    'are 80 of each kind of room in Spire %i, with test runs kept from tuning',
    { tags: 'long' },
    (game) => {
      const duels = sampleDuels(game, 'test', 240, '');
      for (const room of ['monster', 'elite', 'boss'])
        expect(duels.filter(({ floor }) => floor.room === room)).toHaveLength(80);
      expect(duels.filter(({ label }) => !/^[012]/.test(label))).toEqual([]);
      expect(sampleDuels(game, 'tuning', 240, '').filter(({ label }) => /^[012]/.test(label))).toEqual([]);
    },
  );
});
