import { Session } from 'node:inspector/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadMalloc } from './malloc.ts';

const MOST_BUFFER_BYTES = 10_000_000;
const CHECK_MS = 500;
/** Compacting drops compiled code, which takes a thread that plays fights about 3 s of CPU to make again. */
const WORKER_COMPACT_MS = 240_000;
/** It also shrinks the nursery, which on the main thread cannot be given a limit and would grow to 33 MB. */
const MAIN_COMPACT_MS = 10_000;

let collector: (() => void) | undefined;

/** Collects this thread's garbage now. V8 would leave that of a large input until the heap next fills. */
export function collectGarbage(): void {
  if (!collector) setFlagsFromString('--expose-gc');
  collector ??= runInNewContext('gc') as () => void;
  collector();
}

let compactedAt = performance.now();

/**
 * V8 packs a heap only when its thread falls idle, so under steady work the gaps between objects and compiled functions
 * grow by about 1 MB a minute. A thread calls this between jobs. When it is due, it stops the thread for 0.15 s.
 */
export async function compactWhenDue(everyMs: number = WORKER_COMPACT_MS): Promise<void> {
  if (performance.now() < compactedAt + everyMs) return;
  compactedAt = performance.now();
  // Node 20 has no other way to ask for this kind of collection. A session within the thread opens no port.
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}

/** Keeps a process that runs for months near the size of what it holds. */
export function keepMemoryLevel(): void {
  // V8 would let each heap grow to four times what is alive before it collects. Much less than this costs CPU, since each
  // collection drops the compiled code of short-lived closures.
  setFlagsFromString('--heap-growing-percent=40');
  const malloc = loadMalloc();
  malloc?.pinThresholds();
  // A sent picture and its copies lie outside the heap, and V8 lets over 100 MB of them wait.
  let settled = 0;
  setInterval(() => {
    malloc?.trim();
    const { arrayBuffers } = process.memoryUsage();
    settled = Math.min(settled, arrayBuffers);
    if (arrayBuffers < settled + MOST_BUFFER_BYTES) return;
    collectGarbage();
    settled = arrayBuffers;
    void compactWhenDue(MAIN_COMPACT_MS);
  }, CHECK_MS).unref();
}
