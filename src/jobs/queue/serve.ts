import { type Job as Queued, Worker } from 'bullmq';
import type { Logger } from 'pino';
import type { Job } from '../../command-kit/execute.ts';
import type { Chunk } from '../chunk-worker.ts';
import { describeFault } from '../fault.ts';
import type { Runner } from '../runner.ts';
import type { Spread } from '../tasks.ts';
import { redisTrouble, warnOfRedis } from './check.ts';
import { type Lane, PING, pack, queueName, unpack, workerName } from './wire.ts';

/** A killed worker's job goes to another once its lock runs out. The work is on other threads, so a live one renews it. */
const LOCK_MS = 2000;
const HEARTBEAT_MS = 1000;

export interface WorkerPools {
  readonly ordinary: Runner;
  readonly workers: number;
  readonly chunks: Spread;
}

/** Takes jobs until the function that it returns is called, which finishes those in hand. */
export function serveQueue(url: string, { ordinary, workers, chunks }: WorkerPools, log: Logger): () => Promise<void> {
  function serve<T>(lane: Lane, width: number, concurrency: number, work: (job: T) => Promise<unknown>) {
    async function take(job: Queued<string, string>): Promise<string> {
      if (job.name === PING) return '';
      // This is how the bot tells a long job from a frozen worker.
      const heartbeat = setInterval(() => job.updateProgress(0).catch(() => {}), HEARTBEAT_MS);
      try {
        return pack(await work(unpack<T>(job.data)));
      } finally {
        clearInterval(heartbeat);
      }
    }
    const worker = new Worker<string, string>(queueName(lane), take, {
      connection: { url },
      name: workerName(width),
      concurrency,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 2,
    });
    let reached = false;
    const reported = new Set<string>();
    worker.on('error', (error: NodeJS.ErrnoException) => {
      const trouble = redisTrouble(error);
      if (!reported.has(trouble)) log.warn({ lane, code: error.code }, `${trouble}. Still trying.`);
      reported.add(trouble);
      reached = false;
    });
    worker.on('ready', () => {
      if (!reached) log.info({ lane, width }, 'Taking jobs.');
      reached = true;
      reported.clear();
    });
    worker.on('completed', () => log.debug({ lane }, 'Did a job.'));
    worker.on('failed', (_, error) => log.error({ lane, fault: describeFault(error) }, 'A job failed.'));
    // With no Redis to report to, there is nothing to finish.
    return () => worker.close(!reached);
  }
  void warnOfRedis(url, log);
  const stops = [
    serve<Job>('commands', workers, workers, (job) => ordinary.run(job)),
    // One more than the threads, so that none waits for Redis.
    serve<Chunk>('chunks', chunks.width, chunks.width + 1, ({ task, input }) => chunks.run(task, input)),
  ];
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
  };
}
