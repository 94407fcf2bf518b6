import { fork } from 'node:child_process';
import { once } from 'node:events';
import { type StandIn, TOKEN } from './server.ts';

/** Resolves once the bot is connected. */
export async function spawnBot({ origin }: StandIn, settings: Record<string, string>) {
  const env = { DISCORD_TOKEN: TOKEN, ...settings };
  const child = fork('test/discord/stand-in/bot-process.mjs', [origin], { env, execArgv: [], silent: true });
  await new Promise((connected, failed) => {
    child.once('exit', () => failed(new Error('The bot did not start.')));
    child.stderr!.on('data', (bytes) => String(bytes).includes('Connected to Discord') && connected(undefined));
  });
  async function megabytes(): Promise<number> {
    child.send('size');
    return (await once(child, 'message'))[0] / 1e6;
  }
  return { child, megabytes };
}
