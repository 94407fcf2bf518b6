// glibc keeps what is freed, for each thread apart. A process then stays as large as all its threads' worst moments together.
import { createRequire } from 'node:module';

/** The numbers of two settings of `mallopt`. */
const SETTING = { trimThreshold: -1, mmapThreshold: -3 } as const;
/** Above the pixels of a picture: mapping those afresh each time makes drawing a quarter slower. */
const THRESHOLD_BYTES = 10_000_000;

export interface Malloc {
  /** glibc would raise its thresholds with every large block. */
  pinThresholds(): void;
  /** Hands free pages back. */
  trim(): void;
}

export function loadMalloc(): Malloc | undefined {
  try {
    const koffi: typeof import('koffi') = createRequire(import.meta.url)('koffi');
    const glibc = koffi.load('libc.so.6');
    const mallopt = glibc.func('int mallopt(int setting, int value)');
    const trim = glibc.func('int malloc_trim(size_t spare)');
    return {
      pinThresholds() {
        mallopt(SETTING.mmapThreshold, THRESHOLD_BYTES);
        mallopt(SETTING.trimThreshold, THRESHOLD_BYTES);
      },
      trim: () => trim(0),
    };
  } catch {
    // Windows, macOS and Alpine have other allocators.
    return undefined;
  }
}
