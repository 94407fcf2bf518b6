import { Worker } from 'bullmq';
import type { Logger } from 'pino';
import type { Job } from '../../command/execute.ts';
import type { Chunk } from '../chunk-worker.ts';
import { describeFault } from '../fault.ts';
import type { Runner } from '../runner.ts';
import type { Spread } from '../tasks.ts';
import { type Lane, pack, queueName, unpack, workerName } from './wire.ts';

/** A killed worker's job goes to another once its lock runs out. The work is on other threads, so a live one renews it. */
const LOCK_MS = 2000;

export interface Pools {
  readonly ordinary: Runner;
  readonly workers: number;
  readonly chunks: Spread;
}

/** Takes jobs until the function that it returns is called, which finishes those in hand. */
export function serveQueue(url: string, { ordinary, workers, chunks }: Pools, log: Logger): () => Promise<void> {
  function serve<T>(lane: Lane, width: number, concurrency: number, work: (job: T) => Promise<unknown>) {
    const worker = new Worker<string, string>(queueName(lane), async ({ data }) => pack(await work(unpack<T>(data))), {
      connection: { url },
      name: workerName(width),
      concurrency,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 2,
    });
    let reached: boolean | undefined;
    worker.on('error', (error: NodeJS.ErrnoException) => {
      if (reached !== false) log.warn({ lane, code: error.code }, 'Redis cannot be reached. Still trying.');
      reached = false;
    });
    worker.on('ready', () => {
      if (!reached) log.info({ lane, width }, 'Taking jobs.');
      reached = true;
    });
    worker.on('completed', () => log.debug({ lane }, 'Did a job.'));
    worker.on('failed', (_, error) => log.error({ lane, fault: describeFault(error) }, 'A job failed.'));
    // With no Redis to report to, there is nothing to finish.
    return () => worker.close(!reached);
  }
  const stops = [
    serve<Job>('commands', workers, workers, (job) => ordinary.run(job)),
    // One more than the threads, so that none waits for Redis.
    serve<Chunk>('chunks', chunks.width, chunks.width + 1, ({ task, input }) => chunks.run(task, input)),
  ];
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
  };
}
