import type { Logger } from 'pino';
import type { Piscina } from 'piscina';
import { describeFault, isLateAnswer } from './fault.ts';
import { runTask, type Spread } from './tasks.ts';

export interface ChunkPool extends Spread {
  /** Why the chunks do not run where they should, if they do not. */
  trouble?(): string | undefined;
  close(): Promise<void>;
}

const IDLE_MS = 30_000;
const RETRY_MS = 30_000;
/** Chunks keep little alive, and a small nursery is most of what a thread's size can be cut by. */
const NURSERY_MB = 6;
const NO_THREADS = 'The threads for searches and fights cannot start, so that work runs on the main thread.';

/** Threads for long commands. They start when needed and, if `yielding`, give way to other work. */
export function createChunkPool(width: number, yielding: boolean, log?: Logger): ChunkPool {
  const filename = new URL('./chunk-worker.js', import.meta.url).href;
  let threads: Promise<Piscina | undefined> | undefined;
  let trouble: string | undefined;
  const abandoned = new WeakSet<Piscina>();
  let lastTurn: Promise<unknown> = Promise.resolve();

  /** piscina never answers the tasks that wait for a thread that failed to start, unless it is destroyed. */
  function abandon(pool: Piscina, error: NodeJS.ErrnoException): void {
    if (abandoned.has(pool)) return;
    abandoned.add(pool);
    trouble = NO_THREADS;
    log?.error({ code: error.code, fault: describeFault(error) }, trouble);
    threads = Promise.resolve(undefined);
    pool.destroy().catch(() => {});
    setTimeout(() => {
      threads = undefined;
    }, RETRY_MS).unref();
  }

  async function start(): Promise<Piscina | undefined> {
    const { Piscina } = await import('piscina');
    const pool = new Piscina({
      minThreads: 0,
      maxThreads: width,
      idleTimeout: IDLE_MS,
      workerData: { yielding },
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
    });
    pool.on('error', (error) => {
      if (!isLateAnswer(error)) abandon(pool, error);
    });
    try {
      await pool.run(undefined, { filename });
      trouble = undefined;
      return pool;
    } catch (error) {
      abandon(pool, error as Error);
      return undefined;
    }
  }

  /** One chunk to a turn of the event loop, so that other players are heard in between. */
  const runHere: Spread['run'] = (task, input, { signal } = {}) => {
    const turn = lastTurn.then(() => new Promise(setImmediate));
    const output = turn.then(() => {
      signal?.throwIfAborted();
      return runTask(task, input);
    });
    lastTurn = output.catch(() => {});
    return output;
  };

  return {
    width,
    trouble: () => trouble,
    async run(task, input, { signal, interrupts } = {}) {
      threads ??= start();
      const pool = await threads;
      signal?.throwIfAborted();
      if (!pool || abandoned.has(pool)) return runHere(task, input, { signal });
      // piscina would give one signal too many listeners, so each chunk gets its own.
      const stops = interrupts && signal ? AbortSignal.any([signal]) : undefined;
      return pool.run({ task, input }, { filename, signal: stops }).catch((error) => {
        if (!abandoned.has(pool)) throw error;
        return runHere(task, input, { signal });
      });
    },
    async close() {
      await (await threads)?.destroy();
    },
  };
}
