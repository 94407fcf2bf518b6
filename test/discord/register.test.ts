import { afterEach, beforeEach, expect, it } from 'vitest';
import { InputError } from '../../src/input/error.ts';
import { echo, echoRunner, quick } from './echo.ts';
import { APP, GUILD } from './stand-in/server.ts';
import { Table } from './stand-in/table.ts';

let table: Table;

beforeEach(async () => {
  table = await Table.lay([echo, quick], echoRunner);
});
afterEach(async () => {
  await table.clear();
  expect(table.discord.faults).toEqual([]);
});

it('registers a slot for each option that is not rare, for servers and users', async () => {
  await table.start();
  const [slash, onMessage] = table.discord.registered.get('global')!;
  const slots = slash!.options!.map(({ name, type }) => `${name} ${type}`);
  expect(slots).toEqual(['text 3', 'colour 3', 'count 4', 'name 3', 'file 11', 'slow 5', 'private 5']);
  expect(onMessage).toEqual({ type: 3, name: 'Echo this', integration_types: [0, 1], contexts: [0, 1, 2] });
  expect(table.logged).toContain(`https://discord.com/oauth2/authorize?client_id=${APP}&scope=applications.commands`);
});

it('registers again only after a change', async () => {
  await table.start();
  await table.start();
  expect(table.discord.registrations).toBe(1);
  await table.start({ commands: [echo, { ...quick, description: 'Changed' }] });
  expect(table.discord.registrations).toBe(2);
});

it('registers for servers only, and says so, until user install is switched on', async () => {
  table.discord.userInstall = false;
  await table.start();
  expect(table.discord.registered.get('global')![0]).toMatchObject({ integration_types: [0], contexts: [0, 1] });
  expect(table.logged).toContain('for servers only');
  table.discord.userInstall = true;
  await table.start();
  expect(table.discord.registered.get('global')![0]!.integration_types).toEqual([0, 1]);
});

it('registers on one server when it is named', async () => {
  await table.start({ guildId: GUILD });
  await table.start({ guildId: GUILD });
  expect([[...table.discord.registered.keys()], table.discord.registrations]).toEqual([[GUILD], 1]);
});

it.each([
  [{ token: 'wrong-token' }, /^Discord rejected DISCORD_TOKEN\. .*Reset Token.*$/],
  [{ guildId: '100000000000000009' }, /^Spirewise is not in the server that GUILD_ID names\. .*$/],
])('refuses %o in one line', async (settings, line) => {
  const error = await table.start(settings).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(line);
});

it('gives up in one line when the token is revoked after the start', async () => {
  await table.start();
  table.discord.closeGateway(4004);
  expect((await table.lost).message).toBe(
    'Discord closed the gateway for good (4004). Check DISCORD_TOKEN, then restart.',
  );
});
