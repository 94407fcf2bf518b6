import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { serveHealth } from '../../src/health.ts';
import { readSettings } from '../../src/settings.ts';
import { scratchFolder } from '../terminal/scratch.ts';
import { StandIn } from './stand-in/server.ts';
import { spawnBot } from './stand-in/spawn-bot.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function health(port: number) {
  const response = await fetch(`http://127.0.0.1:${port}/health`);
  return { status: response.status, ...((await response.json()) as object) };
}

it('is off, and on loopback, unless it is told otherwise', () => {
  expect(readSettings({})).toMatchObject({ healthPort: undefined, healthHost: '127.0.0.1' });
});

it('follows the gateway down and up again, and closes with the bot', { tags: 'long' }, async () => {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  const port = await freePort();
  const { child } = await spawnBot(discord, { DATA_DIR: scratchFolder(), WORKERS: '1', HEALTH_PORT: String(port) });
  onTestFinished(() => void child.kill('SIGKILL'));
  expect(await health(port)).toEqual({ status: 200, ok: true, gateway: true, workers: true, problems: [] });
  discord.outage.kind = 'refuses';
  discord.dropGateway();
  await vi.waitUntil(() => discord.outage.tries.length > 0, 30_000);
  expect(await health(port)).toMatchObject({ status: 503, ok: false, gateway: false, workers: true });
  discord.outage.end();
  await vi.waitFor(async () => expect((await health(port)).status).toBe(200), 30_000);
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it('fails without workers, and names a port that is taken', async () => {
  const port = await freePort();
  const read = () => ({ gateway: true, workers: false, problems: ['No thread starts.'] });
  onTestFinished(await serveHealth('127.0.0.1', port, read));
  expect(await health(port)).toMatchObject({ status: 503, ok: false, problems: ['No thread starts.'] });
  await expect(serveHealth('127.0.0.1', port, read)).rejects.toThrow(/EADDRINUSE.*HEALTH_PORT/);
});
