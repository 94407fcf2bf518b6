import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { pauseSeconds } from '../../src/discord/gateway.ts';
import { scratchFolder } from '../terminal/scratch.ts';
import { echo, echoRunner } from './echo.ts';
import { Player } from './stand-in/player.ts';
import { StandIn, TOKEN } from './stand-in/server.ts';
import { spawnBot } from './stand-in/spawn-bot.ts';
import { Table } from './stand-in/table.ts';

const settings = () => ({ DATA_DIR: scratchFolder(), WORKERS: '1' });

async function standIn() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  return discord;
}

const tried = ({ outage }: StandIn, times: number) => vi.waitUntil(() => outage.tries.length >= times, 60_000);

it.each(['refuses', 'hangs'] as const)(
  'exits at SIGTERM while the gateway %s, and logs in no more',
  { tags: 'long' },
  async (kind) => {
    const discord = await standIn();
    const { child } = await spawnBot(discord, settings());
    onTestFinished(() => void child.kill('SIGKILL'));
    discord.outage.kind = kind;
    discord.dropGateway();
    await tried(discord, 1);
    // From now on a try would succeed.
    discord.outage.kind = undefined;
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(discord.logins).toHaveLength(1);
  },
);

it('exits at SIGTERM when the gateway was down from the start', { tags: 'long' }, async () => {
  const discord = await standIn();
  discord.outage.kind = 'resets';
  const env = { ...settings(), DISCORD_TOKEN: TOKEN };
  const child = fork('test/discord/stand-in/bot-process.mjs', [discord.origin], { env, execArgv: [], silent: true });
  onTestFinished(() => void child.kill('SIGKILL'));
  await tried(discord, 2);
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it('waits longer after each failed try, and serves again once the gateway is back', async () => {
  const table = await Table.lay([echo], echoRunner);
  onTestFinished(() => table.clear());
  const { discord } = table;
  discord.outage.kind = 'refuses';
  const started = table.start();
  await tried(discord, 3);
  discord.outage.end();
  await started;
  const [, second, third] = discord.outage.tries;
  expect(third! - second!).toBeGreaterThan(1000);
  expect(table.logged.match(/(?<="seconds":)\d+/g)).toEqual(['1', '2']);
  expect((await new Player(discord).slash('echo', { text: 'hi' })).message.text).toContain('text=hi');
});

it("stays under Discord's 1000 logins in a day of failures", () => {
  let tries = 0;
  for (let seconds = 0; seconds < 86_400 && tries < 1000; tries++) seconds += pauseSeconds(tries);
  expect(tries).toBeLessThan(1000);
});
