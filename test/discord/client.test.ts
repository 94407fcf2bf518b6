import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { readSettings } from '../../src/settings.ts';
import type { Posted } from './stand-in/exchange.ts';
import { Player } from './stand-in/player.ts';
import { wireMessage } from './stand-in/server.ts';
import { Table } from './stand-in/table.ts';

const POLICY = 'https://example.com/privacy';

let table: Table;
let ann: Player;

beforeAll(async () => {
  table = await Table.lay(COMMANDS, {
    run: (job) => execute(COMMANDS, { ...job, pictures: false }),
    close: async () => {},
  });
  await table.start({ privacyUrl: POLICY });
  ann = new Player(table.discord);
});
afterEach(() => {
  vi.restoreAllMocks();
  expect(table.discord.faults.splice(0)).toEqual([]);
});
afterAll(() => table.clear());

const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));

describe('what is shown as typed', { timeout: 30_000 }, () => {
  const names = COMMANDS.map(({ name }) => name).join('|');
  const example = new RegExp(`(?<![\\w.])/(?:${names}) \\w+:(?:(?!, or /| follows)[^\`'\\n])+`, 'g');

  it.each([
    ['the manual', [readFileSync('README.md', 'utf8'), ...filesIn('docs', '.md')]],
    [
      'replies and errors',
      [...filesIn('src/route', '.ts'), ...filesIn('src/replies', '.ts'), ...filesIn('commands', '.ts')],
    ],
  ])('in %s is accepted by the client', (_, texts) => {
    const atTerminal = /spirewise \/.*/g;
    const lines = texts.flatMap((text) => text.replace(atTerminal, '').match(example) ?? []);
    expect(lines.length).toBeGreaterThan(4);
    for (const line of lines) expect(() => ann.slotsOf(line), line).not.toThrow();
  });

  it.each(['turn', 'fight', 'seeds'])('in the error of an empty /%s is accepted by the client', async (command) => {
    const { message } = await ann.submit(await ann.slash(command), {});
    const [, suggested] = /Try (\w+:.*)/.exec(message.text) ?? [];
    expect(Object.keys(ann.slotsOf(`/${command} ${suggested}`)[1]), message.text).not.toEqual([]);
  });

  it('may have a rare option after any text', async () => {
    const inMap = await ann.enter('/route map:WHALE platform:phone game:1');
    const inSeed = await ann.enter('/route seed:WHALE platform:phone game:1');
    expect(inSeed.message).toMatchObject({ private: false, text: inMap.message.text });
  });
});

describe('a form', { timeout: 30_000 }, () => {
  // With a remembered run, a bare command needs no form.
  beforeEach(() => ann.enter('/run action:end'));
  const seedShown = async () => (await ann.slash('route')).form.components![0]!.component!.value;

  it('shows the latest seed on a phone', async () => {
    await ann.enter('/route seed:WHALE run:false game:1');
    expect(await seedShown()).toBe('WHALE');
    await ann.enter('/route seed:SHARK run:false game:1');
    expect(await seedShown()).toBe('SHARK');
  });

  it('is still read under the id that the last release gave it', async () => {
    const opened = await ann.slash('route');
    opened.form = { ...opened.form, custom_id: 'command:route:private' };
    const { message } = await ann.submit(opened, { map: 'WHALE', game: '1' });
    expect(message).toMatchObject({ private: true, text: expect.stringMatching(/^\*\*Go to /) });
  });

  it('opens when the store throws, and a button says that it cannot work', async () => {
    const { message } = await ann.enter('/route seed:WHALE game:1');
    for (const method of ['profileOf', 'find'] as const) {
      vi.spyOn(table.store, method).mockImplementation(() => {
        throw new Error('database disk image is malformed');
      });
    }
    expect(await seedShown()).toBeUndefined();
    expect((await ann.press(message, 'Act 2')).message.text).toContain("can't reach");
  });
});

describe('a picked message', { timeout: 30_000 }, () => {
  it.each(['👍', 'hp:30/80', 'game:1'])("of %s is not answered with the picker's last seed", async (content) => {
    await ann.enter('/route seed:WHALE game:1');
    const { message } = await ann.pickMessage('Route this map', { content });
    expect(message.private, message.text).toBe(true);
  });

  const pickOurs = async (name: string, posted: Posted) => {
    const { author, content, embeds, components } = wireMessage(posted);
    return (await new Player(table.discord).pickMessage(name, { author, content, embeds, components })).message;
  };

  it.each([
    ['Route this map', '/route seed:WHALE game:1 from:2e hp:30/80'],
    ['Solve this turn', '/turn game:1 hand:Bash, Strike, Defend enemies:Cultist 17, attack 6'],
  ])('of our own gives %s the same answer', async (name, line) => {
    const { message } = await new Player(table.discord).enter(line);
    expect((await pickOurs(name, message)).text.split('\n')[0]).toBe(message.text.split('\n')[0]);
  });

  it('of our own is read from the map in its embed once its buttons have expired, and never from its advice', async () => {
    const drawn = await ann.more((await ann.enter('/route seed:WHALE game:1 show:text')).message);
    const plain = (await ann.enter('/route seed:WHALE game:1')).message;
    table.daysLater = 8;
    const [fromMap, fromAdvice] = [await pickOurs('Route this map', drawn), await pickOurs('Route this map', plain)];
    table.daysLater = 0;
    const oneLine = drawn.text.split('```').at(-2)!;
    expect(drawn.body.embeds).toHaveLength(1);
    expect(fromMap.private, fromMap.text).toBe(false);
    expect(fromMap.text).toBe((await new Player(table.discord).slash('route', { map: oneLine })).message.text);
    expect(fromAdvice.text).toContain('no text or file');
  });
});

it("says what is kept, with the operator's link", async () => {
  const { message } = await ann.enter('/help command:privacy');
  expect(message.text).toMatch(/12 hours.*action:delete.*7 days/s);
  expect(message.controls).toMatchObject([{ url: POLICY }, { label: 'More' }]);
  expect(readSettings({ PRIVACY_URL: POLICY }).privacyUrl).toBe(POLICY);
  expect(() => readSettings({ PRIVACY_URL: 'example.com' })).toThrow('PRIVACY_URL must be a link');
});
