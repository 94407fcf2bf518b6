import { describe, expect, it } from 'vitest';
import { ask } from '../support/ask.ts';

interface RouteAnswer {
  routes: { path: string[]; survival: number }[];
  map: { rooms: { id: string; kind: string; row: number }[] };
  fire?: { id: string; name: string };
  upgrade?: string;
}

const STRONG_DECK =
  'starter + Carnage+, Immolate+, Offering, Inflame+, Shrug It Off+, Bludgeon+, Impervious, Whirlwind+';
const SIX_CURSES = 'Regret x2, Doubt x2, Injury x2';
const SEEDS = Array.from({ length: 8 }, (_, at) => `DECK${at}`);

async function route(options: Record<string, string>) {
  const answer = await ask<RouteAnswer>({
    command: 'route',
    options: { game: '1', character: 'ironclad', seed: 'WHALE', relics: 'Burning Blood', ...options },
  });
  expect(answer.error).toBeUndefined();
  return answer;
}

const chanceOf = async (options: Record<string, string>) => (await route(options)).data.routes[0]!.survival;

async function roomOf(options: Record<string, string>, kind: string, from: 'first' | 'last') {
  const rooms = (await route(options)).data.map.rooms.filter((room) => room.kind === kind);
  return rooms.at(from === 'first' ? 0 : -1)!.id;
}

describe.each([
  ['1', '20', 'The Guardian'],
  ['2', '10', 'Vantom'],
] as const)('a route with a known deck in Spire %s', (game, ascension, boss) => {
  const setup = { game, ascension, boss };

  it('has lower odds with six curses', async () => {
    const deck = 'starter + Inflame, Shrug It Off, Pommel Strike';
    const clean = await chanceOf({ ...setup, deck });
    expect(await chanceOf({ ...setup, deck: `${deck}, ${SIX_CURSES}` })).toBeLessThan(clean - 0.05);
  });

  it('has higher odds for a strong player, with a deck or without', async () => {
    for (const deck of ['starter + Inflame', '12']) {
      const ordinary = await chanceOf({ ...setup, deck });
      expect(await chanceOf({ ...setup, deck, skill: 'strong' })).toBeGreaterThan(ordinary);
    }
  });

  it.each([
    ['starter', '60/75'],
    ['starter + Inflame+, Shrug It Off, Whirlwind+, Uppercut, Offering', '70/75'],
    ['starter + Inflame+, Shrug It Off, Whirlwind+, Uppercut, Offering', '31/75'],
  ])("agrees with /fight at the boss's door: %s at %s HP", async (deck, hp) => {
    const run = { ...setup, character: 'ironclad', relics: 'Burning Blood', deck, hp };
    const chance = await chanceOf({ ...run, from: await roomOf(setup, 'rest', 'last') });
    const options = { ...run, encounter: boss, method: 'forecast' };
    const { data } = await ask<{ win: number }>({ command: 'fight', options });
    expect(Math.abs(chance - data.win)).toBeLessThan(0.05);
  });
});

it.each(['The Guardian', 'Hexaghost', 'Slime Boss'])('gives a starter deck under 10% against %s', async (boss) => {
  const run = { game: '1', ascension: '20', deck: 'starter', boss };
  expect(await chanceOf({ ...run, from: await roomOf(run, 'rest', 'last') })).toBeLessThan(0.1);
  const options = { ...run, encounter: boss, method: 'forecast' };
  expect((await ask<{ win: number }>({ command: 'fight', options })).data.win).toBeLessThan(0.1);
});

it('takes more elites with a deck that beats them, and says why a weak one keeps away', async () => {
  const plans = (deck: string) => Promise.all(SEEDS.map((seed) => route({ seed, deck, ascension: '18', hp: '55/75' })));
  const [strong, weak] = [await plans(STRONG_DECK), await plans('starter + Regret, Doubt')];
  const elitesIn = (answers: typeof strong) =>
    answers.flatMap(({ data }) =>
      data.map.rooms.filter(({ id, kind }) => kind === 'elite' && data.routes[0]!.path.includes(id)),
    ).length;
  expect(elitesIn(strong)).toBeGreaterThanOrEqual(elitesIn(weak) + SEEDS.length / 2);
  expect(
    weak.some(({ text }) =>
      /It (avoids elites|takes only .*): .+ would (cost this deck about|kill you) \d+/.test(text),
    ),
  ).toBe(true);
});

describe('fires', () => {
  it.each([
    ['Coffee Dripper', 'Fires: upgrade at each, because of Coffee Dripper.'],
    ['Fusion Hammer', 'Fires: rest at each, because of Fusion Hammer.'],
    ['Coffee Dripper, Fusion Hammer', 'Fires: neither choice is open'],
  ])('obey %s, whether or not the deck is known', async (relics, line) => {
    for (const deck of ['12', 'starter + Carnage']) expect((await route({ relics, deck })).text).toContain(line);
  });

  it('name a card that can be upgraded', async () => {
    const { data, text } = await route({ deck: 'Strike+ x5, Defend+ x4, Bash+, Whirlwind' });
    expect(data.upgrade).toBe('Whirlwind');
    expect(text).toContain('The card to upgrade is Whirlwind.');
  });

  it.each([
    ['8/80', 'Burning Blood', 'REST'],
    ['80/80', 'Burning Blood', 'SMITH'],
    ['8/80', 'Burning Blood, Coffee Dripper', 'SMITH'],
    ['80/80', 'Burning Blood, Fusion Hammer', 'REST'],
  ])('at %s HP with %s, say %s as /pick does', async (hp, relics, id) => {
    const from = await roomOf({}, 'rest', 'last');
    const run = {
      game: '1',
      character: 'ironclad',
      ascension: '1',
      deck: 'starter + Whirlwind',
      hp,
      relics,
      boss: 'Hexaghost',
    };
    const { data, text } = await route({ ...run, from });
    const options = { ...run, floor: `${Number.parseInt(from, 10)}`, fire: 'true' };
    const picked = await ask<{ choices: { name: string }[] }>({ command: 'pick', options });
    expect(data.fire).toEqual({ id, name: picked.data.choices[0]!.name });
    expect(text).toMatch(/^At this fire, (rest|upgrade)/);
  });

  it('never send a dying player on without a word for resting', async () => {
    const from = await roomOf({}, 'rest', 'first');
    const { text } = await route({ deck: 'starter + Whirlwind', hp: '4/80', from });
    expect(text).toMatch(/^At this fire, rest|That is a risk: with a rest's HP/);
  });
});

it('warns that a late deck without its relics is judged too low, and counts relics that are not named', async () => {
  const run = { act: '2', deck: STRONG_DECK };
  const bare = await route({ ...run, relics: '' });
  const counted = await route({ ...run, relics: '9' });
  expect(bare.text).toContain("I don't know all your relics");
  expect(counted.text).not.toContain("I don't know all your relics");
  expect(counted.data.routes[0]!.survival).toBeGreaterThan(bare.data.routes[0]!.survival);
});
