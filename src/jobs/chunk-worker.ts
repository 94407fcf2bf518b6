import { runTask, type TaskInput, type TaskName } from './tasks.ts';

export interface Chunk {
  readonly task: TaskName;
  readonly input: TaskInput<TaskName>;
}

export default function work({ task, input }: Chunk): Promise<unknown> {
  return runTask(task, input);
}
