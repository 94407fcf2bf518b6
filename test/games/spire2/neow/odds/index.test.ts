import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { NeowSetup, Odds, Seen } from '../../../../../src/games/api/neow.ts';
import { poolsOf } from '../../../../../src/games/spire2/rewards/pools.ts';
import { InputError } from '../../../../../src/input/error.ts';
import { ask, percents, questionOf } from './ask.ts';

const keysOf = (odds: Odds) => odds.questions.map(({ key }) => key);

describe('what is asked', () => {
  it('supposes an offer that was not named, and leaves out one that cannot be', () => {
    expect(questionOf(ask({}), 'heftyTabletCard').condition).toBe('if Hefty Tablet is offered');
    const odds = ask({ act1: 'OVERGROWTH', offers: ['HEFTY_TABLET'] });
    expect(questionOf(odds, 'heftyTabletCard').condition).toBeUndefined();
    expect(keysOf(odds)).toEqual([
      'cursedOffer',
      'smallCapsuleRarity',
      'heftyTabletCard',
      'newLeafCard',
      'firstFightPotion',
      'firstFightPotionAfterHeftyTablet',
      'firstUnknown',
    ]);
  });

  it('takes the Capsule that was named', () => {
    const odds = ask({ act1: 'UNDERDOCKS', offers: ['SILKEN_TRESS'], pick: 'SMALL_CAPSULE' });
    expect(percents(odds, 'capsuleRarity').common).toBeCloseTo(100, 3);
  });

  it('gives the same answer twice, with a margin only where it samples', () => {
    const seen = { offers: ['LOST_COFFER', 'POMANDER', 'NEOWS_BONES'], pick: 'LOST_COFFER' };
    const odds = ask(seen);
    expect(ask(seen)).toEqual(odds);
    expect(questionOf(odds, 'firstUnknown').margin).toBe(0);
    expect(questionOf(odds, 'firstFightPotion').margin).toBeCloseTo(1.96 * Math.sqrt(0.25 / 40_000), 4);
  });

  it('says when it leaves cards out', () => {
    expect(ask({ pick: 'POMANDER', cards: ['ANGER'] }).warnings.join()).toMatch(/left the cards out.*Pomander/);
  });

  it.each<[Partial<NeowSetup>, RegExp]>([
    [{ version: 'v0.107.1' }, /Since v0.107.1/],
    [{ version: undefined }, /Since v0.107.1/],
    [{ players: 2 }, /co-op/],
  ])('gives fair odds for %o', (setup, why) => {
    const odds = ask({ act1: 'UNDERDOCKS' }, setup);
    expect(odds.correlated).toBe(false);
    expect(odds.notes.join()).toMatch(why);
    expect(percents(odds, 'firstFightPotion').yes).toBeCloseTo(40);
    expect(percents(odds, 'bonesCurse').DEBT).toBeCloseTo(10);
    expect(percents(odds, 'trashHeapCard').REBOUND).toBeCloseTo(10);
    expect(percents(odds, 'capsuleRarity').common).toBeCloseTo(50);
  });

  it('answers any screen with whole distributions, or refuses it', { tags: 'long' }, () => {
    const { cursed, positive, flips } = poolsOf('v0.107.0');
    const seen = fc.record({
      act1: fc.constantFrom(undefined, 'UNDERDOCKS', 'OVERGROWTH'),
      offers: fc.array(fc.constantFrom(...cursed, ...positive, ...flips.flat()), { maxLength: 3 }),
      cards: fc.array(fc.constantFrom('ANGER', 'FEED', 'RAGE'), { maxLength: 1 }),
    });
    const version = fc.constantFrom('v0.99.1', 'v0.100.0', 'v0.103.2', 'v0.105.1', 'v0.107.0', 'v0.114.0');
    fc.assert(
      fc.property(seen, version, (seen, version) => {
        let odds: Odds;
        try {
          odds = ask(seen, { version });
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          return;
        }
        for (const { outcomes } of odds.questions) {
          expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 6);
          expect(outcomes.reduce((sum, { fair }) => sum + fair, 0)).toBeCloseTo(1, 6);
          expect(outcomes.filter(({ impossible, chance }) => impossible && chance > 0)).toEqual([]);
        }
      }),
      { numRuns: 50 },
    );
  });
});

describe('what cannot be seen', () => {
  it.each<[Partial<Seen>, Partial<NeowSetup>, RegExp]>([
    [{ offers: ['NEOWS_BONES', 'CURSED_PEARL'] }, {}, /Neow's Bones and Cursed Pearl .*only one/],
    [{ offers: ['HEFTY_TABLET'], pick: 'ARCANE_SCROLL' }, {}, /Hefty Tablet and Arcane Scroll .*rules out/],
    [{ offers: ['LAVA_ROCK', 'SMALL_CAPSULE'] }, {}, /Lava Rock and Small Capsule/],
    [{ offers: ['LAVA_ROCK', 'LARGE_CAPSULE'] }, { version: 'v0.111.1' }, /Lava Rock and Large Capsule/],
    [{ offers: ['POMANDER', 'NEW_LEAF', 'LOST_COFFER'] }, {}, /Pomander, New Leaf and Lost Coffer .*only two/],
    [{ offers: ['NEOWS_BONES'] }, { version: 'v0.99.1' }, /Neow's Bones in Spire 2 v0.99.1/],
    [{ offers: ['MASSIVE_SCROLL'] }, {}, /Massive Scroll in a solo run/],
    [{ offers: ['WINGED_BOOTS'] }, { players: 2 }, /Winged Boots in co-op/],
    [{ offers: ['KALEIDOSCOPE'] }, { locks: new Set(['DEFECT']) }, /Kaleidoscope until every character/],
    [{ offers: ['POMANDER', 'NEW_LEAF', 'NEOWS_BONES'], pick: 'LAVA_ROCK' }, {}, /Lava Rock is not among Pomander/],
    [{ pick: 'ARCANE_SCROLL', cards: ['ANGER'] }, {}, /Arcane Scroll can't show Anger/],
    [{ pick: 'NEW_LEAF', cards: ['ANGER', 'RAGE'] }, {}, /New Leaf shows only 1 card/],
    [{ pick: 'HEFTY_TABLET', cards: ['AGGRESSION'] }, {}, /no seed with Hefty Tablet and Aggression/],
  ])('refuses %o', (seen, setup, message) => {
    expect(() => ask(seen, setup)).toThrow(InputError);
    expect(() => ask(seen, setup)).toThrow(message);
  });
});
