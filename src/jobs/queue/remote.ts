import type { Logger } from 'pino';
import type { ChunkPool } from '../chunk-pool.ts';
import type { Runner } from '../runner.ts';
import { warnOfRedis } from './check.ts';
import { Dispatcher } from './dispatcher.ts';

/** Past these, a job is done here instead. A whole fight by the best method is the only long chunk. */
const COMMAND_MS = 15_000;
const CHUNK_MS = 8000;
const LONG_CHUNK_MS = 120_000;
/** Commands that may wait for each of the workers' threads, before this machine takes the overflow. */
const BACKLOG = 4;

/** The workers at `url`, with this machine's own pools behind them. */
export function withWorkers(
  url: string,
  ordinary: Runner,
  local: ChunkPool,
  log: Logger,
): { heavy: Runner['run']; chunks: ChunkPool } {
  const [commands, chunks] = [new Dispatcher(url, 'commands', log), new Dispatcher(url, 'chunks', log)];
  const checked = warnOfRedis(url, log);
  return {
    heavy(job) {
      const here = () => ordinary.run(job);
      return commands.backlog > BACKLOG * commands.width ? here() : commands.run(job, here, COMMAND_MS);
    },
    chunks: {
      get width() {
        return chunks.width || local.width;
      },
      trouble: () => local.trouble?.() ?? commands.trouble ?? chunks.trouble,
      run(task, input, wanted) {
        const limitMs = wanted?.interrupts ? LONG_CHUNK_MS : CHUNK_MS;
        return chunks.run({ task, input }, () => local.run(task, input, wanted), limitMs, wanted?.signal);
      },
      async close() {
        await Promise.all([commands.close(), chunks.close(), local.close(), checked]);
      },
    },
  };
}
