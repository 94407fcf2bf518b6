import { Session } from 'node:inspector/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadMalloc } from './malloc.ts';

const MOST_BUFFER_BYTES = 10_000_000;
const CHECK_MS = 500;
/** Compacting also shrinks the nursery, which on the main thread cannot be given a limit and would grow to 33 MB. */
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
 * grow by about 1 MB a minute. A thread calls this between jobs. When it is due, it takes about a tenth of a second.
 */
export async function compactEvery(ms: number): Promise<void> {
  if (performance.now() < compactedAt + ms) return;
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
  setFlagsFromString('--heap-growing-percent=50');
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
    void compactEvery(MAIN_COMPACT_MS);
  }, CHECK_MS).unref();
}
