import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Seen } from '../../../../src/games/api/neow.ts';
import { spire1Neow } from '../../../../src/games/spire1/neow/index.ts';
import { COLORLESS_CARDS } from '../../../../src/games/spire1/rewards/card-pools.ts';
import { seedText } from '../../../../src/games/spire1/seed.ts';
import { InputError } from '../../../../src/input/error.ts';
import { idsOf, setupWith } from './setup.ts';

const odds = (seen: Partial<Seen>) => spire1Neow.odds(setupWith(), { offers: [], cards: [], fights: [], ...seen });
const ask = (key: string, seen: Partial<Seen>) => odds(seen).questions.find((other) => other.key === key)!.outcomes;
const percent = (key: string, seen: Partial<Seen>, id: string) =>
  Math.round(1000 * ask(key, seen).find((outcome) => outcome.id === id)!.chance) / 10;
const possible = (key: string, seen: Partial<Seen>) => idsOf(ask(key, seen).filter(({ impossible }) => !impossible));

// First described in ForgottenArbiter's "Correlated Randomness in Slay the Spire" (2020).
describe('Spire 1 odds without a seed', () => {
  it.each([
    [[], 'firstUnknown', [10, 3, 2, 85]],
    [['Jaw Worm'], 'firstUnknown', [0, 0, 0, 100]],
    [['Cultist'], 'firstUnknown', [40, 12, 8, 40]],
    [['Jaw Worm', 'Cultist'], 'secondUnknown', [60, 16, 4, 20]],
    [['2 Louse', 'Cultist'], 'secondUnknown', [60, 15, 0, 25]],
    [['Small Slimes', 'Cultist', 'Jaw Worm'], 'secondUnknown', [60, 15, 0, 25]],
  ])('after %j, %s is fight, shop, chest or event at %j', (fights, key, expected) => {
    expect(['monster', 'shop', 'treasure', 'event'].map((id) => percent(key, { fights }, id))).toEqual(expected);
  });

  it('makes the second ? an event 93% of the time, and never a fight, without an early Cultist', () => {
    const others = ['Jaw Worm', '2 Louse', 'Small Slimes'];
    const pairs = others.flatMap((first) => others.filter((next) => next !== first).map((next) => [first, next]));
    const events = pairs.map((fights) => percent('secondUnknown', { fights }, 'event'));
    expect(events.reduce((a, b) => a + b) / pairs.length).toBeCloseTo(93, 0);
    for (const fights of pairs) expect(possible('secondUnknown', { fights })).not.toContain('monster');
  });

  it('reads the potion from the leftmost card, unless Neow moved a stream', () => {
    expect(percent('firstFightPotion', { cards: ['Inflame'] }, 'yes')).toBe(100);
    expect(percent('firstFightPotion', { cards: ['Anger', 'Inflame'] }, 'yes')).toBe(7.7);
    expect(percent('firstFightPotion', { cards: ['Inflame'], pick: 'THREE_SMALL_POTIONS' }, 'yes')).toBe(40);
    const cursed = { cards: ['Inflame'], offers: ['CURSE'], pick: 'TWO_FIFTY_GOLD' };
    expect(percent('firstFightPotion', cursed, 'yes')).toBe(40);
  });

  it('reads a small chest from an uncommon third card', () => {
    expect(percent('firstChest', { cards: ['Anger', 'Inflame', 'Dropkick'] }, 'small')).toBe(100);
  });

  it('narrows the gifts by the menu', () => {
    const even = { offers: ['THREE_CARDS', 'CURSE'] };
    expect(possible('curse', even)).toEqual(['Regret', 'Shame', 'Normality', 'Writhe', 'Decay']);
    expect(percent('curse', even, 'Regret')).toBe(20);
    expect(possible('curse', { offers: ['UPGRADE_CARD'] })).toEqual(['Injury', 'Parasite', 'Doubt', 'Pain', 'Clumsy']);
    expect(possible('firstColorless', { offers: ['RANDOM_COLORLESS'] })).toEqual(
      COLORLESS_CARDS.uncommon.filter((_, at) => at % 2 === 1),
    );
    expect(possible('firstRareColorless', { offers: ['UPGRADE_CARD'] })).toEqual(
      COLORLESS_CARDS.rare.filter((_, at) => at % 3 === 0),
    );
    expect(possible('firstPotion', { offers: ['REMOVE_CARD', 'THREE_SMALL_POTIONS'] })).toHaveLength(11);
    const second = ask('secondColorless', { offers: ['RANDOM_COLORLESS', 'RANDOM_COMMON_RELIC'] });
    expect(idsOf(second.filter(({ chance, fair }) => chance > fair))).toEqual(
      COLORLESS_CARDS.uncommon.filter((_, at) => at % 5 === 1),
    );
  });

  it('takes nothing from the short blessing', () => {
    const seen = { offers: ['THREE_ENEMY_KILL', 'TEN_PERCENT_HP_BONUS'] };
    expect(odds(seen).questions.map(({ key }) => key)).toEqual(['firstUnknown', 'secondUnknown', 'firstFightPotion']);
  });

  it.each<[Partial<Seen>, RegExp]>([
    [{ offers: ['REMOVE_CARD'], pick: 'UPGRADE_CARD' }, /Remove a card and Upgrade a card/],
    [{ offers: ['CURSE', 'REMOVE_TWO'] }, /Curse and Remove 2 cards/],
    [{ fights: ['Cultist', 'Cultist'] }, /Cultist never comes twice/],
    [{ fights: ['Looter'] }, /Looter cannot be fight 1/],
    [{ cards: ['Offering'] }, /Offering/],
    [{ cards: ['Gash'] }, /Claw cannot be in Ironclad/],
    [{ cards: ['Anger'], offers: ['HUNDRED_GOLD'] }, /Anger after that menu/],
  ])('refuses %j by name', (seen, message) => {
    expect(() => odds(seen)).toThrow(InputError);
    expect(() => odds(seen)).toThrow(message);
  });

  it(
    'never calls impossible what a seed gives',
    { tags: 'long' },
    () => {
      const KEYS: Record<string, string[]> = {
        RANDOM_COLORLESS: ['firstColorless', 'secondColorless'],
        RANDOM_COLORLESS_2: ['firstRareColorless', 'secondRareColorless'],
        THREE_SMALL_POTIONS: ['firstPotion'],
      };
      const fits = (seed: bigint, slot: number) => {
        const menu = spire1Neow.predict(setupWith({ seed: seedText(seed) })).offers;
        const { id, cost, results } = menu[slot]!;
        const { groups, firstFight } = results[0]!;
        const seen = { offers: [...idsOf(menu), menu[2]!.cost!.id], pick: id };
        const gifts = idsOf(groups.flatMap((group) => group.gifts));
        for (const [at, key] of (KEYS[id] ?? []).entries()) expect(possible(key, seen)).toContain(gifts[at]);
        if (cost?.id === 'CURSE') expect(possible('curse', seen)).toContain(gifts.at(-1));
        const afterFight = { ...seen, cards: idsOf(firstFight!.cards) };
        expect(possible('firstFightPotion', afterFight)).toContain(firstFight!.potion ? 'yes' : 'no');
      };
      fc.assert(fc.property(fc.bigInt(1n, 2n ** 63n), fc.nat(2), fits), { numRuns: 50 });
    },
    30_000,
  );
});
