// The short chunks that long commands are cut into. Each is loaded when first needed, to keep a worker small.
const TASKS = {
  fight: async () => (await import('./fight-chunk.ts')).playChunk,
  seeds: async () => (await import('./seed-chunk.ts')).scanChunk,
  turn: async () => (await import('./answer-turn.ts')).answerTurnChunk,
};

export type TaskName = keyof typeof TASKS;
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type TaskInput<Name extends TaskName> = Parameters<Task<Name>>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>;

export async function runTask<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
  const task = (await TASKS[name]()) as (input: TaskInput<Name>) => TaskOutput<Name>;
  return task(input);
}

export interface Wanted {
  /** Once it aborts, a chunk that has not started never will. */
  readonly signal?: AbortSignal;
  /** And one that has started is stopped. */
  readonly interrupts?: boolean;
}

/** Somewhere to run chunks. */
export interface Spread {
  /** How many can run at once. */
  readonly width: number;
  run<Name extends TaskName>(task: Name, input: TaskInput<Name>, wanted?: Wanted): Promise<TaskOutput<Name>>;
}
