import { constants, getPriority, setPriority } from 'node:os';
import { workerData } from 'piscina';
import { collectGarbage } from '../memory.ts';
import { runTask, type TaskInput, type TaskName } from './tasks.ts';

export interface Chunk {
  readonly task: TaskName;
  readonly input: TaskInput<TaskName>;
}

/** Linux then gives a chunk about a tenth of a core that something else wants. */
const NICENESS = 10;
/** A chunk leaves so little in the old generation that V8 would let it pile up for most of an hour. */
const MOST_UNCOLLECTED_CHUNKS = 1000;

// Only on Linux is a priority the thread's own. Elsewhere the whole bot would slow down.
if (workerData.yielding && process.platform === 'linux') {
  try {
    setPriority(Math.min(constants.priority.PRIORITY_LOW, getPriority() + NICENESS));
  } catch {
    // A sandbox may forbid it, and the work matters more.
  }
}

let chunks = 0;

/** Without a chunk, it only shows that the thread has started. */
export default async function work(chunk: Chunk | undefined): Promise<unknown> {
  chunks++;
  if (chunks % MOST_UNCOLLECTED_CHUNKS === 0) collectGarbage();
  return chunk && runTask(chunk.task, chunk.input);
}
