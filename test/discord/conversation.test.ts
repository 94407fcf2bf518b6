import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { echo, echoRunner, PNG, quick } from './echo.ts';
import { Player } from './stand-in/player.ts';
import { Table } from './stand-in/table.ts';

let table: Table;
let ann: Player;
let bob: Player;

beforeAll(async () => {
  table = await Table.lay([echo, quick], echoRunner);
  await table.start();
  ann = new Player(table.discord);
  bob = new Player(table.discord);
});
afterEach(() => expect(table.discord.faults.splice(0)).toEqual([]));
afterAll(() => table.clear());

describe('a slash command', { timeout: 10_000 }, () => {
  it('is answered in public, and deferred before its picture is uploaded', async () => {
    const { steps, message } = await ann.slash('echo', { text: 'hi mood:calm', count: 3, colour: 'red' });
    expect(steps).toEqual(['defer', 'edit']);
    expect(message.private).toBe(false);
    expect(message.text).toBe('**Head**\n\ncolour=red\ncount=3\nmood=calm\ntext=hi');
    expect(message.files).toEqual([{ name: 'echo.png', bytes: PNG, alt: 'An echo' }]);
  });

  it('is private when asked, in its slot or in the free text, and so are its buttons', async () => {
    for (const values of [{ text: 'hi', private: true }, { text: 'hi Private:yes' }] as Record<
      string,
      string | number | boolean
    >[]) {
      const { message } = await ann.slash('echo', values);
      expect(message.private).toBe(true);
      expect((await ann.press(message, 'Blue')).message.private).toBe(true);
    }
    expect((await ann.slash('echo', { text: 'hi', private: false })).message.private).toBe(false);
  });

  it('stays off the workers if it is instant, and can be private without declaring it', async () => {
    expect((await ann.slash('quick', { private: true })).message).toMatchObject({ text: '**Quick**', private: true });
  });

  it('is refused privately for a bad option, before its file is downloaded', async () => {
    const file = table.discord.host('a.txt', 'a');
    const { steps, message } = await ann.slash('echo', { count: 10, file });
    expect([steps, message.private]).toEqual([['reply'], true]);
    expect(message.text).toBe('count must be a whole number from 1 to 9, not "10".');
    expect(table.discord.downloads.join()).not.toContain(file.id);
  });

  it('offers a fix under an error, whose answer is public', async () => {
    const { message } = await ann.slash('echo', { text: 'bad' });
    expect(message).toMatchObject({ text: 'That is \\*bad\\*.', private: true });
    expect((await ann.press(message, 'Good')).message).toMatchObject({ text: '**Head**\n\ntext=good', private: false });
  });

  it('gets text alone where files are forbidden', async () => {
    const { message } = await new Player(table.discord, 0).slash('echo', { text: 'hi' });
    expect(message).toMatchObject({ text: '**Head**\n\ntext=hi', files: [] });
  });

  it('completes names from the other options, within the limits', async () => {
    const { choices } = await ann.type('echo', { colour: 'red', name: 'Si' });
    expect(choices).toEqual(Array.from({ length: 25 }, (_, at) => `red Si${at}`));
  });
});

describe('slow work', { timeout: 10_000 }, () => {
  it('is deferred, and ends where a quick answer would have', async () => {
    const [answered, hidden, refused, refusedHidden] = await Promise.all([
      ann.slash('echo', { text: 'hi', slow: true }),
      ann.slash('echo', { text: 'hi', slow: true, private: true }),
      ann.slash('echo', { text: 'bad', slow: true }),
      new Player(table.discord).slash('echo', { text: 'bad', slow: true, private: true }),
    ]);
    expect(answered).toMatchObject({ steps: ['defer', 'edit'], message: { private: false, files: [{ bytes: PNG }] } });
    expect(hidden).toMatchObject({ steps: ['defer', 'edit'], message: { private: true } });
    expect(refused).toMatchObject({ steps: ['defer', 'delete', 'follow up'], message: { private: true } });
    expect(refusedHidden).toMatchObject({ steps: ['defer', 'edit'], message: { private: true } });

    const opened = await ann.choose(answered.message, 0);
    const moved = ann.submit(opened, { count: '2' });
    // The stop finishes the work in hand.
    await new Promise((resolve) => setTimeout(resolve, 300));
    await table.start();
    expect((await moved).steps).toEqual(['defer update', 'edit']);
    expect(answered.message.text).toContain('count=2');
    expect(answered.message.files).toHaveLength(1);
  });
});

describe('a form', { timeout: 10_000 }, () => {
  it('opens when there is no input, and passes on text, choice and upload', async () => {
    const file = table.discord.host('map.txt', '\ufeffM ? E');
    const { message } = await ann.submit(await ann.slash('echo'), { text: 'one\ntwo', colour: 'blue', file });
    expect(message.text).toBe('**Head**\n\ncolour=blue\ntext=one\ntwo\nmap.txt holds "M ? E"');
    expect(message.private).toBe(false);
  });

  it('remembers private', async () => {
    expect((await ann.submit(await ann.slash('echo', { private: true }), { text: 'hi' })).message.private).toBe(true);
  });

  it('reopens filled in, and an emptied input removes its option', async () => {
    const { message } = await ann.slash('echo', { text: 'hi', colour: 'red', count: 2 });
    const opened = await ann.press(message, 'Edit');
    expect((await ann.submit(opened, {})).message.text).toBe('**Head**\n\ncolour=red\ncount=2\ntext=hi');
    expect((await ann.submit(opened, { text: '', colour: '' })).message.text).toBe('**Head**\n\ncount=2');
  });

  it('keeps text that is too long to show, whole', async () => {
    const text = `${'a'.repeat(5000)}z`;
    const opened = await ann.press((await ann.slash('echo', { text })).message, 'Edit');
    const { message } = await ann.submit(opened, {});
    expect(String((await ann.more(message)).files.at(-1)?.bytes)).toBe(`Head\n\ntext=${text}`);
  });
});

describe('a message command', { timeout: 10_000 }, () => {
  it.each([false, true])('reads the text, and a file rather than a picture (forwarded: %s)', async (forwarded) => {
    const attachments = [table.discord.host('shot.png', PNG), table.discord.host('map.txt', 'M E')];
    const { message } = await ann.pickMessage('Echo this', { content: 'look count:4', attachments }, forwarded);
    expect(message.text).toBe('**Head**\n\ncount=4\ntext=look\nmap.txt holds "M E"');
  });

  it('passes on a picture, which has no text', async () => {
    const shot = table.discord.host('shot.png', PNG);
    const { message } = await ann.pickMessage('Echo this', { attachments: [shot] });
    expect(message.text).toBe('**Head**\n\nshot.png holds ""');
    expect(table.discord.downloads.join()).toContain(shot.id);
  });
});

describe('buttons and menus', { timeout: 10_000 }, () => {
  it("answer the owner's button beside the reply, with the same file", async () => {
    const first = (await ann.slash('echo', { file: table.discord.host('a.txt', 'A') })).message;
    const { message } = await ann.press(first, 'Blue');
    expect(message).toMatchObject({ text: '**Head**\n\ncolour=blue\na.txt holds "A"', private: false });
    expect(first.text).toBe('**Head**\n\na.txt holds "A"');
  });

  it("update the reply after the owner's menu and form, but not with an error", async () => {
    const { message } = await ann.slash('echo', { text: 'hi', colour: 'red' });
    const opened = await ann.choose(message, 1);
    expect((await ann.submit(opened, { count: 'lots' })).message.private).toBe(true);
    expect(message.text).toBe('**Head**\n\ncolour=red\ntext=hi');
    expect((await ann.submit(opened, { count: '7' })).steps).toEqual(['defer update', 'edit']);
    expect(message.text).toBe('**Head**\n\ncount=7\nname=Defect\ntext=hi');
    expect(message.files).toHaveLength(1);
  });

  it('answer another player privately, and leave the original alone', async () => {
    const { message } = await ann.slash('echo', { text: 'hi' });
    const pressed = await bob.press(message, 'Blue');
    const chosen = await bob.submit(await bob.choose(message, 0), { count: '1' });
    expect(pressed.message).toMatchObject({ private: true, text: '**Head**\n\ncolour=blue\ntext=hi' });
    expect(chosen.message).toMatchObject({ private: true, text: '**Head**\n\ncount=1\nname=Silent\ntext=hi' });
    expect(message.text).toBe('**Head**\n\ntext=hi');
  });

  it('treat an id that we never made as expired', async () => {
    const { message } = await ann.slash('echo', { text: 'hi' });
    const real = message.controls[0]!.custom_id!;
    for (const id of [
      'nonsense',
      "offer:' OR 1=1 --:0",
      `offer:${'A'.repeat(22)}:0`,
      `${real}9`,
      real.replace(/0$/, '2'),
    ]) {
      const reply = (await bob.sendCustomId(message, id)).message;
      expect(reply).toMatchObject({ private: true, text: 'That has expired. Run the command again.' });
    }
  });
});
