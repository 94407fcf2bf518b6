// Puts the pools together for each way of running. Each loads only what it needs.
import type { Logger } from 'pino';
import type { Command } from '../command-kit/command.ts';
import { execute } from '../command-kit/execute.ts';
import { keepMemoryLevel } from '../memory.ts';
import type { Settings } from '../settings.ts';
import { isLargeGraph } from './bulk.ts';
import { createChunkPool } from './chunk-pool.ts';
import { describeFault, failure, OUR_FAULT } from './fault.ts';
import { createForeman } from './foreman.ts';
import type { PoolOptions } from './pool.ts';
import type { Runner } from './runner.ts';
import { createScreenReader } from './screen-reader.ts';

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
async function startOrdinary(
  settings: Settings,
  commands: readonly Command[],
  mode: Mode,
  log: Logger,
): Promise<Runner> {
  if (mode === 'one call') return { run: (job) => execute(commands, job), close: async () => {} };
  if (mode === 'bot') {
    const pool = await startPool(settings.botWorkers, log, SERVICE);
    return { ...pool, run: (job) => pool.run({ ...job, dataUnread: true }) };
  }
  const pool = await startPool(settings.workers, log, TERMINAL);
  if (mode === 'prompt') return pool;
  keepMemoryLevel();
  const runHere: Runner['run'] = (job) =>
    execute(commands, job).catch((error) => {
      log.error({ command: job.call.command, fault: describeFault(error) }, 'A command failed');
      return failure(OUR_FAULT);
    });
  // A large graph's answer is larger still, and a thread would have to copy it.
  return { ...pool, run: (job) => (isLargeGraph(job.call) ? runHere(job) : pool.run(job)) };
}

export async function startRunner(
  settings: Settings,
  commands: readonly Command[],
  mode: Mode,
  log: Logger,
): Promise<Required<Runner>> {
  const { chunkWorkers, seedsSeconds, redisUrl } = settings;
  const ordinary = await startOrdinary(settings, commands, mode, log);
  const chunks = createChunkPool(chunkWorkers, mode === 'bot', log);
  const remote = redisUrl && (await import('./queue/remote.ts')).withWorkers(redisUrl, ordinary, chunks, log);
  const screens = createScreenReader({ enabled: settings.readPictures, lowPriority: mode === 'bot' });
  return createForeman({ commands, ordinary, chunks, screens, seedsSeconds, log, ...remote });
}

/** Gives the function that stops it. */
export async function startWorker(settings: Settings, url: string, log: Logger): Promise<() => Promise<void>> {
  keepMemoryLevel();
  const { serveQueue } = await import('./queue/serve.ts');
  const [ordinary, chunks] = [
    await startPool(settings.workers, log, SERVICE),
    createChunkPool(settings.chunkWorkers, true, log),
  ];
  const stop = serveQueue(url, { ordinary, workers: settings.workers, chunks }, log);
  return async () => {
    await stop();
    await Promise.all([ordinary.close(), chunks.close()]);
  };
}
