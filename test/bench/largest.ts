// The most memory that the bot and a batch take on the largest inputs. Linux only, whose kernel records the peak.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { Player } from '../discord/stand-in/player.ts';
import { StandIn } from '../discord/stand-in/server.ts';
import { spawnBot } from '../discord/stand-in/spawn-bot.ts';
import { LARGEST } from '../support/largest-inputs.ts';
import { drawReward } from '../support/screens.ts';
import { childrenOf, peakMegabytes } from './processes.ts';

const MOST_MB = { bot: 400, reader: 800, batch: 800 };
const folder = mkdtempSync(join(tmpdir(), 'spirewise-'));

/** Prints the peak since the last report. */
function report(who: keyof typeof MOST_MB, pid: number, name: string, answer: string, says: RegExp): void {
  const peak = peakMegabytes(pid);
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  const missed = peak > MOST_MB[who] || !says.test(answer);
  console.log(
    `${missed ? 'MISSED: ' : ''}${who}, ${name}: ${Math.round(peak)} MB. ${JSON.stringify(answer.slice(0, 90))}`,
  );
  if (missed) process.exitCode = 1;
}

async function measureBot(): Promise<void> {
  const discord = await StandIn.start();
  const { child } = await spawnBot(discord, { DATA_DIR: folder });
  async function send(command: string, options: object, text: string): Promise<string> {
    return (await new Player(discord).slash(command, { ...options, file: discord.host('input.txt', text) })).message
      .text;
  }
  await new Player(discord).slash('route', { seed: 'WHALE' });
  for (const [name, { command, options, text, says }] of Object.entries(LARGEST)) {
    report('bot', child.pid!, name, await send(command, options, text()), says);
  }
  const { command, options, text, says } = LARGEST['the steps of a star']!;
  const file = text();
  const answers = await Promise.all(Array.from({ length: 30 }, () => send(command, options, file)));
  report('bot', child.pid!, 'thirty at once', answers.join('\n'), says);
  child.kill();
  await once(child, 'exit');
  await discord.close();
}

/** With the bot's own 400 MB, the reader's share makes 1.2 GB. */
async function measureReader(): Promise<void> {
  const discord = await StandIn.start();
  const { child } = await spawnBot(discord, { DATA_DIR: folder });
  const reward = drawReward({ game: 2, hp: [40, 80], gold: 99, floor: 3, seed: 'TQM88QFMHSQR' }, ['Anger', 'Havoc']);
  const canvas = createCanvas(5488, 3087);
  canvas.getContext('2d').drawImage(await loadImage(reward), 0, 0, canvas.width, canvas.height);
  for (const format of ['png', 'jpeg', 'webp'] as const) {
    const picture = format === 'png' ? canvas.encodeSync(format) : canvas.encodeSync(format, 90);
    const { message } = await new Player(discord).slash('coach', { file: discord.host(`large.${format}`, picture) });
    const reader = childrenOf(child.pid!)[0]!;
    report('reader', reader, `the largest ${format}`, message.text, /Anger/);
    report('bot', child.pid!, 'beside it', message.text, /Anger/);
  }
  child.kill();
  await once(child, 'exit');
  await discord.close();
}

async function measureBatch(): Promise<void> {
  const child = spawn(process.execPath, ['dist/src/main.js', 'batch']);
  const results = createInterface(child.stdout)[Symbol.asyncIterator]();
  const names = Object.keys(LARGEST);
  for (const [at, { command, options, text }] of Object.values(LARGEST).entries()) {
    const file = join(folder, `${at}.txt`);
    writeFileSync(file, text());
    child.stdin.write(`${JSON.stringify({ command, options: { ...options, file } })}\n`);
  }
  for (const name of names)
    report('batch', child.pid!, name, (await results.next()).value.slice(0, 2000), LARGEST[name]!.says);
  child.stdin.end();
}

const chosen = process.argv.slice(2);
for (const [name, measure] of Object.entries({ bot: measureBot, reader: measureReader, batch: measureBatch })) {
  if (chosen.length === 0 || chosen.includes(name)) await measure();
}
rmSync(folder, { recursive: true });
