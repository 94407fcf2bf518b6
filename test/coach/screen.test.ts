// What /coach makes of a picture's reading. The readings are written out here, so no picture is read.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { pino } from 'pino';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { withStretch } from '../../src/coach/deck-rows.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { type Call, type FollowUp, replyText, withOptions } from '../../src/command-kit/reply.ts';
import type { ScreenReading } from '../../src/screen/reading.ts';
import { runAs } from '../../src/store/personal.ts';
import { openStore } from '../../src/store/store.ts';
import { parseLine } from '../../src/terminal/parse-call.ts';
import { ask } from '../support/ask.ts';

const folder = mkdtempSync(join(tmpdir(), 'spirewise-'));
const log = pino({ level: 'silent' });
const store = openStore(folder, { log });
let player = '';
beforeEach(() => {
  player += 'x';
});
afterAll(() => {
  store.close();
  rmSync(folder, { recursive: true });
});

const SEED = '2FU72KR9FVRJS';
const BAR = { game: 1, seed: SEED, character: 'IRONCLAD', ascension: 0, hp: [69, 80], gold: 76, floor: 3 } as const;
const REWARD = { screen: 'reward', cards: ['Wild Strike', 'Armaments+', 'Uppercut'] } as const;
const HAND = { screen: 'combat', cards: ['Bash', 'Strike', 'Defend'], energy: 3 } as const;
const STARTER = [...Array(5).fill('Strike'), ...Array(4).fill('Defend'), 'Bash'];

const reading = (read: Partial<ScreenReading>): ScreenReading => ({ isGame: true, doubts: [], ...BAR, ...read });
const kept = () => store.profileOf(player, false).remembered?.run;

async function say(asked: string | Call, screen?: ScreenReading, guest = false) {
  const call = typeof asked === 'string' ? parseLine(COMMANDS, asked) : asked;
  const job = { call, screen, defaultGame: 2, pictures: false } as const;
  const outcome = await runAs({ store, log, commands: COMMANDS, player, guest }, job, (own) => execute(COMMANDS, own));
  if (!outcome.ok) throw new Error(outcome.error);
  const { reply } = outcome;
  return { ...reply, text: replyText(reply) };
}
const show = (read: Partial<ScreenReading>, line = '/coach') => say(line, reading(read));
const labelled = ({ followUps }: { followUps: readonly FollowUp[] }, label: string) =>
  followUps.find((each) => each.label === label)!;
const entriesOf = (menu: FollowUp) => (menu.kind === 'menu' ? menu.entries : []);

describe('a choice', () => {
  const RUN = 'game:1 character:ironclad ascension:0 hp:69/80 gold:76 floor:3';

  it.each<[Partial<ScreenReading>, string]>([
    [REWARD, 'cards:Wild Strike, Armaments+, Uppercut'],
    [{ screen: 'shop', cards: ['Anger', 'Carnage'], prices: [25, 70] }, 'shop:Anger 25, Carnage 70'],
    [{ screen: 'rest' }, 'fire:true'],
  ])('%j is answered as /pick %s', async (read, options) => {
    const { data } = await ask('/coach', { screen: reading(read), batch: true });
    const { character: _, ...bar } = BAR;
    expect(data).toMatchObject({ command: 'pick', read: { ...bar, ...read } });
    expect(data.result).toEqual((await ask(`/pick ${options} ${RUN}`)).data);
  });

  it('leaves out of `read` what was not read', async () => {
    const screen = { isGame: true, doubts: [], ...REWARD };
    expect((await ask('/coach', { screen })).data.read).toEqual(REWARD);
  });

  it('uses the remembered run, shows what was read, and fills in Edit', async () => {
    await say('/run game:1 character:ironclad deck:starter + Carnage');
    const reply = await show(REWARD);
    expect(reply.text).toContain(`Read: Wild Strike, Armaments+, Uppercut · 69/80 HP, 76 gold, floor 3, seed ${SEED}`);
    expect(reply.text).toMatch(/From your run:.*deck/);
    expect(labelled(reply, 'Edit').call.options).toMatchObject({ cards: REWARD.cards.join(', '), hp: '69/80' });
  });

  it('asks about a doubtful card, and then answers', async () => {
    const doubts = [{ field: 'cards', index: 0, candidates: ['Wild Strike', 'Twin Strike'] }] as const;
    const asked = await show({ ...REWARD, doubts });
    expect([asked.headline, asked.data.result]).toEqual(['Which is card 1? I read Wild Strike or Twin Strike.', null]);
    expect((await say(labelled(asked, 'Twin Strike').call)).text).toContain('Read: Twin Strike, Armaments+');
  });

  it('gives a form for a card that was not read, or another language', async () => {
    const partial = await show({ ...REWARD, cards: ['Anger', 'Clash'], unreadCards: 1 });
    expect([partial.headline, partial.data.result]).toEqual(["I couldn't read 1 card.", null]);
    const foreign = await show({ screen: 'reward', otherLanguage: true, gold: 120 });
    expect(foreign.text).toContain('English only');
    expect(kept()?.gold).toBe(120);
  });

  it("weighs an Ancient's relics", async () => {
    const relics = ["Pael's Tears", "Pael's Wing", "Pael's Blood"];
    const { data } = await show({ game: 2, seed: '0H4Q019P96', floor: 18, screen: 'relics', relics });
    expect(data).toMatchObject({ command: 'pick', result: { choices: { length: 3 } } });
  });
});

describe('the run', () => {
  it('takes HP, gold and floor from any screen, and starts again with another seed', async () => {
    await say(`/run game:1 seed:${SEED} deck:starter + Carnage`);
    const { headline } = await show({ screen: 'other', hp: [50, 80], gold: 10, floor: 9 });
    expect(headline).toMatch(/^Noted: .*50/);
    const origins = { hp: 'picture', gold: 'picture', floor: 'picture', deck: 'typed' };
    expect(kept()).toMatchObject({ hp: 50, gold: 10, floor: 9, deck: { length: 11 }, origins });
    expect((await show({ ...REWARD, seed: '4AKQI7EWF6YYX' })).text).toContain('This is a new run');
    expect([kept()?.seed, kept()?.deck, kept()?.origins.hp]).toEqual(['4AKQI7EWF6YYX', undefined, 'picture']);
  });

  it.each(['2FU72KR9FVR1S', '2FU72KR'])(
    'is not replaced for the misread seed %s, which the map asks about',
    async (seed) => {
      await say(`/run game:1 seed:${SEED} deck:starter`);
      await show({ ...REWARD, seed });
      expect(kept()).toMatchObject({ seed: SEED, gold: 76, deck: { length: 10 } });
      const { followUps } = await show({ screen: 'map', seed });
      expect(followUps.map(({ label }) => label)).toEqual([seed, SEED, 'Edit']);
    },
  );

  it('settles a doubtful seed, or is left alone until the player has', async () => {
    await say(`/run game:1 seed:${SEED} deck:starter`);
    const doubting = (...candidates: string[]) =>
      show({ ...REWARD, seed: candidates[0], doubts: [{ field: 'seed', candidates }] });
    expect((await doubting('ZFU72KR9FVRJS', SEED)).data.read).toMatchObject({ seed: SEED });
    const asked = await doubting('4AKQI7EWF6YYX', '4AKQ17EWF6YYX');
    expect([asked.data.result, kept()?.seed]).toEqual([null, SEED]);
    await say(labelled(asked, '4AKQ17EWF6YYX').call);
    expect(kept()?.seed).toBe('4AKQ17EWF6YYX');
  });

  it("is not touched by another player's picture, a history's or run:false", async () => {
    await say('/run game:1 seed:WHALE deck:starter');
    const before = kept();
    await say('/coach', reading({ screen: 'deck', cards: STARTER, deckSize: 10 }), true);
    await show({ screen: 'other', hp: undefined });
    await show(REWARD, '/coach run:false');
    await show({ screen: 'deck', cards: ['Anger'], deckSize: 1 }, '/coach run:false');
    expect(kept()).toEqual(before);
  });
});

describe('Neow and the map', () => {
  // A recorded run of this seed was offered these.
  const relics = ['Lava Rock', 'Booming Conch', 'Cursed Pearl'];
  const NEOW = { game: 2, version: 'v0.99.1', character: 'DEFECT', screen: 'neow', floor: 1, relics } as const;

  it("lets Neow's offers settle a doubtful seed", async () => {
    const candidates = ['WZTUAW79VG', 'W2TUAW79VG'];
    const { data } = await show({ ...NEOW, seed: candidates[0], doubts: [{ field: 'seed', candidates }] });
    expect(data).toMatchObject({ command: 'neow', read: { seed: 'W2TUAW79VG' }, result: expect.any(Object) });
  });

  it('asks for the room with a menu, and not again on that floor', async () => {
    const menu = labelled(await show({ screen: 'map' }), 'Which room are you in?');
    const [{ options }] = entriesOf(menu) as [ReturnType<typeof entriesOf>[number]];
    const chosen = await say({ ...menu.call, options: withOptions(menu.call.options, options) });
    expect(chosen.headline).toMatch(/^Go to .*4[a-g]/);
    expect((await show({ screen: 'map' })).headline).toBe(chosen.headline);
  });

  it("routes the next act from a boss's floor", async () => {
    expect((await show({ screen: 'map', floor: 17 })).headline).toMatch(/^Go to 18/);
  });

  it('gives a form where no seed shows', async () => {
    const { data, followUps } = await show({ screen: 'map', seed: undefined });
    expect([data.result, followUps[0]?.form?.fields[0]?.option]).toEqual([null, 'seed']);
  });
});

describe('a fight', () => {
  // The HP and attacks are the monsters' own at that ascension, with Strength 3, Weak or Vulnerable where noted.
  it.each<[string, Partial<ScreenReading>]>([
    ['Jaw Worm', { enemies: [{ hp: [30, 42], attack: 11 }] }],
    ['Jaw Worm', { enemies: [{ hp: [30, 42], attack: 14 }] }],
    ['Lagavulin', { floor: 6, enemies: [{ hp: [40, 111], attack: 18 }] }],
    ['Gremlin Nob', { floor: 7, enemies: [{ hp: [82, 82], attack: 24 }] }],
    ['Hexaghost', { floor: 16, enemies: [{ hp: [250, 250], attack: 6, hits: 6 }] }],
    ['Sentry.*Sentry', { floor: 8, enemies: [{ hp: [39, 39], attack: 9 }, { hp: [40, 40] }] }],
    ['Book of Stabbing', { floor: 23, enemies: [{ hp: [161, 161], attack: 6, hits: 2 }] }],
    ['Nibbit', { game: 2, seed: undefined, floor: 2, enemies: [{ hp: [44, 44], attack: 12 }] }],
  ])('is against %s', async (name, read) => {
    const { text, data } = await show({ ...HAND, ...read });
    expect(text).toMatch(new RegExp(`Read: Bash, Strike, Defend · ${name}`));
    expect(data.result).not.toBeNull();
  });

  it('counts an attack as it is shown, and says what it cannot see', async () => {
    await say('/run game:1 character:ironclad relics:Burning Blood');
    const { text } = await show({ ...HAND, cards: ['Defend'], energy: 1, enemies: [{ hp: [30, 42], attack: 16 }] });
    expect(text).toMatch(/lose 11 HP/i);
    expect(text).toContain("I can't see powers: add any with Edit. Relics: from your run. Potions: unknown.");
  });

  it('names no monster that fits none', async () => {
    const { text } = await show({ ...HAND, enemies: [{ hp: [700, 777], attack: 9 }] });
    expect(text).toMatch(/can't tell every monster.*enemy 700\/777/s);
  });

  it.each<Partial<ScreenReading>>([{ unreadCards: 1 }, { energy: undefined }, { enemies: [{ attack: 11 }] }])(
    'is a filled-in form with %j',
    async (read) => {
      const { data, followUps } = await show({ ...HAND, enemies: [{ hp: [30, 42], attack: 11 }], ...read });
      expect(data.result).toBeNull();
      expect(followUps).toMatchObject([
        { form: {}, call: { command: 'turn', options: { hand: HAND.cards.join(', ') } } },
      ]);
    },
  );
});

describe('the deck', () => {
  const DECK = [...STARTER, 'Carnage+', 'Anger', 'Anger', 'Inflame', 'Clash', 'Flex', 'Havoc'];
  const page = (from: number, to: number) => show({ screen: 'deck', cards: DECK.slice(from, to), deckSize: 17 });

  it('adds up, and replaces the deck only once the count is met', async () => {
    await say('/run game:1 character:ironclad deck:starter + Carnage+ (bottled)');
    expect((await page(0, 10)).headline).toMatch(/^I have 10 of your 17 cards/);
    expect((await page(0, 10)).headline).toMatch(/^I have 10 of/);
    expect((await page(5, 15)).headline).toMatch(/^I have 15 of/);
    expect(kept()?.deck).toHaveLength(11);
    expect((await page(10, 17)).personal).toBe(true);
    expect(kept()).toMatchObject({ deck: { length: 17 }, origins: { deck: 'picture' } });
    expect(kept()?.deck).toContainEqual({ id: 'Carnage', upgrades: 1, bottled: true });
    expect(kept()?.deckRows).toBeUndefined();
  });

  it('counts no row twice, in whatever order the pictures come', () => {
    const deck = Array.from({ length: 28 }, (_, at) => `card ${at}`);
    const pages = [0, 5, 10, 15, 20].map((start) => deck.slice(start, start + 10));
    fc.assert(
      fc.property(fc.shuffledSubarray(pages, { minLength: 5 }), (sent) => {
        expect(sent.reduce(withStretch, [])).toEqual([deck]);
      }),
    );
  });

  it('refuses more cards than the top bar counts', async () => {
    const { headline } = await show({ screen: 'deck', cards: DECK, deckSize: 12 });
    expect([headline, kept()?.deck]).toEqual(['I read 17 cards, but the top bar counts 12.', undefined]);
  });
});

describe("another command's file", () => {
  it.each<[string, Partial<ScreenReading>, string]>([
    ['/route from:start', REWARD, 'routes'],
    ['/pick', REWARD, 'choices'],
    ['/pick cards:Anger, Clash', { screen: 'map' }, 'choices'],
    ['/neow', { screen: 'map' }, 'offers'],
    ['/turn powers:Strength 2', { ...HAND, enemies: [{ hp: [30, 42], attack: 11 }] }, 'lines'],
    ['/fight Gremlin Nob method:forecast', { screen: 'deck', cards: STARTER, deckSize: 10 }, 'damage'],
    ['/run', { screen: 'deck', cards: STARTER, deckSize: 10 }, 'run'],
  ])('%s takes a picture, and keeps its own data', async (line, read, field) => {
    expect((await ask(line, { screen: reading(read) })).data).toHaveProperty(field);
  });

  it('lets what is typed fill in and correct the picture', async () => {
    const { text } = await ask('/turn enemies:Cultist 8, attack 6 energy:2 hp:5/80', { screen: reading(HAND) });
    expect(text).toMatch(/Bash.*You: Ironclad, 5\/80 HP, 2 energy/s);
  });

  it('is an error for a script where there is not enough', async () => {
    expect((await ask('/turn', { screen: reading(HAND) })).error).toContain("couldn't read the enemies");
  });
});
