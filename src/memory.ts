import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const MOST_BUFFER_BYTES = 10_000_000;
const CHECK_MS = 500;

/** Keeps a process that runs for months near the size of what it holds. */
export function keepMemoryLevel(): void {
  // V8 would let each heap grow to four times what is alive before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  // A sent picture and its copies lie outside the heap. V8 lets over 100 MB of them wait, which malloc never gives back.
  let settled = 0;
  setInterval(() => {
    const { arrayBuffers } = process.memoryUsage();
    settled = Math.min(settled, arrayBuffers);
    if (arrayBuffers < settled + MOST_BUFFER_BYTES) return;
    collect();
    settled = arrayBuffers;
  }, CHECK_MS).unref();
}
