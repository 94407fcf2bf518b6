import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { InputError } from '../../src/input/error.ts';
import { echo, echoRunner, quick } from './echo.ts';
import { Player } from './stand-in/player.ts';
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

const OTHER = '100000000000000004';
const scopes = () => [...table.discord.registered].flatMap(([scope, commands]) => (commands.length > 0 ? scope : []));

it('leaves one set of commands when GUILD_ID is set, changed and removed', async () => {
  table.discord.guilds.add(OTHER);
  for (const guildId of [undefined, GUILD, OTHER, undefined]) {
    await table.start({ guildId });
    expect(scopes()).toEqual([guildId ?? 'global']);
  }
});

it('keeps the commands when the new GUILD_ID is wrong, and starts when the old server is gone', async () => {
  await table.start({ guildId: GUILD });
  await expect(table.start({ guildId: OTHER })).rejects.toThrow('GUILD_ID');
  expect(scopes()).toEqual([GUILD]);
  table.discord.guilds.clear();
  table.discord.registered.clear();
  await table.start();
  expect(scopes()).toEqual(['global']);
});

it('removes a set that it has no note of, once a player uses it', async () => {
  await table.start();
  const { registered } = table.discord;
  const global = registered.get('global')!;
  registered.clear();
  registered.set(GUILD, global).set('global', global);
  const { message } = await new Player(table.discord).slash('echo', { text: 'hi' });
  expect(message.text).toContain('text=hi');
  await vi.waitFor(() => expect(scopes()).toEqual(['global']), 10_000);
});

it('asks only for user install when the application has no other', async () => {
  table.discord.guildInstall = false;
  await table.start();
  expect(table.discord.registered.get('global')![0]).toMatchObject({ integration_types: [1], contexts: [0, 1, 2] });
  expect(table.logged).not.toContain('integration_type=0');
  await expect(table.start({ guildId: GUILD })).rejects.toThrow('Tick Guild Install');
});

it('reports an interactions URL, which would starve the gateway', async () => {
  await table.start();
  expect(table.logged).not.toContain('Interactions Endpoint URL');
  table.discord.interactionsUrl = `${table.discord.origin}/elsewhere`;
  await table.start();
  expect(table.logged).toMatch(/"level":50.*Interactions Endpoint URL.*Clear it/);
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
