import { pino } from 'pino';
import { COMMANDS } from '../../commands/index.ts';
import type { ChunkPool } from '../../src/jobs/chunk-pool.ts';
import { createForeman } from '../../src/jobs/foreman.ts';
import { createPool } from '../../src/jobs/pool.ts';

/** Threads cannot load TypeScript, so they run the build. */
export const built = (path: string) => new URL(`../../dist/src/${path}`, import.meta.url);

async function builtChunks(width: number): Promise<ChunkPool> {
  return (await import(built('jobs/chunk-pool.js').href)).createChunkPool(width, false);
}

/** The real commands on real threads. */
export async function builtRunner(seedsSeconds = 30) {
  const log = pino({ level: 'silent' });
  const ordinary = createPool({ workers: 1, workerFile: built('worker.js'), log });
  return createForeman({ commands: COMMANDS, ordinary, chunks: await builtChunks(1), seedsSeconds, log });
}
