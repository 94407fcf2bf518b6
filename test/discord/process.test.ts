import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../terminal/scratch.ts';
import { Player } from './stand-in/player.ts';
import { StandIn } from './stand-in/server.ts';
import { spawnBot } from './stand-in/spawn-bot.ts';

it('finishes the work in hand at SIGTERM, and exits with 0', { tags: 'long' }, async () => {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  const { child } = await spawnBot(discord, { DATA_DIR: scratchFolder(), WORKERS: '1' });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [ann, bob] = [new Player(discord), new Player(discord)];

  const search = ann.slash('seeds', { want: 'a path with 6 elites and 5 rests', game: '1', count: 1000 });
  await ann.progress();
  // The download ends only once the bot has begun to stop.
  const file = discord.host('paths.txt', 'M E R; M ? R', (response) => {
    child.stderr!.on('data', (line) => String(line).includes('Stopping') && response.end('M E R; M ? R'));
    child.kill('SIGTERM');
  });
  const [route, seeds, exit] = await Promise.all([bob.slash('route', { file }), search, once(child, 'exit')]);

  expect(route.message.files).toHaveLength(1);
  expect(seeds.message.text).toMatch(/stopped/i);
  expect([exit, discord.faults]).toEqual([[0, null], []]);
});
