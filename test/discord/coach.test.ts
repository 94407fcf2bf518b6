import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { execute, type Job } from '../../src/command-kit/execute.ts';
import { withScreens } from '../../src/jobs/with-screens.ts';
import type { ScreenReading } from '../../src/screen/reading.ts';
import { Player } from './stand-in/player.ts';
import { userOf } from './stand-in/server.ts';
import { Table } from './stand-in/table.ts';

let table: Table;
let ann: Player;

/** Here a picture is its reading as JSON, with a name beside it that must go no further. */
const reader = { read: async (bytes: Uint8Array) => JSON.parse(`${Buffer.from(bytes)}`).read, close: async () => {} };
const BAR = { isGame: true, doubts: [], game: 1, character: 'IRONCLAD', hp: [60, 80], gold: 99, floor: 2 };
const picture = (read: Partial<ScreenReading>) =>
  table.discord.host('Ada-Secret.png', JSON.stringify({ name: 'Ada-Secret', read: { ...BAR, ...read } }));
const REWARD = { screen: 'reward', cards: ['Carnage', 'Anger', 'Clash'] } as const;
const runOf = (player: Player) => table.store.profileOf(player.id, false).remembered?.run;

beforeAll(async () => {
  const runner = { run: (job: Job) => execute(COMMANDS, { ...job, pictures: false }), close: async () => {} };
  table = await Table.lay(
    COMMANDS,
    withScreens(runner, { reader, commands: COMMANDS, log: pino({ level: 'silent' }) }),
  );
  await table.start();
});
beforeEach(() => {
  ann = new Player(table.discord);
});
afterEach(() => expect(table.discord.faults.splice(0)).toEqual([]));
afterAll(() => table.clear());

it('answers a direct message, whose buttons are its own, and ignores bots and servers', async () => {
  const message = { id: '1', channel_id: ann.id, type: 0, content: 'WHALE', author: userOf(ann.id) };
  table.discord.sendMessage({ ...message, guild_id: '3' });
  table.discord.sendMessage({ ...message, author: { ...message.author, bot: true } });
  expect((await ann.write({ content: 'hello' })).text).toContain('Send a screenshot');
  await ann.write({ content: 'my deck is Strike x5, Defend x4, Bash sts1' });
  const advice = await ann.write({ content: 'Carnage, Anger or Clash?' });
  await ann.press(advice, 'I took');
  expect(runOf(ann)?.deck).toHaveLength(11);
  expect(table.discord.directs).toHaveLength(3);
});

it("answers each of a direct message's pictures in turn", async () => {
  const rows = [Array(5).fill('Strike'), ['Defend', 'Bash']];
  const first = await ann.write({ attachments: rows.map((cards) => picture({ screen: 'deck', cards, deckSize: 7 })) });
  expect(first.text).toContain('5 of your 7');
  await expect.poll(() => runOf(ann)?.deck?.length).toBe(7);
});

it('coaches any message, but only its writer has their run changed', async () => {
  const attachments = [picture(REWARD)];
  const other = await ann.pickMessage('Coach this', { content: 'thoughts?', attachments, author: userOf('7') });
  expect([other.message.text, runOf(ann)]).toEqual([expect.stringMatching(/^\*\*Take/), undefined]);
  await ann.pickMessage('Coach this', { attachments });
  expect(runOf(ann)?.hp).toBe(60);
});

it('shows the run to its player alone', async () => {
  const { message } = await ann.slash('coach', { file: picture({ screen: 'deck', cards: ['Bash'], deckSize: 1 }) });
  expect(message).toMatchObject({ private: true, text: expect.stringContaining('Bash') });
});

it('says plainly that a picture is not the game, and still answers a seed beside it', async () => {
  const file = picture({ isGame: false });
  expect((await ann.slash('coach', { file })).message.text).toContain("doesn't look like Slay the Spire");
  expect((await ann.slash('route', { file, seed: 'WHALE' })).message.text).toMatch(/^\*\*Go to.*doesn't look like/s);
});

it('corrects a reading through Edit, and keeps nothing of the picture', async () => {
  const doubts = [{ field: 'cards', index: 1, candidates: ['Anger', 'Cleave'] }] as const;
  const asked = await ann.slash('coach', { file: picture({ ...REWARD, doubts }) });
  const answered = await ann.press(asked.message, 'Cleave');
  const edited = await ann.submit(await ann.press(answered.message, 'Edit'), { cards: 'Offering, Clash' });
  expect(edited.message.text).toMatch(/^\*\*Take Offering/);
  const stored = readdirSync(table.dataDir).map((name) => readFileSync(join(table.dataDir, name), 'latin1'));
  expect(stored.join()).toContain('Offering');
  expect(stored.join() + table.logged).not.toContain('Ada-Secret');
});
