import { workerData } from 'piscina';
import { compactEvery } from '../memory.ts';
import { lowerPriority } from './priority.ts';
import { runTask, type TaskInput, type TaskName } from './tasks.ts';

export interface Chunk {
  readonly task: TaskName;
  readonly input: TaskInput<TaskName>;
}

/** Judging many seeds doubles this heap in a moment, and the sieve then makes too little garbage to prompt a collection. */
const COMPACT_MS = 10_000;

// Only on Linux is a priority the thread's own. Elsewhere the whole bot would slow down.
if (workerData.yielding && process.platform === 'linux') lowerPriority('chunk');

/** Without a chunk, it only shows that the thread has started. */
export default async function work(chunk: Chunk | undefined): Promise<unknown> {
  await compactEvery(COMPACT_MS);
  return chunk && runTask(chunk.task, chunk.input);
}
