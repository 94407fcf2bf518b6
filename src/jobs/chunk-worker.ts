import { constants, getPriority, setPriority } from 'node:os';
import { workerData } from 'piscina';
import { runTask, type TaskInput, type TaskName } from './tasks.ts';

export interface Chunk {
  readonly task: TaskName;
  readonly input: TaskInput<TaskName>;
}

/** Linux then gives a chunk about a tenth of a core that something else wants. */
const NICENESS = 10;

// Only on Linux is a priority the thread's own. Elsewhere the whole bot would slow down.
if (workerData.yielding && process.platform === 'linux') {
  try {
    setPriority(Math.min(constants.priority.PRIORITY_LOW, getPriority() + NICENESS));
  } catch {
    // A sandbox may forbid it, and the work matters more.
  }
}

/** Without a chunk, it only shows that the thread has started. */
export default async function work(chunk: Chunk | undefined): Promise<unknown> {
  return chunk && runTask(chunk.task, chunk.input);
}
