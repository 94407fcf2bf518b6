import fc from 'fast-check';
import { expect, it } from 'vitest';
import { families, LinearModel, termKey } from '../../src/network/linear.ts';

const { card } = families('test', { card: 1 });

it('weighs each fitted term by its own weight, and any other by 0', () => {
  const members = fc.uniqueArray(fc.integer(), { selector: (member) => termKey(card, member) });
  fc.assert(
    fc.property(members, (all) => {
      const fitted = all.slice(0, all.length / 2);
      const model = new LinearModel({
        keys: fitted.map((member) => termKey(card, member)),
        weights: fitted.map((_, at) => at + 1),
      });
      const sums = all.map((member) => model.sumOf((out) => out.add(card, member, 2)));
      expect(sums).toEqual(all.map((_, at) => (at < fitted.length ? 2 * (at + 1) : 0)));
    }),
  );
});
