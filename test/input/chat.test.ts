import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { undecorate } from '../../src/input/chat.ts';
import { makeInputFile } from '../../src/input/file.ts';
import { ask } from '../support/ask.ts';
import { SAMPLES } from '../support/samples.ts';

describe('decoration', () => {
  it.each([
    ['**Hand:** Bash', 'Hand: Bash'],
    ['**Hand**: *Bash*, __Strike__, _Defend_, ***Anger***', 'Hand: Bash, Strike, Defend, Anger'],
    ['**Left:** M ? E*\n**Right:** M * R', 'Left: M ? E*\nRight: M * R'],
    ['**M ? E***', 'M ? E*'],
    ['**Bash**, **Strike**', 'Bash, Strike'],
    ['Jaw Worm **40**/44, attack **11**', 'Jaw Worm 40/44, attack 11'],
    ['||WHALE||', 'WHALE'],
    ['seed `WHALE` please', 'seed WHALE please'],
    ['~~40~~ 32 hp', ' 32 hp'],
    ['<@123456789012345678> help <:nob:123456789012345678><a:wow:12>', ' help '],
    ['@spirewise :pray: </turn:123> <#55>Bash', '   Bash'],
    ['[my run](https://example.com/a_1) https://example.com/40', 'my run '],
    ['> Bash\n> > Strike\n>>> Defend', 'Bash\nStrike\nDefend'],
    ['## Hand\nBash\n-# thanks', 'Hand\nBash\nthanks'],
    ['- Bash\n  - Strike\n• Defend\n* Anger', 'Bash\nStrike\nDefend\nAnger'],
    ['* M ? R\n* M E R', 'M ? R\nM E R'],
    ['1. Jaw Worm 40/44\n2. Cultist 20/50', 'Jaw Worm 40/44\nCultist 20/50'],
    ['1. Bash\n1. Strike', 'Bash\nStrike'],
    ['1) Bash 2) Strike 3) Defend', 'Bash; Strike; Defend'],
    ['hand: 1) Bash (cost 2) Anger, 2) Strike', 'hand: Bash (cost 2) Anger; Strike'],
    ['1. Jaw Worm 40, attack 11 2. 20 hp, attack 6', 'Jaw Worm 40, attack 11; 20 hp, attack 6'],
    ['```\n1. Bash\n2. Strike\n```\n**5** hp', '```\nBash\nStrike\n```\n5 hp'],
    ['> ```\n> M ? R\n> ```', '```\nM ? R\n```'],
    ['<@1> **look** {"a": "**b** <@2>"}', ' look {"a": "**b** <@2>"}'],
    ['Strike\\_R, attack 6\\*2', 'Strike_R, attack 6*2'],
  ])('comes off %j', (typed, plain) => {
    expect(undecorate(typed)).toBe(plain);
  });

  it.each([
    '* R M; M ? E*',
    'M * R; M E* R',
    'Strike *2, Defend *2, attack 6*2; attack 3 * 4',
    'Strike_R, Defend_R',
    'Bash > 1, #3 > 2',
    'turn: 1. I have energy 2. Bash',
    'Louse 12, attack 1. Louse 14, attack 2. Bash',
    'Defend (cost 1) Strike (cost 2) Bash',
    'starter\n+ Carnage\n- Strike',
    '# A -- C 1\nA -- B 5\nA @ 0,3',
    'Bash || Strike || Defend',
    '1   M     M     M\n     \\___ | ___/\n0         A',
    '-4205',
  ])('is not seen in %j', (typed) => {
    expect(undecorate(typed)).toBe(typed);
  });

  it.each(SAMPLES)('is not seen in $name', ({ text }) => {
    expect(undecorate(text)).toBe(text);
  });

  it('comes off any list, however it is dressed', () => {
    const item = fc.constantFrom('Bash+', 'Strike x2', 'Jaw Worm 40/44, attack 6x2', 'M ? $ R', '50/80 hp');
    const mark = fc.constantFrom('', '*', '**', '***', '_', '__', '||', '`');
    const leads = [() => '', () => '- ', () => '* ', () => '> ', () => '> - ', (place: number) => `${place}. `];
    const items = fc.array(fc.tuple(item, mark), { minLength: 2, maxLength: 8 });
    fc.assert(
      fc.property(items, fc.constantFrom(...leads), (list, lead) => {
        const dressed = list.map(([text, sign], index) => lead(index + 1) + sign + text + sign);
        expect(undecorate(dressed.join('\n'))).toBe(list.map(([text]) => text).join('\n'));
      }),
    );
  });
});

describe('a file', () => {
  const position = 'hand: Strike, Defend\nenemies: 6 hp, attack 5';
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

  it.each(['game: 1', '**Game:** Spire 1', 'GAME = 1'])('gives the option in the line %j', async (line) => {
    const { text, reply } = await ask('/turn', { file: { name: 'a.txt', text: `${line}\n${position}` } });
    expect(reply?.writes?.recent?.game).toBe(1);
    expect(text).not.toContain('Game Piece');
  });

  it('yields to a typed option', async () => {
    const { reply } = await ask('/turn game:2', { file: { name: 'a.txt', text: `game: 1\n${position}` } });
    expect(reply?.writes?.recent?.game).toBe(2);
  });

  it('may hold options alone', async () => {
    const { data } = await ask('/route', { file: { name: 'a.txt', text: 'Seed: WHALE\nGame: 1\nAct: 2\n' } });
    expect(data).toEqual((await ask('/route seed:WHALE game:1 act:2')).data);
    expect(data.act).toBe(2);
  });

  it('is read as UTF-16 of either byte order', () => {
    expect(makeInputFile('a.txt', utf16('Neow’s\r\n')).text).toBe('Neow’s\r\n');
    expect(makeInputFile('a.txt', utf16('Bash').swap16()).text).toBe('Bash');
  });

  it('is refused by name if it is not text', () => {
    const zip = Buffer.from([0x50, 0x4b, 3, 4, 20, 0, 0, 0, 8, 0]);
    expect(() => makeInputFile('run.zip', zip)).toThrow('"run.zip" is not a text file.');
  });
});

describe('a megabyte of combining accents', () => {
  // Accents of two classes, out of order, are the worst case for normalising.
  const accents = `a${'\u0301\u0316'.repeat(250_000)}`;

  it.each([
    ['turn', 'state', 'accents'],
    ['turn', 'hand', 'at most 6000 characters'],
    ['route', 'map', 'accents'],
    ['neow', 'seed', 'at most 6000 characters'],
  ])('is refused in /%s %s', async (command, option, cause) => {
    expect((await ask({ command, options: { [option]: accents } })).error).toContain(cause);
  });

  it.each(['turn', 'route', 'neow', 'fight'])('is refused as a file for /%s', async (command) => {
    const options = command === 'fight' ? { encounter: 'Cultist' } : {};
    const { error } = await ask({ command, options }, { file: { name: 'a.txt', text: accents } });
    expect(error).toMatch(/accents|too long/);
  });
});

it('ends a number with its line, and reads the lines after it', async () => {
  const state = 'Character: Ironclad\nStrike\nEnergy: 1\nvs Cultist 6/50, attack 6';
  expect((await ask({ command: 'turn', options: { game: '1', state } })).text).toContain('it wins the fight');
});
