import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { expect, it, onTestFinished } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { LONE_CREW } from '../../src/command-kit/crew.ts';
import { execute } from '../../src/command-kit/execute.ts';
import type { SeedChunk } from '../../src/jobs/seed-chunk.ts';
import type { Spread } from '../../src/jobs/tasks.ts';
import { built } from '../support/runner.ts';

async function firstChunkOf(want: string) {
  const chunks: { task: string; input: SeedChunk }[] = [];
  const run: Spread['run'] = (task, input) => {
    chunks.push({ task, input: input as SeedChunk });
    return LONE_CREW.spread.run(task, input);
  };
  const job = { call: { command: 'seeds', options: { want } }, defaultGame: 2 } as const;
  await execute(COMMANDS, job, { ...LONE_CREW, spread: { width: 1, run } });
  return chunks[0]!;
}

function weighedThread() {
  const thread = new Piscina<unknown, number>({
    filename: new URL('./weighed-worker.mjs', import.meta.url).href,
    maxThreads: 1,
    workerData: { yielding: false },
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  onTestFinished(() => thread.destroy());
  return thread;
}

it('keeps a thread level through the chunks of a long search', { tags: 'long' }, async () => {
  const chunk = await firstChunkOf('Lava Rock, Golden Pearl');
  const thread = weighedThread();
  async function peakOver(count: number) {
    let peak = 0;
    for (let at = 0; at < count; at++) peak = Math.max(peak, await thread.run(chunk));
    return peak;
  }

  await peakOver(2000);
  const early = await peakOver(1000);
  await peakOver(5000);
  const late = await peakOver(1000);
  // 30 bytes a chunk, at 25 chunks a second, would be under 1 MB in twenty minutes.
  expect((late - early) / 6000).toBeLessThan(30);
});

it('keeps nothing of the searches that have ended', { tags: 'long' }, async () => {
  const chunk = await firstChunkOf('Lava Rock, Golden Pearl');
  const thread = weighedThread();
  async function leastOver(count: number) {
    let least = Infinity;
    for (let at = 0; at < count; at++) least = Math.min(least, await thread.run(chunk));
    return least;
  }

  await leastOver(500);
  const before = await leastOver(200);
  for (let search = 0; search < 12; search++) {
    const { quest } = chunk.input;
    const setup = { ...quest.setup, ascension: search % 10 };
    await thread.run({ ...chunk, input: { ...chunk.input, key: `${search}`, quest: { ...quest, setup } } });
  }
  await leastOver(200);
  // Twelve searches' rules would be over 4 MB.
  expect((await leastOver(200)) - before).toBeLessThan(2e6);
});

it('keeps its threads when a chunk is stopped just as its answer arrives', { tags: 'long' }, async () => {
  const { createChunkPool } = await import(String(built('jobs/chunk-pool.js')));
  const pool = createChunkPool(1, false);
  onTestFinished(() => pool.close());
  const { task, input } = await firstChunkOf('Lava Rock');
  const answer = await pool.run(task, input);

  const stop = new AbortController();
  const stopped = pool.run(task, input, { signal: stop.signal, interrupts: true });
  // The chunk is sent, and its answer waits unread while this thread is held.
  await Promise.resolve();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
  stop.abort();
  await expect(stopped).rejects.toThrow(/abort/);

  expect((await pool.run(task, input)).finds).toEqual(answer.finds);
  await sleep(100);
  expect(pool.trouble()).toBeUndefined();
});
