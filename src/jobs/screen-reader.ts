// Screenshots are read in a child process, since only its end gives the networks' memory back.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { InputError } from '../input/error.ts';
import { checkPicture } from '../screen/header.ts';
import type { ScreenReading } from '../screen/reading.ts';
import { lowerPriority } from './priority.ts';

export interface ScreenReader {
  /** Rejects with an `InputError` for a bad picture, a full queue, a time-out, or a reader that is switched off. */
  read(picture: Uint8Array): Promise<ScreenReading>;
  /** Finishes the pictures in hand. A later one would start the process again. */
  close(): Promise<void>;
}

export interface ScreenReaderOptions {
  readonly enabled?: boolean;
  readonly lowPriority?: boolean;
  readonly idleMs?: number;
  /** Counts from when a picture leaves the queue. */
  readonly timeLimitMs?: number;
}

/** What the child sends back for a picture. */
export type ScreenAnswer =
  { readonly reading: ScreenReading } | { readonly refusal: string } | { readonly fault: string };

export const MOST_PICTURES_IN_HAND = 8;

const TYPE_INSTEAD = 'Type the question, or send a save.';

/** Starts its process with the first picture, reads one at a time, and stops when idle. */
export function createScreenReader({
  enabled = true,
  lowPriority = false,
  idleMs = 60_000,
  timeLimitMs = 60_000,
}: ScreenReaderOptions = {}): ScreenReader {
  let child: ChildProcess | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let inHand = 0;
  let queue: Promise<unknown> = Promise.resolve();

  function start(): ChildProcess {
    // It gets no setting, so not the bot's token, and what it might print is dropped.
    const started = fork(createRequire(import.meta.url).resolve('#screen-worker'), {
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      execArgv: [],
      env: {},
    });
    const forget = (): void => {
      if (child === started) child = undefined;
    };
    started.on('exit', forget).on('error', forget);
    if (lowPriority && started.pid) lowerPriority('screenshot', started.pid);
    // Only a picture in hand keeps this process alive, by its timer.
    started.unref();
    started.channel?.unref();
    return started;
  }

  function stop(): void {
    clearTimeout(idleTimer);
    child?.kill('SIGKILL');
    child = undefined;
  }

  async function ask(picture: Uint8Array): Promise<ScreenAnswer> {
    child ??= start();
    const settled = new AbortController();
    const { signal } = settled;
    const timer = setTimeout(() => settled.abort(), timeLimitMs);
    try {
      child.send(picture);
      return await Promise.race([
        once(child, 'message', { signal }).then(([answer]) => answer as ScreenAnswer),
        once(child, 'exit', { signal }).then(([code, killer]) => ({ fault: `It ended with ${code ?? killer}.` })),
      ]);
    } catch (error) {
      stop();
      if (!signal.aborted) throw error;
      throw new InputError(`Reading that picture took longer than ${timeLimitMs / 1000} s, so I stopped.`, {
        suggestion: TYPE_INSTEAD,
      });
    } finally {
      clearTimeout(timer);
      settled.abort();
    }
  }

  return {
    async read(picture) {
      if (!enabled) throw new InputError('Reading pictures is switched off here.', { suggestion: TYPE_INSTEAD });
      checkPicture(picture);
      if (inHand >= MOST_PICTURES_IN_HAND) {
        throw new InputError('I have too many pictures to read right now.', { suggestion: 'Try again in a minute.' });
      }
      inHand++;
      clearTimeout(idleTimer);
      const asked = queue.then(() => ask(picture));
      queue = asked.catch(() => {});
      try {
        const answer = await asked;
        if ('reading' in answer) return answer.reading;
        if ('refusal' in answer) throw new InputError(answer.refusal);
        throw new Error(`The picture reader failed. ${answer.fault}`);
      } finally {
        inHand--;
        if (inHand === 0) idleTimer = setTimeout(stop, idleMs).unref();
      }
    },
    async close() {
      await queue;
      stop();
    },
  };
}
