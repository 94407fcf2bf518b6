import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { queryOf } from '../../src/coach/text.ts';
import { ALL_GAMES } from '../../src/games/index.ts';
import { spire2 } from '../../src/games/spire2/index.ts';
import { makeInputFile } from '../../src/input/file.ts';
import { ask } from '../support/ask.ts';
import { SAMPLES } from '../support/samples.ts';
import { spire1Save } from '../support/spire1-save.ts';
import { leftmostWalk, spire2History, spire2Save, spire2Setup } from '../support/spire2-save.ts';

interface Coached {
  command: string;
  result: Record<string, unknown>;
}

const coach = (text: string, extras = {}) => ask<Coached>({ command: 'coach', options: { text } }, extras);
const POSITION = 'bash, strike x2, defend 50/80 hp sts1 vs jaw worm 40/44 attack 11';

describe('a line of text', () => {
  it.each([
    ['TQM88QFMHSQR', '/route seed:TQM88QFMHSQR'],
    ['my seed is AGCK93XT, silent a20, where do I go?', '/route seed:AGCK93XT character:silent ascension:20'],
    ['seed: whale game:1', '/route seed:WHALE game:1'],
    ['fight, event, shop or fight, elite, rest', '/route map:M ? $; M E R'],
    ['neow on 2W2FNAHA60?', '/neow seed:2W2FNAHA60'],
    ['carnage anger clash', '/pick cards:Carnage, Anger, Clash'],
    ['hey guys should I take Carnage or Anger? floor 5, 40/80 hp', '/pick cards:Carnage, Anger floor:5 hp:40/80'],
    ['Carnage vs Anger? boss is Hexaghost', '/pick cards:Carnage, Anger boss:Hexaghost'],
    ['Sozu, Snecko Eye, Black Star game:1', '/pick offer:Sozu, Snecko Eye, Black Star game:1'],
    ['remove a card, max hp, boss swap', '/pick offer:remove a card, max hp, boss swap'],
    ['shop: Carnage 78g, removal 75g, I have 240 gold', '/pick shop:Carnage 78, removal 75 gold:240'],
    ['Carnage 78, Attack Potion 50 gold:100', '/pick shop:Carnage 78, Attack Potion 50 gold:100'],
    ['rest or smith?', '/pick fire:true'],
    ['Smith or rest, 20 hp', '/pick fire:true hp:20'],
    ['The Smith, Bulwark', '/pick cards:The Smith, Bulwark'],
    ['Take 24 damage Transform 2 Cards, Max HP +8', '/pick offer:Take 24 damage Transform 2 Cards, Max HP +8'],
    ['Should I rest or upgrade? 30/80 hp floor 15', '/pick fire:true hp:30/80 floor:15'],
    ['what should I upgrade? deck:starter + Carnage', '/pick upgrade:true deck:starter + Carnage'],
    ['lose 7 hp, gain Golden Idol; nothing', '/pick changes:lose 7 hp, gain Golden Idol; nothing'],
    [POSITION, `/turn ${POSITION}`],
    ['can I beat Gremlin Nob with starter + Carnage?', '/fight Gremlin Nob deck:starter + Carnage method:forecast'],
    ['my deck is Strike x5, Defend x4, Bash, Carnage', '/run deck:Strike x5, Defend x4, Bash, Carnage'],
  ])('%s is answered as %s', async (text, line) => {
    const [coached, direct] = [await coach(text), await ask(line)];
    expect([coached.error, direct.error]).toEqual([undefined, undefined]);
    expect(coached.data).toEqual({ command: /\w+/.exec(line)![0], read: {}, result: direct.data });
    expect(coached.text).not.toContain('passed over');
  });

  it.each(ALL_GAMES)('takes any three cards of $name for a reward', { tags: 'long' }, ({ cards }) => {
    const offered = cards.entries.filter(({ rarity }) => ['common', 'uncommon', 'rare'].includes(rarity));
    const three = fc.uniqueArray(fc.constantFrom(...offered.map(({ name }) => name)), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(three, (names) => {
        const { command, options } = queryOf(names.join(', '));
        expect([command, Object.keys(options), options.cards?.trim()]).toEqual(['pick', ['cards'], names.join(', ')]);
      }),
      { numRuns: 1500 },
    );
  });

  it.each(['hello', 'thanks!', 'what a lovely day for a walk'])('says what to send for "%s"', async (text) => {
    expect((await coach(text)).error).toMatch(/can't tell what that asks.*screenshot/);
  });

  it('offers to take a lone word as a seed', async () => {
    const [button] = (await coach('whale')).followUps;
    expect((await ask<Coached>(button!.call)).data.command).toBe('route');
  });

  it('names the words that it did not use', async () => {
    expect((await coach('Carnage or Anger for my poison build')).text).toContain('passed over "poison build"');
  });

  it("passes on the command's own refusal, with its buttons", async () => {
    const { error, followUps } = await coach('WHALE sts1 floor 3');
    expect(error).toContain('Which are you in?');
    expect((await ask(followUps[0]!.call)).text).toMatch(/^Go to .*4[a-g]/);
  });
});

describe('a file', () => {
  const commandFor = async (text: string, words = '') => {
    const { data, error } = await coach(words, { file: makeInputFile('x', Buffer.from(text)) });
    return error ?? data.command;
  };

  it('goes by what it is, unless a question comes with it', async () => {
    const walk = leftmostWalk(spire2.actMap(spire2Setup(), 1));
    expect(await commandFor(spire1Save())).toBe('neow');
    expect(await commandFor(spire2Save().text)).toBe('route');
    expect(await commandFor(spire1Save(), 'rest or smith?')).toBe('pick');
    expect(await commandFor(spire2History([walk]).text)).toBe('route');
    expect(await commandFor(POSITION)).toBe('turn');
    expect(await commandFor('{"name": "Ada"}')).toMatch(/not a save/);
  });

  it.each(SAMPLES.filter(({ command }) => command !== 'fight'))(
    'that is $name goes to /$command',
    ({ command, name, text }) => {
      // The samples' Spire 1 save has entered no room.
      const expected = name.includes('Spire 1 save') ? 'neow' : command;
      expect(queryOf('', { name: 'x', text }).command).toBe(expected);
    },
  );

  it('may be pasted', async () => {
    expect((await coach(spire2Save().text)).data.command).toBe('route');
  });
});
