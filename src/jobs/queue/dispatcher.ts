import { randomUUID } from 'node:crypto';
import { Queue, QueueEvents } from 'bullmq';
import type { Logger } from 'pino';
import { forbids, redisTrouble, SILENCE_MS, UNREACHABLE } from './check.ts';
import { type Lane, PING, pack, queueName, unpack, widthOf } from './wire.ts';

const POLL_MS = 1000;
/** Longer than it takes a killed worker's job to pass to another. */
const FROZEN_MS = 4500;
/** The events hold results, pictures and all, so only the latest few are kept. */
const EVENTS_KEPT = 300;
const WARNING_GAP_MS = 60_000;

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
  /** Why the jobs run here, as a sentence. */
  trouble: string | undefined;
  /** When a worker last showed life, or else when the present wait began. */
  #heardAt = 0;
  #frozen = false;
  /** The connection's last error. */
  #refusal: string | undefined;
  #warnedAt = -Infinity;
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
    this.#events.on('failed', ({ jobId }) => {
      if (this.#waiting.has(jobId)) this.#warn('A worker failed');
      this.#waiting.get(jobId)?.();
    });
    for (const sign of ['completed', 'failed', 'progress', 'stalled'] as const) {
      this.#events.on(sign, () => {
        this.#heardAt = performance.now();
        this.#frozen = false;
      });
    }
    // The count of workers reports a failure, and this gives its cause.
    this.#queue.on('error', (error) => {
      this.#refusal = redisTrouble(error);
    });
    this.#events.on('error', () => {});
    this.ready = this.#count();
  }

  /** How many jobs the connected workers take at once, or why that cannot be known. */
  async #askWidth(): Promise<number | string> {
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<string>((resolve) => {
      timer = setTimeout(() => resolve(UNREACHABLE), SILENCE_MS).unref();
    });
    const asked = this.#events.waitUntilReady().then(async () => {
      const workers = await this.#queue.getWorkers();
      // Where Redis does not know CLIENT, BullMQ makes up one nameless worker.
      if (workers.some(({ rawname }) => !rawname)) return forbids('CLIENT');
      return workers.reduce((sum, { rawname }) => sum + widthOf(rawname), 0);
    });
    return Promise.race([asked.catch(redisTrouble), silence]).finally(() => clearTimeout(timer));
  }

  #causeOf(width: number | string): string | undefined {
    if (width === 0) return 'No worker is connected to Redis';
    if (typeof width === 'number') return this.#frozen ? 'The workers are connected but do not answer' : undefined;
    if (width !== UNREACHABLE) return width;
    // A connection that Redis turns away is only retried, which looks like silence.
    return this.#refusal ?? UNREACHABLE;
  }

  async #count(): Promise<void> {
    const found = await this.#askWidth();
    if (this.#closed) return;
    if (this.backlog > 0 && performance.now() - this.#heardAt > FROZEN_MS) this.#frozen = true;
    if (this.#frozen) this.#queue.add(PING, '', { jobId: PING }).catch(() => {});
    const cause = this.#causeOf(found);
    const trouble = cause && `${cause}, so heavy jobs run on this machine.`;
    const width = trouble ? 0 : Number(found);
    if (trouble && trouble !== this.trouble) this.#log.warn(trouble);
    if (width > 0 && width !== this.width) this.#log.info({ width }, 'Heavy jobs go to the workers.');
    [this.width, this.trouble] = [width, trouble];
    if (trouble) for (const settle of this.#waiting.values()) settle();
    this.#poll = setTimeout(() => this.#count(), POLL_MS).unref();
  }

  /** Logs why a job came back, but not for each of many. */
  #warn(cause: string): void {
    if (performance.now() - this.#warnedAt < WARNING_GAP_MS) return;
    this.#warnedAt = performance.now();
    this.#log.warn(`${cause}, so a job runs on this machine.`);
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
      const giveUpFor = (cause: string): void => {
        this.#warn(cause);
        giveUp();
      };
      const timer = setTimeout(giveUpFor, limitMs, `No worker finished in ${limitMs / 1000} s`);
      if (this.backlog === 0) this.#heardAt = performance.now();
      this.#waiting.set(jobId, settle);
      ended.signal.addEventListener('abort', () => clearTimeout(timer));
      if (signal) AbortSignal.any([signal]).addEventListener('abort', giveUp, { signal: ended.signal });
      this.#queue.add('job', pack(job), { jobId }).catch((error) => giveUpFor(redisTrouble(error)));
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
