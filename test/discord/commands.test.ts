import { beforeEach, describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { hasRecordings, readRecording } from '../support/recordings.ts';
import { Player } from './stand-in/player.ts';
import { startWholeBot } from './stand-in/whole-bot.ts';

const PATHS = 'M ? M $ R E; M M ? E R E';

const { table, ann } = await startWholeBot();

const routeWhale = async () => (await ann.slash('route', { seed: 'WHALE', game: '1' })).message;

describe.each(COMMANDS)('/$name', { timeout: 30_000 }, (command) => {
  it('has at most 25 options and 5 form inputs, each of which fills an option', () => {
    const slash = table.discord.registered.get('global')!.find(({ name }) => name === command.name);
    const inputs = command.form?.fields.map(({ option }) => option) ?? [];
    expect(slash!.options!.length).toBeLessThanOrEqual(25);
    expect(inputs.length).toBeLessThanOrEqual(5);
    expect(Object.keys(command.options)).toEqual(expect.arrayContaining(inputs));
  });

  it.each(command.examples)('answers its example $typed, uncut', { tags: 'long' }, async ({ typed }) => {
    const { message } = await ann.enter(`/${command.name} ${typed}`);
    expect(message.private, message.text).toBe(!!command.personal);
    expect(message.text).not.toContain('Cut short');
  });
});

describe('a conversation about a route', { timeout: 30_000 }, () => {
  beforeEach(() => ann.slash('run', { action: 'end' }).then(() => {}));

  it('posts the route with a described picture', async () => {
    const { text, files } = await routeWhale();
    expect(text).toMatch(/^\*\*Go to .*\*\*\n/);
    expect(text).toMatch(/\n-# .*$/);
    expect(files).toMatchObject([{ name: 'route.png', alt: expect.stringContaining('act 1') }]);
    expect(files[0]!.bytes.toString('latin1', 1, 4)).toBe('PNG');
  });

  it('gives the same route from the form', async () => {
    const { message } = await ann.submit(await ann.slash('route'), { map: 'WHALE', game: '1' });
    expect(message.text).toBe((await routeWhale()).text);
  });

  it('reads an attachment, a message and a forwarded message as it reads typed text', async () => {
    const headline = (await ann.slash('route', { map: PATHS })).message.text.split('\n')[0];
    const content = `\`\`\`\n${PATHS}\n\`\`\``;
    const others = [
      await ann.slash('route', { file: table.discord.host('paths.txt', `\ufeff${PATHS}\r\n`) }),
      await ann.pickMessage('Route this map', { content }),
      await ann.pickMessage('Route this map', { content }, true),
    ];
    for (const { message } of others) expect([message.private, message.text.split('\n')[0]]).toEqual([false, headline]);
  });

  it('refuses a picture that cannot be read, with a button to the form', async () => {
    const { message } = await ann.slash('route', { file: table.discord.host('image.png', 'pixels') });
    expect(message).toMatchObject({ private: true, text: expect.stringContaining('PNG') });
    const opened = await ann.press(message, 'Open the form');
    const answered = (await ann.submit(opened, { map: 'WHALE', game: '1' })).message;
    expect(answered).toMatchObject({ private: false, text: expect.stringMatching(/^\*\*Go to /) });
  });

  it('completes names', async () => {
    expect((await ann.type('route', { game: '1', relics: 'Vajra, wing b' })).choices).toEqual(['Vajra, Wing Boots']);
  });

  it('moves on from the menu and its form, in place', async () => {
    const message = await routeWhale();
    const room = /\d+[a-g]/.exec(message.controls.find(({ options }) => options)!.options![0]!.label)![0];
    const opened = await ann.choose(message, 0);
    expect((await ann.submit(opened, { hp: '34/80', gold: '250' })).message).toBe(message);
    const typed = await ann.slash('route', { seed: 'WHALE', game: '1', act: 1, from: room, hp: '34/80', gold: 250 });
    expect(message.text).toContain(`from ${room}`);
    expect(message.text).toBe(typed.message.text);
    expect(message.files).toHaveLength(1);
  });

  it("answers another player's press privately", async () => {
    const message = await routeWhale();
    const before = message.text;
    const pressed = (await new Player(table.discord).press(message, 'Act 2')).message;
    expect(pressed).toMatchObject({ private: true, files: [{ alt: expect.stringContaining('act 2') }] });
    expect(message.text).toBe(before);
  });

  it('keeps its buttons across a restart, until they expire', async () => {
    const message = await routeWhale();
    await table.start();
    expect(table.discord.registrations).toBe(1);
    const typed = await ann.slash('route', { seed: 'WHALE', game: '1', style: 'classic' });
    expect((await ann.press(message, 'Classic')).message).toMatchObject({ private: false, text: typed.message.text });
    table.daysLater = 8;
    for (const label of ['Act 2', 'More']) {
      const late = (await ann.press(message, label)).message;
      expect(late).toMatchObject({ private: true, text: expect.stringContaining('expired') });
    }
  });

  it.skipIf(!hasRecordings)('routes an uploaded save, and again from what is kept behind a button', async () => {
    const file = table.discord.host('DEFECT.autosave', readRecording('sts1-saves/act1-elite-DEFECT.autosave'));
    const { message } = await ann.submit(await ann.slash('route'), { file });
    const typed = await ann.slash('route', { file, style: 'classic' });
    expect((await ann.press(message, 'Classic')).message).toMatchObject({ private: false, text: typed.message.text });
  });
});
