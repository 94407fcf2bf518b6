import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { examine, findingLine } from '../../src/doctor.ts';
import { readSettings } from '../../src/settings.ts';
import { scratchFolder } from '../terminal/scratch.ts';
import { GUILD, StandIn, TOKEN } from './stand-in/server.ts';

let discord: StandIn;

beforeEach(async () => {
  discord = await StandIn.start();
});
afterEach(async () => {
  await discord.close();
  expect([discord.faults, discord.logins, discord.registrations]).toEqual([[], [], 0]);
});

async function toFix(given: Record<string, string> = {}) {
  const settings = readSettings({ DISCORD_TOKEN: TOKEN, DATA_DIR: scratchFolder(), ...given });
  const findings = await examine(settings, discord.origin);
  return findings.filter(({ verdict }) => verdict === 'fix').map(findingLine);
}

it('finds nothing to fix in a sound setup', async () => {
  expect(await toFix({ GUILD_ID: GUILD })).toEqual([]);
});

it.each([
  [{ DISCORD_TOKEN: 'wrong' }, /Token .*rejected.*Reset Token/],
  [{ DISCORD_TOKEN: '“curly”' }, /Token .*copied exactly/],
  [{ GUILD_ID: '100000000000000009' }, /Application .*GUILD_ID.*oauth2\/authorize/],
])('says what to do about %o', { tags: 'long' }, async (given, line) => {
  expect(await toFix(given)).toEqual([expect.stringMatching(line)]);
});

it('names every problem at once', async () => {
  discord.interactionsUrl = `${discord.origin}/elsewhere`;
  discord.guildInstall = false;
  const DATA_DIR = scratchFolder();
  writeFileSync(join(DATA_DIR, 'spirewise.db'), 'This is no database. '.repeat(100));
  const REDIS_URL = discord.origin.replace('http', 'redis');
  expect(await toFix({ GUILD_ID: GUILD, DATA_DIR, REDIS_URL })).toEqual([
    expect.stringMatching(/Application .*Interactions Endpoint URL/),
    expect.stringMatching(/Application .*Guild Install/),
    expect.stringMatching(/Store .*spirewise\.db/),
    expect.stringMatching(/Redis .*REDIS_URL/),
  ]);
});

it('goes on past a canvas library that does not load, and exits with 1', () => {
  const cwd = scratchFolder();
  const hook = join(cwd, 'no-canvas.cjs');
  writeFileSync(
    hook,
    `const open = process.dlopen;
    process.dlopen = (module, path) => open(module, path.includes('skia') ? __filename : path);`,
  );
  const args = ['--require', hook, resolve('dist/src/main.js'), 'doctor'];
  const { stdout, status } = spawnSync(process.execPath, args, { cwd, env: {}, encoding: 'utf8' });
  expect(stdout).toMatch(
    /^FIX +Token.*\nskipped +Application.*\nok +Store.*\nskipped +Redis.*\nFIX +Drawing.*install again/,
  );
  expect(status).toBe(1);
});
