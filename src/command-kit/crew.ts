import { runTask, type Spread, type TaskInput, type TaskName, type TaskOutput } from '../jobs/tasks.ts';

export interface Progress {
  /** From 0 to 1. */
  readonly share: number;
  readonly text: string;
}

/** What a front end offers a long command. */
export interface Watch {
  /** The player has cancelled. The command answers with what it has. */
  readonly signal?: AbortSignal;
  /** Someone is watching a chat message, so a command that could go on and on stops early. */
  readonly hurried?: boolean;
  progress?(progress: Progress): void;
}

/** The workers of a long command, which itself only coordinates. */
export interface Crew extends Watch {
  readonly spread: Spread;
  readonly seedsSeconds: number;
}

export const USUAL_SEEDS_SECONDS = 30;

/** Does every chunk on this thread. */
export const LONE_CREW: Crew = {
  seedsSeconds: USUAL_SEEDS_SECONDS,
  spread: { width: 1, run: (task, input) => new Promise(setImmediate).then(() => runTask(task, input)) },
};

export interface Chunks<Name extends TaskName> {
  readonly task: Name;
  /** The next chunk, or `undefined` when there are no more. */
  next(): TaskInput<Name> | undefined;
  /** Gets each result in the order of the chunks. True if that is enough. */
  take(output: TaskOutput<Name>, input: TaskInput<Name>): boolean;
  readonly limitMs?: number;
  /** The limit counts from the first result, which may take this much longer. */
  readonly graceMs?: number;
  /** Its chunks can take seconds, so one that is no longer wanted is worth the loss of a warm worker. */
  readonly interrupts?: boolean;
}

export type Ending = 'done' | 'cancelled' | 'time';

/** Keeps the workers busy. Results are taken in order, so that an answer never depends on which worker was quicker. */
export async function inOrder<Name extends TaskName>(crew: Crew, chunks: Chunks<Name>): Promise<Ending> {
  const unwanted = new AbortController();
  const underWay: { input: TaskInput<Name>; output: Promise<TaskOutput<Name>> }[] = [];
  let ending: Ending | undefined = crew.signal?.aborted ? 'cancelled' : undefined;
  let wake = (): void => {};
  const endAs = (reason: Ending) => (): void => {
    ending ??= reason;
    wake();
  };
  const startClock = (extraMs: number) =>
    chunks.limitMs === undefined ? undefined : setTimeout(endAs('time'), chunks.limitMs + extraMs);
  let timer = startClock(chunks.graceMs ?? 0);
  let inGrace = Boolean(chunks.graceMs);
  crew.signal?.addEventListener('abort', endAs('cancelled'), { signal: unwanted.signal });
  try {
    while (!ending) {
      // Two for each worker, so that none waits while its result travels.
      while (underWay.length < 2 * crew.spread.width) {
        const input = chunks.next();
        if (input === undefined) break;
        const output = crew.spread.run(chunks.task, input, { signal: unwanted.signal, interrupts: chunks.interrupts });
        output.catch(() => {});
        underWay.push({ input, output });
      }
      const oldest = underWay.shift();
      if (!oldest) return 'done';
      await new Promise<unknown>((resolve, reject) => {
        wake = () => resolve(undefined);
        oldest.output.then(resolve, reject);
      });
      if (inGrace) {
        inGrace = false;
        clearTimeout(timer);
        timer = startClock(0);
      }
      if (!ending && chunks.take(await oldest.output, oldest.input)) return 'done';
    }
    return ending;
  } finally {
    clearTimeout(timer);
    unwanted.abort();
  }
}
