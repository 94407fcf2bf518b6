import { Piscina } from 'piscina';
import { expect, it, onTestFinished } from 'vitest';

it('packs the gaps that a collection leaves, once it is due', async () => {
  const thread = new Piscina<number, number>({
    filename: new URL('./gappy-worker.mjs', import.meta.url).href,
    maxThreads: 1,
  });
  onTestFinished(() => thread.destroy());

  // It drops every other one of 20,000 arrays of 800 bytes, which leaves 8 MB of gaps.
  expect(await thread.run(0)).toBeGreaterThan(6);
  expect(await thread.run(60)).toBeLessThan(4);
});
