import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import type { Runner } from '../../src/jobs/runner.ts';
import { builtRunner } from '../support/runner.ts';
import { Player } from './stand-in/player.ts';
import { Table } from './stand-in/table.ts';

const ENDLESS = { encounter: 'Cultist', tries: 100_000 };

let runner: Runner;
let table: Table;

beforeAll(async () => {
  runner = await builtRunner();
  table = await Table.lay(COMMANDS, runner);
  await table.start();
});
afterEach(() => expect(table.discord.faults.splice(0)).toEqual([]));
afterAll(async () => {
  await table.clear();
  await runner.close();
});

it('shows progress, serves others meanwhile, and lets only its own player stop it', { tags: 'long' }, async () => {
  const [ann, bob] = [new Player(table.discord), new Player(table.discord)];
  const fight = ann.slash('fight', ENDLESS);
  const first = ann.latest;
  let shown = await ann.progress();
  while (shown.text.includes('Played 0 ')) shown = await new Promise((resolve) => (first.onProgress = resolve));
  expect(shown.text).toMatch(/▱ Played \d+ of 100000 fights/);
  expect((await ann.slash('fight', ENDLESS)).message).toMatchObject({
    private: true,
    text: expect.stringContaining('already'),
  });
  expect((await bob.slash('route', { seed: 'WHALE' })).message.files).toHaveLength(1);
  expect((await bob.press(shown, 'Stop')).message.text).toContain('Only the player who started');
  await ann.press(shown, 'Stop');
  const { message } = await fight;
  expect(message).toBe(shown);
  expect(message.text).toMatch(/Cultist: you win.*Stopped, at \d+ tries/s);
  expect(message.files.map(({ name }) => name)).toEqual(['fight.png']);
});

it('leaves the earlier reply whole when another fight is stopped', { tags: 'long' }, async () => {
  const ann = new Player(table.discord);
  const first = ann.slash('fight', ENDLESS);
  const playing = ann.latest;
  let shown = await ann.progress();
  while (shown.text.includes('Played 0 ')) shown = await new Promise((resolve) => (playing.onProgress = resolve));
  await ann.press(shown, 'Stop');
  const { message } = await first;
  const before = structuredClone({ body: message.body, files: message.files.length });
  const another = ann.choose(message, 0);
  await ann.press(await ann.progress(), 'Stop');
  expect((await another).message).not.toBe(message);
  expect({ body: message.body, files: message.files.length }).toEqual(before);
  expect(message.deleted).toBe(false);
});

it('stops when its token expires', async () => {
  const ann = new Player(table.discord);
  void ann.slash('fight', ENDLESS);
  ann.latest.tokenLifeMs = 0;
  await vi.waitFor(() => expect(table.logged).toContain('"code":50027'), 10_000);
  // The refusal is logged before the chunks in hand have ended. Left alone, the fight would run for 15 s.
  const next = async () => (await ann.slash('fight', { encounter: 'Cultist', tries: 1 })).message.text;
  await expect.poll(next, { interval: 500, timeout: 5000 }).toContain('you win');
});

it('stops when its message is deleted', { tags: 'long' }, async () => {
  const ann = new Player(table.discord);
  const fight = ann.slash('fight', ENDLESS);
  (await ann.progress()).deleted = true;
  expect((await fight).message).toMatchObject({
    private: true,
    text: expect.stringContaining('deleted, so I stopped'),
  });
  expect((await ann.slash('fight', { encounter: 'Cultist', tries: 1 })).message.text).toContain('you win');
});

it('answers with what it has when the bot is stopped', { tags: 'long' }, async () => {
  const ann = new Player(table.discord);
  const fight = ann.slash('fight', ENDLESS);
  await ann.progress();
  await table.stop();
  expect((await fight).message.text).toContain('Stopped');
});
