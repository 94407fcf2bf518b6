import { join } from 'node:path';
import Database from 'libsql';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { profile } from '../../commands/profile.ts';
import { echo, echoRunner, PNG } from './echo.ts';
import { Refusal } from './stand-in/exchange.ts';
import { Player } from './stand-in/player.ts';
import { TOKEN } from './stand-in/server.ts';
import { Table } from './stand-in/table.ts';

let table: Table;
let ann: Player;

beforeAll(async () => {
  table = await Table.lay([echo, profile], echoRunner);
  await table.start();
  ann = new Player(table.discord);
});
afterEach(() => expect(table.discord.faults.splice(0)).toEqual([]));
afterAll(() => table.clear());

const HI = '**Head**\n\ntext=hi';
const refusing = (event: string, name: string) =>
  `CREATE TRIGGER no_${name} BEFORE ${event} ON ${name} BEGIN SELECT RAISE(FAIL, 'disk full'); END;`;

it.each([
  ['is locked', 'BEGIN IMMEDIATE', 'ROLLBACK'],
  [
    'cannot be written',
    refusing('INSERT', 'offers') + refusing('INSERT', 'players'),
    'DROP TRIGGER no_offers; DROP TRIGGER no_players',
  ],
])('answers without buttons, and keeps the profile as it was, while the store %s', async (_, harm, mend) => {
  await ann.slash('profile', { ascension: 3 });
  const other = new Database(join(table.dataDir, 'spirewise.db'));
  other.exec(harm);
  const during = [await ann.slash('echo', { text: 'hi' }), await ann.slash('profile', { ascension: 7 })];
  other.exec(mend);
  other.close();
  expect(during[0]!.message).toMatchObject({ text: HI, controls: [] });
  expect(during[1]!.message.text).toContain('nothing has changed');
  expect(table.logged).toContain('The store cannot be written');
  expect((await ann.slash('echo', { text: 'hi' })).message.controls).toHaveLength(3);
  expect((await ann.slash('profile', { private: true })).message.text).toMatch(/ascension 3|A3/i);
});

it('resumes a dropped gateway, and answers what was asked meanwhile', async () => {
  const logins = table.discord.logins.length;
  table.discord.dropGateway();
  expect((await ann.slash('echo', { text: 'hi' })).message.text).toBe(HI);
  expect(table.discord.logins).toHaveLength(logins);
  expect(table.logged).toContain('The gateway dropped');
});

it.each([429, 500, 502, 503])('sends an answer again after a %i, with its picture', async (status) => {
  table.discord.refusals.push(new Refusal(status, 0), new Refusal(status, 0));
  const { message, steps } = await ann.slash('echo', { text: 'hi' });
  expect([steps, message.text, message.files[0]?.bytes]).toEqual([['defer', 'edit'], HI, PNG]);
});

it('logs the status when Discord stays down, and serves the next player', async () => {
  table.discord.refusals.push(...Array.from({ length: 8 }, () => new Refusal(503, 0)));
  void ann.slash('echo', { text: 'hi' });
  await vi.waitFor(() => expect(table.logged).toMatch(/"status":503.*did not take a response/), 10_000);
  expect((await ann.slash('echo', { text: 'hi' })).message.text).toBe(HI);
});

it('sends nothing more once a deferred interaction has expired', async () => {
  void ann.slash('echo', { slow: true });
  const expired = ann.latest;
  await vi.waitUntil(() => expired.steps.length > 0, { timeout: 5000, interval: 5 });
  expired.tokenLifeMs = 0;
  await vi.waitFor(() => expect(table.logged).toContain('"code":50027'), 5000);
  expect((await ann.slash('echo', { text: 'hi' })).message.text).toBe(HI);
  expect(expired.steps).toEqual(['defer']);
});

it('opens as many shards as Discord asks for', async () => {
  table.discord.shards = 3;
  table.discord.logins.length = 0;
  await table.start();
  expect(table.discord.logins.toSorted()).toEqual([0, 1, 2].map((shard) => [shard, 3]));
  expect((await ann.slash('echo', { text: 'hi' })).message.text).toBe(HI);
});

describe('refusals and crashes', () => {
  it('fall back to text when Discord refuses the files', async () => {
    const answering = ann.slash('echo', { text: 'hi' });
    ann.latest.onDefer = () => table.discord.refusals.push(new Refusal(403, 50013));
    const { message } = await answering;
    expect(message).toMatchObject({ text: "**Head**\n\ntext=hi\n\n-# I can't post the picture here.", files: [] });
  });

  it('name AutoMod when it blocks the answer', async () => {
    table.discord.refusals.push(new Refusal(400, 200_000));
    const { message } = await ann.slash('echo', { text: 'hi' });
    expect(message).toMatchObject({ private: true, text: expect.stringContaining('AutoMod') });
  });

  it("end in a plain error, and a log with no token and no player's text or id", async () => {
    const { message } = await ann.slash('echo', { text: 'my secret crash' });
    expect(message).toMatchObject({ private: true, text: expect.stringMatching(/^Something went wrong on my side/) });
    table.discord.refusals.push(new Refusal(404, 10062));
    void ann.slash('echo', { text: 'my secret, too late' });
    await vi.waitFor(() => expect(table.logged).toContain('"code":10062'));
    expect(table.logged).toContain('TypeError');
    for (const secret of ['secret', TOKEN, ann.id]) expect(table.logged).not.toContain(secret);
  });
});
