import type { ServerResponse } from 'node:http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { DISCORD_FILE_ORIGINS, readUpload } from '../../src/discord/attachment.ts';
import { StandIn } from './stand-in/server.ts';

let discord: StandIn;
beforeAll(async () => {
  discord = await StandIn.start();
});
afterAll(() => discord.close());

const upload = (serve?: (response: ServerResponse) => void) => ({
  ...discord.host('map.txt', 'M ? E', serve),
  name: 'map.txt',
});

it('reads a hosted file', async () => {
  expect(await readUpload(upload(), [discord.origin])).toEqual({ name: 'map.txt', text: 'M ? E' });
});

it('refuses other hosts, other paths and large files without a request', async () => {
  const before = discord.downloads.length;
  await expect(readUpload(upload(), DISCORD_FILE_ORIGINS)).rejects.toThrow('uploaded to Discord');
  for (const url of [`${discord.origin}/attachments/../api/v10/gateway/bot`, 'map.txt']) {
    await expect(readUpload({ ...upload(), url }, [discord.origin])).rejects.toThrow('uploaded to Discord');
  }
  await expect(readUpload({ ...upload(), size: 10_000_001 }, [discord.origin])).rejects.toThrow('10 MB');
  expect(discord.downloads).toHaveLength(before);
});

it.each<[string, (response: ServerResponse) => void]>([
  ['redirects', (response) => response.writeHead(302, { location: upload().url }).end()],
  ['has expired', (response) => response.writeHead(404).end()],
  ['exceeds its stated size', (response) => response.end('M ? E R')],
  ['stalls', (response) => response.write('M')],
])('gives up on a download that %s', async (_, serve) => {
  await expect(readUpload(upload(serve), [discord.origin], 200)).rejects.toThrow("couldn't download");
});
