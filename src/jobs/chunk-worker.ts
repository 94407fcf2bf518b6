import { workerData } from 'piscina';
import { collectGarbage, compactWhenDue } from '../memory.ts';
import { lowerPriority } from './priority.ts';
import { runTask, type TaskInput, type TaskName } from './tasks.ts';

export interface Chunk {
  readonly task: TaskName;
  readonly input: TaskInput<TaskName>;
}

/** Judging many seeds doubles this heap in a moment, and the sieve then makes too little garbage to prompt a collection. */
const MOST_UNCOLLECTED_CHUNKS = 100;

// Only on Linux is a priority the thread's own. Elsewhere the whole bot would slow down.
if (workerData.yielding && process.platform === 'linux') lowerPriority('chunk');

let chunks = 0;

/** Without a chunk, it only shows that the thread has started. */
export default async function work(chunk: Chunk | undefined): Promise<unknown> {
  chunks++;
  if (chunks % MOST_UNCOLLECTED_CHUNKS === 0) collectGarbage();
  await compactWhenDue();
  return chunk && runTask(chunk.task, chunk.input);
}
