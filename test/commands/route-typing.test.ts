import { describe, expect, it } from 'vitest';
import { press, route } from '../support/route-data.ts';
import { spire1Save } from '../support/spire1-save.ts';

/** Three lanes that never meet, costing 16, 22 and 24 under the published weights. */
const LANES = { game: '1', style: 'classic', map: 'M1 M2 M3 / $1 E!2 E3 / M1 ?2 M3 / T1 R2 ?3 / R R R' };
const WHALE = { seed: 'WHALE', game: '1' };

const paths = async (options: Record<string, string>) => {
  const { data, error } = await route(options);
  return error ?? data.routes.map(({ path }) => path.join(' '));
};

describe('rooms as players name them', () => {
  it.each<[Record<string, string>, string]>([
    [{ via: 'burning elite' }, '1d'],
    [{ via: 'floor 3 question mark' }, '1d'],
    [{ via: 'rest site and a shop' }, '1c'],
    [{ avoid: 'shops, 2d elite' }, '1e'],
    [{ avoid: 'shop, the burning elite' }, '1e'],
    [{ avoid: 'none' }, '1c'],
    [{ to: 'boss' }, '1c'],
    [{ to: 'floor 4 rest' }, '1d'],
    [{ key: 'burning elite' }, '1d'],
    [{ from: 'floor 2, third from the left' }, '2e'],
    [{ from: '2 rightmost' }, '2e'],
    [{ from: 'floor 2 burning elite' }, '2d'],
    [{ from: '2d.' }, '2d'],
    [{ weights: 'shop=50 and elite=1' }, '1d'],
  ])('%j starts at %s', async (options, first) => {
    expect((await paths({ ...LANES, ...options }))[0]).toMatch(new RegExp(`^${first} `));
  });

  it('asks rather than guesses', async () => {
    expect(await paths({ ...LANES, to: '3' })).toContain('fits 3 rooms');
    expect(await paths({ ...LANES, via: '2 shops' })).toContain("can't read");
  });

  it('takes the boss chest for the start of the next act', async () => {
    expect((await route({ ...WHALE, from: '17' })).data.act).toBe(2);
  });
});

it.each<Record<string, string>>([{ seed: 'WHALE A20' }, { map: 'Seed WHALE, ascension 20' }])(
  'keeps the ascension of %j out of the seed',
  async (options) => {
    expect((await route(options)).text).toContain('Spire 1, seed WHALE, Ironclad (assumed), ascension 20,');
  },
);

it('reads counts and charges with their nouns', async () => {
  const { text } = await route({ ...WHALE, deck: '11 cards', relics: 'Vajra and wing boots 2 charges' });
  expect(text).toContain('allowed: 2');
  expect(text).not.toContain("don't know");
});

it('does not take the boots for the only relic', async () => {
  expect((await route({ ...WHALE, act: '3', relics: 'Wing Boots' })).text).toContain('an ordinary deck');
});

describe('what waits behind a button', () => {
  const save = spire1Save({ name: 'Private Person' });
  const json = '{"name": "Private Person", "current_health": 5';

  it('is a pasted save cut down', async () => {
    const answer = await route({ map: save });
    expect(answer.text).toContain('From your save');
    expect(answer.followUps[0]!.call.options).not.toHaveProperty('map');
    expect(JSON.stringify(answer.followUps)).not.toContain('Private');
    expect((await press(answer, 'Classic')).data.map).toEqual(answer.data.map);
  });

  it.each([json, json.slice(1), btoa(json.repeat(2))])('is nothing of the refused paste %s', async (map) => {
    const { ok, followUps } = await route({ map, game: '1' });
    expect([ok, followUps.map(({ call }) => call.options)]).toEqual([false, [{ game: '1' }]]);
  });

  it("is a log's drawing without the log", async () => {
    const { map } = (await route({ ...WHALE, act: '2', show: 'text' })).data;
    const text = `[INFO] user.home=C:\\Users\\Private\nAct 2\n${map.drawing}\nSteam user Private`;
    const answer = await route({}, { name: 'Private.log', text });
    expect(JSON.stringify(answer.followUps)).not.toContain('Private');
    expect((await press(answer, 'Classic')).data.map.rooms).toEqual(map.rooms);
  });
});

it.each(['spoils', 'compass'])('takes the %s layout for act 2', async (layout) => {
  expect((await route({ seed: 'TQM88QFMHSQR', layout })).data.act).toBe(2);
});
