import { randomUUID } from 'node:crypto';
import { Queue, QueueEvents } from 'bullmq';
import type { Logger } from 'pino';
import { type Lane, pack, queueName, unpack, widthOf } from './wire.ts';

const POLL_MS = 1000;
/** A Redis that is cut off without closing the connection shows only by its silence. */
const SILENCE_MS = 3000;
/** The events hold results, pictures and all, so only the latest few are kept. */
const EVENTS_KEPT = 300;

/** Sends one lane's jobs to the workers. Whatever they cannot do is done here, so no job is lost with them. */
export class Dispatcher {
  /** How many jobs the workers take at once; 0 while there are none, or no Redis. */
  width = 0;
  /** Settles once it is known whether there are any. */
  readonly ready: Promise<void>;
  readonly #queue: Queue<string, string>;
  readonly #events: QueueEvents;
  readonly #log: Logger;
  /** Each is given its packed result, or nothing if it should be done here. */
  readonly #waiting = new Map<string, (result?: string) => void>();
  #trouble: string | undefined;
  #poll: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(url: string, lane: Lane, log: Logger) {
    this.#log = log.child({ lane });
    this.#queue = new Queue(queueName(lane), {
      connection: { url, enableOfflineQueue: false },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: EVENTS_KEPT } },
    });
    this.#events = new QueueEvents(queueName(lane), { connection: { url } });
    this.#events.on('completed', ({ jobId, returnvalue }) => this.#waiting.get(jobId)?.(returnvalue));
    this.#events.on('failed', ({ jobId }) => this.#waiting.get(jobId)?.());
    // The count of workers shows every failure that matters.
    this.#queue.on('error', () => {});
    this.#events.on('error', () => {});
    this.ready = this.#count();
  }

  async #count(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), SILENCE_MS).unref();
    });
    const asked = this.#events.waitUntilReady().then(() => this.#queue.getWorkers());
    const workers = await Promise.race([asked.catch(() => undefined), silence]).finally(() => clearTimeout(timer));
    if (this.#closed) return;
    const width = workers?.reduce((sum, { rawname }) => sum + widthOf(rawname), 0) ?? 0;
    const trouble = !workers ? 'Redis cannot be reached' : width === 0 ? 'No worker is connected to Redis' : undefined;
    if (trouble && trouble !== this.#trouble) this.#log.warn(`${trouble}, so heavy jobs run on this machine.`);
    if (width > 0 && width !== this.width) this.#log.info({ width }, 'Heavy jobs go to the workers.');
    [this.width, this.#trouble] = [width, trouble];
    if (trouble) for (const settle of this.#waiting.values()) settle();
    this.#poll = setTimeout(() => this.#count(), POLL_MS).unref();
  }

  get backlog(): number {
    return this.#waiting.size;
  }

  async run<T>(job: unknown, here: () => Promise<T>, limitMs: number, signal?: AbortSignal): Promise<T> {
    await this.ready;
    signal?.throwIfAborted();
    if (this.width === 0) return here();
    const jobId = randomUUID();
    const ended = new AbortController();
    const result = await new Promise<string | undefined>((settle) => {
      const giveUp = (): void => settle(undefined);
      const timer = setTimeout(giveUp, limitMs);
      this.#waiting.set(jobId, settle);
      ended.signal.addEventListener('abort', () => clearTimeout(timer));
      if (signal) AbortSignal.any([signal]).addEventListener('abort', giveUp, { signal: ended.signal });
      this.#queue.add('job', pack(job), { jobId }).catch(giveUp);
    });
    ended.abort();
    this.#waiting.delete(jobId);
    if (result !== undefined) return unpack(result);
    this.#queue.remove(jobId).catch(() => {});
    signal?.throwIfAborted();
    return here();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#poll);
    // A polite close would wait for a Redis that may never answer.
    this.#events.close().catch(() => {});
    await Promise.allSettled([this.#queue, this.#events].map((each) => each.getBackend().close(true)));
  }
}
