import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { NeowSetup } from '../../../../src/games/api/neow.ts';
import { likelyLocks, lockables } from '../../../../src/games/spire2/epochs.ts';
import { spire2 } from '../../../../src/games/spire2/index.ts';
import { predict } from '../../../../src/games/spire2/neow/predict.ts';
import { resultsOf } from '../../../../src/games/spire2/neow/results.ts';
import { makeUnlocks, parseUnlocks } from '../../../../src/games/spire2/neow/unlocks.ts';
import { charactersIn, POOLS, poolsOf } from '../../../../src/games/spire2/rewards/pools.ts';
import { InputError } from '../../../../src/input/error.ts';
import { spire2Save } from '../../../support/spire2-save.ts';

const setupOf = (parts: Partial<NeowSetup> = {}): NeowSetup => ({
  seed: 'C3CZT7HT5S9F',
  version: 'v0.111.1',
  character: 'REGENT',
  ascension: 10,
  players: 1,
  platform: 'pc',
  seat: 0,
  locks: new Set(),
  ...parts,
});
const names = (things: readonly { name: string }[]) => things.map((thing) => thing.name).join(', ');
const seeds = (count: number) => Array.from({ length: count }, (_, index) => `SEED${index}`);

describe('predict', () => {
  it.each([
    {
      setup: { version: 'v0.107.0', seed: '2W2FNAHA60' },
      act: 'UNDERDOCKS',
      offers: 'Phial Holster, Stone Humidifier, Leafy Poultice',
      pick: 2,
      gives: 'Astral Pulse, BEGONE!',
      fight: [15, 'Swift Potion', 'BEGONE', 'MANIFEST_AUTHORITY', 'PATTER'],
    },
    {
      setup: { version: 'v0.107.1', seed: 'J49BM062U8', character: 'SILENT' },
      act: 'UNDERDOCKS',
      offers: "Neow's Torment, Lost Coffer, Large Capsule",
      pick: 2,
      gives: 'Nunchaku, Gorget',
      fight: [12, 'Weak Potion', 'DAGGER_THROW', 'HAND_TRICK', 'SLICE'],
    },
    {
      setup: { version: 'v0.111.0' },
      act: 'OVERGROWTH',
      offers: 'Small Capsule, Precise Scissors, Dowsing Rod',
      pick: 0,
      gives: 'Pendulum',
      fight: [9, undefined, 'ASTRAL_PULSE', 'CRESCENT_SPEAR', 'GAMMA_BLAST'],
    },
  ])('gives a real run of $setup.version', ({ setup, act, offers, pick, gives, fight }) => {
    const prophecy = predict(setupOf(setup));
    expect(prophecy.omens[0]).toMatchObject({ key: 'act1', value: act });
    expect(names(prophecy.offers)).toBe(offers);
    const { groups, firstFight } = prophecy.offers[pick]!.results[0]!;
    expect(names(groups.flatMap((group) => group.gifts))).toBe(gives);
    const { gold, potion, cards } = firstFight!;
    expect([gold, potion?.name, ...cards.map((card) => card.id).sort()]).toEqual(fight);
  });

  it('gives a real beta run, and says how thin the evidence is', () => {
    const { offers, warnings } = predict(setupOf({ version: 'v0.114.0', seed: 'GTNHQR7A63QT', players: 2 }));
    expect(names(offers)).toBe('Kaleidoscope, Lost Coffer, Precarious Shears');
    expect(warnings.join()).toMatch(/beta: only one real co-op run/);
  });

  it('reads campfire as CAMPF1RE', () => expect(spire2.parseSeed('campfire')).toBe('CAMPF1RE'));

  it('gives only the act in co-op up to v0.107.0', () => {
    const { offers, omens, warnings } = predict(setupOf({ version: 'v0.107.0', seed: '2W2FNAHA60', players: 2 }));
    expect([offers, omens.map((omen) => omen.value)]).toEqual([[], ['UNDERDOCKS']]);
    expect(warnings.join()).toContain('Steam id');
  });

  it.each([
    [{ version: 'v0.104.0' }, 'v0.98.0 to v0.103.3, v0.105.0 to v0.111.1 and v0.113.0 to v0.114.0'],
    [{ character: 'FOOL' }, 'v0.111.1 has no Fool'],
    [{ seat: 2, players: 2 }, 'no seat 2'],
    [{ seed: 'oldJ49BM062U8' }, 'older version'],
  ])('refuses %o', (parts, words) => expect(() => predict(setupOf(parts))).toThrow(words));

  it('doubts a shared stream in co-op only, and not once each player has their own', () => {
    const doubts = (parts: Partial<NeowSetup>) => resultsOf(setupOf(parts), 'NEW_LEAF')[0]!.doubts.length;
    expect([doubts({}), doubts({ players: 2 }), doubts({ players: 2, version: 'v0.114.0' })]).toEqual([0, 1, 0]);
  });

  it("shows both orders of Neow's Bones when both relics roll cards, and one when a relic draws nothing", {
    tags: 'long',
  }, () => {
    const countsWith = (...wanted: string[]) =>
      seeds(2000)
        .map((seed) => resultsOf(setupOf({ seed }), 'NEOWS_BONES'))
        .filter(([result]) => wanted.every((id) => result!.groups[0]!.gifts.some((relic) => relic.id === id)))
        .map((results) => results.length);
    expect(new Set(countsWith('LOST_COFFER', 'HEFTY_TABLET'))).toEqual(new Set([2]));
    expect(new Set(countsWith('GOLDEN_PEARL'))).toEqual(new Set([1]));
  });

  it("lets a Capsule's White Beast Statue force the potion, and its Prayer Wheel double the cards", () => {
    const results = seeds(600).map((seed) => resultsOf(setupOf({ seed }), 'LARGE_CAPSULE')[0]!);
    const fightsWith = (id: string) =>
      results.filter(({ groups }) => groups[0]!.gifts.some((relic) => relic.id === id)).map((each) => each.firstFight!);
    expect(new Set(fightsWith('WHITE_BEAST_STATUE').map((fight) => fight.potion?.kind))).toEqual(new Set(['potion']));
    expect(new Set(fightsWith('PRAYER_WHEEL').map((fight) => fight.cards.length))).toEqual(new Set([6]));
  });

  it('names everything, and gives nothing locked, in any version, seat and profile', { tags: 'long' }, () => {
    const choices = [fc.constantFrom(...POOLS), fc.string({ maxLength: 12 }), fc.nat(), fc.nat(3), fc.nat()] as const;
    const property = fc.property(...choices, ([release, pools], text, who, seat, profile) => {
      const character = charactersIn(pools)[who % charactersIn(pools).length]!;
      const base = setupOf({ version: release.last, seed: text.toUpperCase(), character, seat, players: seat + 1 });
      const likely = likelyLocks(base);
      const locks = likely[profile % likely.length]!;
      const results = predict({ ...base, locks }).offers.flatMap((offer) => offer.results);
      const gifts = results.flatMap(({ groups, firstFight }) => [
        ...groups.flatMap((group) => group.gifts),
        ...firstFight!.cards,
      ]);
      const locked = pools.cards[character]!.filter((card) => locks.has(card.unlock ?? '')).map((card) => card.id);
      expect(gifts.filter(({ id, name }) => locked.includes(id) || name.includes('_'))).toEqual([]);
    });
    fc.assert(property, { numRuns: 200 });
  });
});

describe('unlocks', () => {
  const setup = setupOf({ character: 'IRONCLAD' });
  const parsed = (typed: string) => [...parseUnlocks(typed, setup)].sort().join(' ').replaceAll('_EPOCH', '');

  it.each([
    ['All', ''],
    ['level 7', ''],
    ['5', 'IRONCLAD6 IRONCLAD7'],
    ['unlock level 6', 'IRONCLAD7'],
    ['Silent 5', 'SILENT6 SILENT7'],
    ['the silent level 6, Defect', 'DEFECT SILENT7'],
    ['locked: Silent 5', 'SILENT5'],
    ['["IRONCLAD5_EPOCH","RELIC1_EPOCH"]', 'IRONCLAD5 RELIC1'],
    ['ironclad5_epoch\tPOTION2_EPOCH locked', 'IRONCLAD5 POTION2'],
    ['\ufeffSplash\r\n\r\nBlood\u00a0Potion', 'COLORLESS5 IRONCLAD4'],
    ['Defect and Underdocks are locked', 'DEFECT UNDERDOCKS'],
    ['SILENT1_EPOCH', 'SILENT'],
  ])('reads %j', (typed, locks) => expect(parsed(typed)).toBe(locks));

  it.each([
    ['level 8', '0 to 7'],
    ['Anger', 'never locked'],
    ['Splosh Splosh', "don't know"],
    ['locked', 'names no unlock'],
    ['x'.repeat(5000), 'over 4000'],
  ])('refuses bad text %#', (typed, words) => expect(() => parsed(typed)).toThrow(words));

  it('keeps a new profile in Overgrowth and away from Kaleidoscope', () => {
    const locks = parseUnlocks('new profile', setup);
    const prophecies = seeds(100).map((seed) => predict({ ...setup, seed, locks }));
    expect(new Set(prophecies.map(({ omens }) => omens[0]!.value))).toEqual(new Set(['OVERGROWTH']));
    expect(names(prophecies.flatMap(({ offers }) => offers))).not.toContain('Kaleidoscope');
  });

  it('reads back what it writes', () => {
    const property = fc.property(fc.subarray(lockables(poolsOf())), (ids) => {
      expect(parseUnlocks(makeUnlocks(new Set(ids), setup), setup)).toEqual(new Set(ids));
    });
    fc.assert(property);
  });

  it('meets any other text with locks or an InputError', () => {
    const property = fc.property(fc.string(), (typed) => {
      try {
        expect(lockables(poolsOf())).toEqual(expect.arrayContaining([...parseUnlocks(typed, setup)]));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property);
  });

  it("takes a save's locks, also from its anonymous copy", () => {
    const epochs = lockables(poolsOf()).map((id) => (id.endsWith('_EPOCH') ? id : `${id}1_EPOCH`));
    const unlocked_epochs = epochs.filter((id) => id !== 'DEFECT1_EPOCH' && id !== 'RELIC5_EPOCH');
    const run = spire2.readRun(spire2Save({ player: { unlock_state: { unlocked_epochs } } }))!;
    expect(spire2.readRun(run.anonymous)!.locks).toEqual(new Set(['DEFECT', 'RELIC5_EPOCH']));
    expect(spire2.readRun(spire2Save())!.locks).toBeUndefined();
  });
});

it('says that a run with modifiers, or in Blitz, has no offers', () => {
  const why = (fields: Record<string, unknown>) => spire2.readRun(spire2Save({ fields }))!.noOffers;
  expect(why({})).toBeUndefined();
  expect(why({ modifiers: [{ id: 'MODIFIER.HOARDER' }] })).toContain('modifiers');
  expect(why({ game_mode: 'blitz' })).toContain('Blitz');
});
