// Puts the pools together for each way of running. Each loads only what it needs.
import type { Logger } from 'pino';
import type { Command } from '../command/command.ts';
import { execute } from '../command/execute.ts';
import type { Settings } from '../settings.ts';
import { createChunkPool } from './chunk-pool.ts';
import { createForeman } from './foreman.ts';
import type { PoolOptions } from './pool.ts';
import type { Runner } from './runner.ts';

export type Mode = 'bot' | 'batch' | 'prompt' | 'one call';

/** Nobody else waits behind a terminal's command, so it gets longer than the bot's. */
const TERMINAL = { timeLimitMs: 60_000 };
const SERVICE = { frugal: true };

async function startPool(
  workers: number,
  log: Logger,
  manner: Pick<PoolOptions, 'timeLimitMs' | 'frugal'>,
): Promise<Runner> {
  const { createPool } = await import('./pool.ts');
  return createPool({ workers, workerFile: new URL('../worker.js', import.meta.url), log, ...manner });
}

/** For one call, an ordinary command runs on this thread, which saves starting another. */
export async function startRunner(
  settings: Settings,
  commands: readonly Command[],
  mode: Mode,
  log: Logger,
): Promise<Runner> {
  const { workers, botWorkers, chunkWorkers, seedsSeconds, redisUrl } = settings;
  const ordinary: Runner =
    mode === 'one call'
      ? { run: (job) => execute(commands, job), close: async () => {} }
      : await (mode === 'bot' ? startPool(botWorkers, log, SERVICE) : startPool(workers, log, TERMINAL));
  const chunks = createChunkPool(chunkWorkers, mode === 'bot');
  const remote = redisUrl && (await import('./queue/remote.ts')).withWorkers(redisUrl, ordinary, chunks, log);
  return createForeman({ commands, ordinary, chunks, seedsSeconds, log, ...remote });
}

/** Gives the function that stops it. */
export async function startWorker(settings: Settings, url: string, log: Logger): Promise<() => Promise<void>> {
  const { serveQueue } = await import('./queue/serve.ts');
  const [ordinary, chunks] = [
    await startPool(settings.workers, log, SERVICE),
    createChunkPool(settings.chunkWorkers, true),
  ];
  const stop = serveQueue(url, { ordinary, workers: settings.workers, chunks }, log);
  return async () => {
    await stop();
    await Promise.all([ordinary.close(), chunks.close()]);
  };
}
