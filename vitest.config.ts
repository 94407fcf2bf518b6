import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests name the source and run its build, which Node loads itself. Vite's loader slows every call between modules.
  resolve: {
    alias: [{ find: /^(?:\.\.\/)+((?:src|commands)\/.*)\.ts$/, replacement: `${import.meta.dirname}/dist/$1.js` }],
  },
  test: {
    include: ['test/**/*.test.ts'],
    tags: [{ name: 'long', description: 'A sweep, or about a second of CPU. `npm run test:long` runs these.' }],
    globalSetup: ['test/support/announce-skips.ts', 'test/support/build.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    server: { deps: { external: [/\/dist\/(src|commands)\//] } },
    // Source modules hold no state between tests, and loading them once is most of the run's time.
    isolate: false,
    // The default leaves a core idle, which on two cores is half the machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
