import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const MOST_BUFFER_BYTES = 10_000_000;
const CHECK_MS = 500;

/** The numbers of two settings of `mallopt`. */
const MALLOC = { trimThreshold: -1, mmapThreshold: -3 } as const;
/** Above the pixels of a picture: mapping those afresh each time makes drawing a quarter slower. */
const THRESHOLD_BYTES = 10_000_000;

/**
 * glibc keeps what is freed, for each thread apart, and raises its thresholds with every large block. A process then stays
 * as large as all its threads' worst moments together. This pins the thresholds, and gives the function that hands
 * free pages back.
 */
function tameMalloc(): (() => void) | undefined {
  try {
    const koffi: typeof import('koffi') = createRequire(import.meta.url)('koffi');
    const glibc = koffi.load('libc.so.6');
    const mallopt = glibc.func('int mallopt(int setting, int value)');
    const trim = glibc.func('int malloc_trim(size_t spare)');
    mallopt(MALLOC.mmapThreshold, THRESHOLD_BYTES);
    mallopt(MALLOC.trimThreshold, THRESHOLD_BYTES);
    return () => trim(0);
  } catch {
    // Windows, macOS and Alpine have other allocators.
    return undefined;
  }
}

let collector: (() => void) | undefined;

/** Collects this thread's garbage now. V8 would leave that of a large input until the heap next fills. */
export function collectGarbage(): void {
  if (!collector) setFlagsFromString('--expose-gc');
  collector ??= runInNewContext('gc') as () => void;
  collector();
}

/** Keeps a process that runs for months near the size of what it holds. */
export function keepMemoryLevel(): void {
  // V8 would let each heap grow to four times what is alive before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const trim = tameMalloc();
  // A sent picture and its copies lie outside the heap, and V8 lets over 100 MB of them wait.
  let settled = 0;
  setInterval(() => {
    trim?.();
    const { arrayBuffers } = process.memoryUsage();
    settled = Math.min(settled, arrayBuffers);
    if (arrayBuffers < settled + MOST_BUFFER_BYTES) return;
    collectGarbage();
    settled = arrayBuffers;
  }, CHECK_MS).unref();
}
