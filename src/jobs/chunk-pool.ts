import type { Piscina } from 'piscina';
import type { Spread } from './tasks.ts';

export interface ChunkPool extends Spread {
  close(): Promise<void>;
}

const IDLE_MS = 30_000;
/** Linux then gives a chunk about a tenth of a core that something else wants. */
const NICENESS = 10;
/** Chunks keep little alive, and a small nursery is most of what a thread's size can be cut by. */
const NURSERY_MB = 6;

/** Threads for long commands. They start when needed and, if `yielding`, give way to other work. */
export function createChunkPool(width: number, yielding: boolean): ChunkPool {
  const filename = new URL('./chunk-worker.js', import.meta.url).href;
  let threads: Promise<Piscina> | undefined;
  async function start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const pool = new Piscina({
      minThreads: 0,
      maxThreads: width,
      idleTimeout: IDLE_MS,
      niceIncrement: yielding ? NICENESS : 0,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
    });
    // An idle thread that fails is replaced by the next chunk.
    return pool.on('error', () => {});
  }
  return {
    width,
    async run(task, input, { signal, interrupts } = {}) {
      threads ??= start();
      const pool = await threads;
      signal?.throwIfAborted();
      // piscina would give one signal too many listeners, so each chunk gets its own.
      const stops = interrupts && signal ? AbortSignal.any([signal]) : undefined;
      return pool.run({ task, input }, { filename, signal: stops });
    },
    async close() {
      await (await threads)?.destroy();
    },
  };
}
