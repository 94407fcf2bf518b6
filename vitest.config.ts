import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/announce-skips.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    // Source modules hold no state between tests, and loading them once is most of the run's time.
    isolate: false,
    // The default leaves a core idle, which on two cores is half the machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
