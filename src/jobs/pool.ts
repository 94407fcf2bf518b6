import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { Job } from '../command-kit/execute.ts';
import type { Outcome } from '../command-kit/reply.ts';
import { inputSize } from './bulk.ts';
import { describeFault, failure, isLateAnswer, OUR_FAULT } from './fault.ts';
import type { Runner } from './runner.ts';

export interface PoolOptions {
  readonly workers: number;
  /** A module whose default export answers a `Job`. */
  readonly workerFile: URL | string;
  /** Counts from when a job leaves the queue. */
  readonly timeLimitMs?: number;
  /** Trades some speed on large inputs for small threads. */
  readonly frugal?: boolean;
  readonly log: Logger;
}

const WAITING_PER_WORKER = 32;
/** In characters: one input of the largest size, with some saves beside it. Small inputs are always let in. */
const MOST_HELD_INPUT = 12_000_000;
const SMALL_INPUT = 100_000;
const FAILURES_TO_REPORT = 3;
/** Left to itself, each thread's heap would grow as if it had the machine's memory to itself. */
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 768 };

export function createPool({ workers, workerFile, timeLimitMs = 20_000, frugal, log }: PoolOptions): Runner {
  const threads = new Piscina<Job, Outcome>({
    minThreads: 1,
    maxThreads: workers,
    // A warm worker is several times faster than a new one.
    idleTimeout: Infinity,
    recordTiming: false,
    resourceLimits: frugal ? HEAP : undefined,
    // A thread that waits by atomics never turns its event loop, where canvases and pictures are freed.
    atomics: 'disabled',
  });
  /** Since a thread last answered. */
  let failures = 0;
  threads.on('error', (error) => {
    if (isLateAnswer(error)) return;
    failures++;
    log.error({ fault: describeFault(error) }, 'An idle worker failed');
  });

  // Jobs wait here and not in piscina, which does not say when one starts to run.
  const waiting: (() => void)[] = [];
  const inHand = new Set<Promise<Outcome>>();
  let running = 0;
  let heldInput = 0;
  let closed = false;

  async function runTimed(job: Job): Promise<Outcome> {
    const { command } = job.call;
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), timeLimitMs);
    try {
      // Named with each job: a worker that fails on a file given at its start leaves piscina's queue unanswered.
      const outcome = await threads.run(job, { filename: String(workerFile), signal: limit.signal });
      failures = 0;
      return outcome;
    } catch (error) {
      if (limit.signal.aborted) {
        log.warn({ command, timeLimitMs }, 'A command ran out of time');
        return failure(`That took longer than ${timeLimitMs / 1000} s, so I stopped. Try a smaller input.`);
      }
      failures++;
      log.error({ command, fault: describeFault(error) }, 'A command failed');
      return failure(OUR_FAULT);
    } finally {
      clearTimeout(timer);
    }
  }

  async function runInTurn(job: Job): Promise<Outcome> {
    if (running < workers) running++;
    else await new Promise<void>((start) => waiting.push(start));
    const outcome = await runTimed(job);
    const startNext = waiting.shift();
    if (startNext) startNext();
    else running--;
    return outcome;
  }

  return {
    async run(job) {
      if (closed) return failure('I am restarting. Try again in a minute.');
      const size = inputSize(job.call);
      const isHeavyLaden = frugal && size > SMALL_INPUT && heldInput > 0 && heldInput + size > MOST_HELD_INPUT;
      if (isHeavyLaden || waiting.length >= workers * WAITING_PER_WORKER) {
        log.warn('The queue is full');
        return failure('I am too busy right now. Try again in a minute.');
      }
      const outcome = runInTurn(job);
      inHand.add(outcome);
      heldInput += size;
      return outcome.finally(() => {
        inHand.delete(outcome);
        heldInput -= size;
      });
    },
    health() {
      // piscina replaces a thread that dies, unless threads fail as they start.
      const alive = !closed && (failures === 0 || threads.threads.length > 0);
      const problems = alive ? [] : ['No thread for commands is running.'];
      if (failures >= FAILURES_TO_REPORT) problems.push(`The last ${failures} commands failed.`);
      return { alive, problems };
    },
    async close() {
      closed = true;
      await Promise.all(inHand);
      await threads.destroy();
    },
  };
}
