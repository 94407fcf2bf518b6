import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/announce-skips.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    // Source modules hold no state between tests, and loading them once is most of the run's time.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
