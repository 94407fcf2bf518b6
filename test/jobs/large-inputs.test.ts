import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { isTooWide } from '../../src/input/json.ts';
import { Player } from '../discord/stand-in/player.ts';
import { StandIn } from '../discord/stand-in/server.ts';
import { spawnBot } from '../discord/stand-in/spawn-bot.ts';
import { LARGEST } from '../support/largest-inputs.ts';
import { scratchFolder } from '../terminal/scratch.ts';

// Only Linux records a process's peak. `npm run bench:memory` tries the other inputs, and a batch.
it.runIf(process.platform === 'linux')(
  'answers one of many largest graphs at once within 400 MB',
  { tags: 'long' },
  async () => {
    const discord = await StandIn.start();
    const { child } = await spawnBot(discord, { DATA_DIR: scratchFolder() });
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await discord.close();
    });
    const { command, options, text, says } = LARGEST['a million nodes']!;
    const file = discord.host('level.txt', text());
    const sent = Array.from({ length: 12 }, () => new Player(discord).slash(command, { ...options, file }));
    const answers = (await Promise.all(sent)).map(({ message }) => message.text);
    expect(answers.filter((answer) => !says.test(answer) && !answer.includes('too busy'))).toEqual([]);
    expect(answers.join()).toMatch(says);
    const peakKiB = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))![1]);
    expect(peakKiB * 1024).toBeLessThan(400e6);
  },
);

it('counts the values of JSON, and nothing inside its strings', () => {
  expect([isTooWide('[1,2,3]', 3), isTooWide('[1,2,3,4]', 3), isTooWide('["\\",,,{{["]', 3)]).toEqual([
    false,
    true,
    false,
  ]);
});
