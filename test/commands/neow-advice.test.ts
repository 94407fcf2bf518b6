import { expect, it } from 'vitest';
import { ask } from '../support/ask.ts';

interface Data {
  offers: { id: string; gives: string[] }[];
  choices?: { id: string; name: string; index: number; value: number; take?: string[]; upgrade?: string[] }[];
  tossUp?: boolean;
}

const neowOf = (options: string) => ask<Data>(`/neow ${options}`);
const chanceOf = async (options: string, id: string) =>
  (await neowOf(options)).data.choices!.find((choice) => choice.id === id)!.value;

it.each(['WHALE game:1', 'ABC game:1 platform:phone', 'N8', 'N9 players:2', '2W2FNAHA60 version:0.107.0'])(
  'leads with the best of the offers of %s',
  async (options) => {
    const { data, reply } = await neowOf(options);
    const choices = data.choices!;
    const values = choices.map(({ value }) => value);
    expect(choices.toSorted((a, b) => a.index - b.index).map(({ id }) => id)).toEqual(data.offers.map(({ id }) => id));
    expect(values).toEqual(values.toSorted((a, b) => b - a));
    expect(reply!.headline).toMatch(new RegExp(`^Take "?${choices[0]!.name}`));
    expect(reply!.headline.includes('toss-up')).toBe(data.tossUp);
    for (const { index, take = [] } of choices)
      expect(data.offers[index]!.gives ?? []).toEqual(expect.arrayContaining(take));
  },
);

it('recommends without a seed, and knows that the full menu has the swap', async () => {
  const { data, text } = await neowOf('game:1 offer:upgrade, lament, 250 gold');
  expect(data.choices!.map(({ id }) => id)).toContain('BOSS_RELIC');
  expect(data.choices!.find(({ id }) => id === 'UPGRADE_CARD')!.upgrade).toEqual(['Bash']);
  expect(text).toContain('You named no cost for "250 gold"');
  expect((await neowOf('game:1 offer:lament, max hp')).data.choices).toHaveLength(2);
});

it('gives a strong player better chances', async () => {
  const menu = 'game:1 ascension:20 offer:100 gold, 250 gold, lose max hp';
  expect(await chanceOf(menu, 'HUNDRED_GOLD')).toBeLessThan(await chanceOf(`${menu} skill:strong`, 'HUNDRED_GOLD'));
});

it.each([
  'offer:Pomander',
  'offer:Pomander, Large Capsule pick:Pomander',
  'game:1',
  'N8 offer:Pomander, New Leaf, Lava Rock',
])('recommends nothing for %s', async (options) => {
  const { ok, data } = await neowOf(options);
  expect([ok, data.choices]).toEqual([true, undefined]);
});

it.each([
  'game:1 ascension:20 offer:upgrade, lament, rare colorless, curse, boss swap',
  "version:0.107.0 character:silent offer:Neow's Bones, Pomander, Small Capsule",
])('agrees with /pick %s', async (options) => {
  const valuesOf = ({ data }) => data.choices.map(({ id, index, value }) => [id, index, value.toFixed(3)]);
  expect(valuesOf(await neowOf(options))).toEqual(valuesOf(await ask(`/pick ${options}`)));
});
