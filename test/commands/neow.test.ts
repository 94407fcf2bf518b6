import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { neow } from '../../commands/neow.ts';
import { withOptions } from '../../src/command-kit/reply.ts';
import { type Answer, ask } from '../support/ask.ts';
import { hasRecordings, recordedRows, recordingPath } from '../support/recordings.ts';
import { STEAM_ID, spire2Save, spire2Setup } from '../support/spire2-save.ts';

interface Data {
  game: number;
  seed?: string;
  version?: string;
  character: string;
  seat: number;
  locked: string[];
  act1?: string;
  bosses?: string[];
  fit?: string;
  offers: { id: string; gives: string[]; firstFight: { gold: number; potion: string | null; cards: string[] } }[];
  odds: Record<string, Record<string, number>>;
  fairOdds: Record<string, Record<string, number>>;
}

const neowOf = (options: string) => ask<Data>(`/neow ${options}`);
const labels = ({ followUps }: Answer<unknown>) => followUps.map(({ label }) => label);
const offerIds = ({ data }: Answer<Data>) => data.offers.map(({ id }) => id);

function press(answer: Answer<unknown>, label: string, filled: Record<string, string> = {}) {
  const { call } = answer.followUps.find((followUp) => followUp.label === label)!;
  return ask<Data>({ ...call, options: withOptions(call.options, filled) });
}

// Three real runs at ascension 10.
const OLD_RUN = 'seed:2W2FNAHA60 character:regent ascension:10';
const OLD_OFFERS = ['PHIAL_HOLSTER', 'STONE_HUMIDIFIER', 'LEAFY_POULTICE'];
const MENDED_RUN = 'seed:J49BM062U8 character:silent ascension:10';
const STABLE_RUN = 'seed:C3CZT7HT5S9F character:regent ascension:10';

describe('with a seed', () => {
  it('gives what a real run was given', async () => {
    const answer = await neowOf(STABLE_RUN);
    expect(answer.data.act1).toBe('OVERGROWTH');
    expect(offerIds(answer)).toEqual(['SMALL_CAPSULE', 'PRECISE_SCISSORS', 'DOWSING_ROD']);
    const { gives, firstFight } = answer.data.offers[0]!;
    expect([gives, firstFight.gold, firstFight.potion]).toEqual([['PENDULUM'], 9, null]);
    expect(firstFight.cards.toSorted()).toEqual(['ASTRAL_PULSE', 'CRESCENT_SPEAR', 'GAMMA_BLAST']);
    expect(answer.text).toMatch(/^Take .* Neow offers Small Capsule, Precise Scissors and Dowsing Rod\./);
    expect(answer.text).toContain('v0.111.1 (assumed)');
  });

  it('reads campfire as each game does', async () => {
    expect((await neowOf('campfire')).data.seed).toBe('CAMPF1RE');
    expect((await neowOf('campfire game:1')).data.seed).toBe('CAMPFIRE');
  });

  it('warns first at ascension 0, unless the unlocks are given', async () => {
    expect((await neowOf('campfire ascension:0')).reply?.warnings[0]).toContain('will probably differ');
    expect((await neowOf('campfire ascension:0 unlocks:all')).text).not.toContain('will probably differ');
    expect((await neowOf('campfire ascension:1')).text).not.toContain('will probably differ');
  });

  it('marks what holds on PC alone only while the platform is unknown', async () => {
    const { text } = await neowOf('WHALE game:1');
    expect(text.match(/.*PC only.*/g)).toEqual([expect.stringMatching(/^⚠ PC only: what the gifts hold.*bosses/)]);
    expect((await neowOf('WHALE game:1 platform:pc')).text).not.toContain('PC only');
    expect((await neowOf('WHALE platform:phone')).data.bosses).toBeUndefined();
  });

  it('shows the odds beside the result only before the flaw was fixed', async () => {
    const old = await neowOf(`${OLD_RUN} version:0.107.0`);
    expect(old.data.odds.firstFightPotion?.yes).toBeCloseTo(0.498, 2);
    expect(old.text).toContain('Odds without the seed');
    expect((await neowOf(`${OLD_RUN} version:0.107.1`)).data.odds).toBeUndefined();
  });

  it('gives only the act in co-op before v0.107.1', async () => {
    const { data, text } = await neowOf(`${OLD_RUN} version:0.107.0 players:2`);
    expect([data.act1, data.offers]).toEqual(['UNDERDOCKS', []]);
    expect(text).toContain('Steam id');
  });

  it('reads a save, and keeps no Steam id behind a button', async () => {
    const file = spire2Save({ setup: spire2Setup({ seed: 'C3CZT7HT5S9F', character: 'REGENT' }) });
    const answer = await ask<Data>('/neow', { file });
    expect(offerIds(answer)[0]).toBe('SMALL_CAPSULE');
    expect(JSON.stringify(answer.followUps)).not.toContain(STEAM_ID);
    expect(offerIds(await press(await press(answer, 'Route this seed'), "Neow's offers"))).toEqual(offerIds(answer));
  });

  it.each([
    [STABLE_RUN, ['neow.png']],
    ['WHALE game:1', ['neow.png']],
    [`${OLD_RUN} version:0.107.0`, ['neow.png', 'odds.png']],
    ['act1:underdocks version:0.107.0', ['odds.png']],
  ])('draws %s', async (options, names) => {
    const { pictures } = (await ask(`/neow ${options}`, { pictures: true })).reply!;
    expect(pictures.map(({ name }) => name)).toEqual(names);
    for (const { png } of pictures) expect(Buffer.from(png).toString('latin1', 1, 4)).toBe('PNG');
  });
});

describe('buttons', () => {
  it("offers the era that a seed's length points to", async () => {
    const answer = await press(await neowOf(MENDED_RUN), 'It is v0.107.1');
    expect(answer.data.offers[2]).toMatchObject({ id: 'LARGE_CAPSULE', gives: ['NUNCHAKU', 'GORGET'] });
    expect(labels(await neowOf(STABLE_RUN))).not.toContain('It is v0.107.1');
  });

  it('goes back to v0.107.0, with or without a seed', async () => {
    expect(offerIds(await press(await neowOf(OLD_RUN), 'As on v0.107.0'))).toEqual(OLD_OFFERS);
    const now = await neowOf('act1:underdocks');
    expect(now.reply?.headline).toMatch(/is fixed.*fair odds.*seed/);
    expect(now.data.odds.firstFightPotion?.yes).toBeCloseTo(0.4, 6);
    expect((await press(now, 'As on v0.107.0')).data.odds.firstFightPotion?.yes).toBeCloseTo(0.758, 2);
  });

  it('leads to the route and back, from act 1 only', async () => {
    const route = await press(await neowOf(`${OLD_RUN} version:0.107.0`), 'Route this seed');
    expect(route.text).toContain('v0.107.0, seed 2W2FNAHA60, Regent, ascension 10');
    expect(offerIds(await press(route, "Neow's offers"))).toEqual(OLD_OFFERS);
    expect(labels(await ask('/route seed:WHALE act:2'))).not.toContain("Neow's offers");
  });

  it.each(['campfire', 'campfire players:3', 'WHALE game:1', 'act1:overgrowth', 'game:1'])(
    'answers every button under %s',
    async (options) => {
      const answer = await neowOf(options);
      expect(answer.followUps.length).toBeGreaterThan(2);
      for (const followUp of answer.followUps) {
        expect(followUp.form?.fields.length ?? 0).toBeLessThanOrEqual(5);
        const filled = followUp.kind === 'menu' ? followUp.entries[0]!.options : {};
        expect((await press(answer, followUp.label, filled)).error).toBeUndefined();
      }
    },
  );
});

describe('"That is not what I see"', () => {
  it('finds the version from the offers and the character from the cards', async () => {
    const seen = { offer: 'Phial Holster, Stone Humidifier, Leafy Poultice', cards: 'Astral Pulse, Begone' };
    const answer = await press(await neowOf('2W2FNAHA60'), 'That is not what I see', seen);
    expect(answer.data).toMatchObject({ fit: 'found', version: 'v0.107.0', character: 'REGENT' });
    expect((await press(answer, 'Route this seed')).text).toContain('v0.107.0');
  });

  it('finds the seat of a real co-op run', async () => {
    const { data } = await neowOf(
      'GTNHQR7A63QT version:beta offer:Kaleidoscope, Lost Coffer, Precarious Shears seat:1',
    );
    expect(data).toMatchObject({ fit: 'found', version: 'v0.114.0', seat: 0 });
  });

  it('keeps the setup when only the act differs', async () => {
    const answer = await neowOf(`${STABLE_RUN} act1:underdocks offer:Small Capsule, Precise Scissors, Dowsing Rod`);
    expect(answer.data).toMatchObject({ fit: 'given', version: 'v0.111.1' });
    expect(answer.text).toContain('The seed rolls Overgrowth');
  });

  it('says so when nothing fits', async () => {
    const { data, text } = await neowOf(`${STABLE_RUN} offer:Cursed Pearl, Golden Pearl`);
    expect(data.fit).toBe('none');
    expect(text).toMatch(/^No version, seat or unlocks/);
  });

  describe.skipIf(!hasRecordings)('on recorded runs', () => {
    const soloRuns = () => recordedRows('sts2-neow-runs.jsonl').filter((row) => row.players === 1 && row.offers);

    it('fits the offers with no version given', { tags: 'long' }, async () => {
      const rows = soloRuns().filter((row, at) => at % 30 === 0 || row.flags.includes('started_on_older_build'));
      expect(rows.length).toBeGreaterThan(15);
      for (const { seed, offers } of rows) {
        expect(offerIds(await neowOf(`seed:${seed} offer:${offers}`)).toSorted()).toEqual(offers.toSorted());
      }
    });

    it('finds locks that explain the first reward of a young profile', { tags: 'long' }, async () => {
      const young = soloRuns().filter((row) => row.flags.includes('locked_content') && row.match.fight_cards === false);
      const rows = young.filter((_, at) => at % 6 === 0);
      expect(rows.length).toBeGreaterThan(5);
      for (const { seed, build, character, ascension, offers, pick, first_fight } of rows) {
        const run = `seed:${seed} version:${build} character:${character} ascension:${ascension}`;
        const { data } = await neowOf(`${run} offer:${offers} pick:${pick} cards:${first_fight.cards}`);
        expect(data, seed).toMatchObject({ fit: 'found', version: build });
        expect(data.locked.length).toBeGreaterThan(0);
      }
    });
  });
});

describe('without a seed', () => {
  it("leads with Bones' curse, its condition and its margin", async () => {
    const { data, reply, text } = await neowOf("act1:underdocks offer:Neow's Bones version:0.107.0");
    expect(reply?.headline).toMatch(/Debt 54% \(fair 10%\)\. If .*New Leaf/);
    expect(text).toContain('Sampled: ±');
    expect(data.fairOdds.bonesCurse?.DEBT).toBeCloseTo(1 / 10, 6);
    expect(Object.keys(data.odds.bonesCurse!)).toHaveLength(10);
  });

  it('shows the potion and the missing Rebound', async () => {
    const { data, text } = await neowOf('act1:underdocks version:0.107.0');
    expect(text).toContain('Potion 76% (fair 40%)');
    expect(text).toMatch(/Rebound/);
    expect(data.odds.trashHeapCard?.REBOUND).toBeCloseTo(0, 5);
  });

  it.each([
    "offer:underdocks, neow's bones, lost coffer",
    'offer:UNDERDOCKS NEOWS_BONES LOST_COFFER',
    'act1:Underdocks offer:```\r\nNeow’s\u00a0Bones\r\n\r\nLost Cofer\r\n```',
    'act1:underdocks offer:bones and lost coffer',
  ])('reads %j', async (options) => {
    expect((await neowOf(options)).text).toContain("Seen: Underdocks, Neow's Bones and Lost Coffer.");
  });

  it.each(['fights:Cultist', "offer:Neow's Lament", 'cards:Searing Blow'])('takes %s as Spire 1', async (options) => {
    expect((await neowOf(options)).data.game).toBe(1);
  });

  it('completes the last name of a list', () => {
    expect(neow.options.offer.suggest?.('Lost Coffer, hefty', {})).toEqual(['Lost Coffer, Hefty Tablet']);
    expect(neow.options.offer.suggest?.('hefty', { game: '1' })).toEqual([]);
  });
});

describe('bad input', () => {
  it.each([
    ['campfire version:v0.104', /v0\.104.*v0\.103\.3.*v0\.111\.1/],
    ['version:v0.104', /v0\.104.*v0\.103\.3/],
    ["offer:Large Capsule, Neow's Bones", /Large Capsule and Neow's Bones/],
    ['act1:underdocks offer:Hefty', /"Hefty".*Did you mean Hefty Tablet/],
    ['act1:underdocks offer:overgrowth', /not in both/],
    ['game:1 act1:underdocks', /only one first act/],
    ['campfire players:2 seat:2', /no seat 2/],
    ['campfire game:1 seat:1', /no co-op/],
    [`offer:${'bones,'.repeat(21)}`, /at most 20/],
  ])('refuses %s', async (options, message) => {
    expect((await neowOf(options)).error).toMatch(message);
  });

  it('refuses a file that is no run', async () => {
    expect((await ask('/neow', { file: { name: 'a.txt', text: 'two words' } })).error).toContain('not a save');
  });

  it('answers or refuses any text', { tags: 'long' }, async () => {
    const option = fc.constantFrom('seed', 'offer', 'pick', 'cards', 'fights', 'act1', 'unlocks', 'question', 'seat');
    await fc.assert(
      fc.asyncProperty(option, fc.string({ unit: 'binary' }), fc.constantFrom('1', '2'), async (name, text, game) => {
        const answer = await ask({ command: 'neow', options: { [name]: text, game } });
        expect(answer.error ?? answer.text).toMatch(/\w/);
      }),
    );
  });
});

it.skipIf(!hasRecordings)("gives a capsule's odds once", async () => {
  const { text } = await ask(`/neow file:${recordingPath('sts2-saves/schema16-coop.save')}`);
  expect(text.match(/Large Capsule's first relic/g)).toHaveLength(1);
});
