import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { OUR_FAULT } from '../../src/jobs/fault.ts';
import { createPool } from '../../src/jobs/pool.ts';

function start(timeLimitMs?: number) {
  const logged: string[] = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const pool = createPool({ workers: 1, workerFile: new URL('unruly-worker.mjs', import.meta.url), timeLimitMs, log });
  onTestFinished(() => pool.close());
  async function run(command: string, options: Record<string, string> = {}): Promise<string> {
    const outcome = await pool.run({ call: { command, options }, defaultGame: 2, pictures: false });
    return outcome.ok ? outcome.reply.headline : outcome.error;
  }
  return { pool, run, logged };
}

it('stops a command that hangs, and does not charge the wait to the one behind it', { tags: 'long' }, async () => {
  const { run } = start(2000);
  const answers = await Promise.all([run('hang'), run('echo', { text: 'next' })]);
  expect(answers).toEqual([expect.stringContaining('longer than 2 s'), 'next']);
});

it("survives a crash, and logs where it was without the player's text", async () => {
  const { run, logged } = start();
  expect(await run('throw', { text: 'secret\n    at secret' })).toBe(OUR_FAULT);
  expect(await run('exit')).toBe(OUR_FAULT);
  expect(await run('echo', { text: 'alive' })).toBe('alive');
  expect(logged[0]).toMatch(/TypeError.*unruly-worker/);
  expect(logged.join()).not.toContain('secret');
});

it('turns away what does not fit behind one running and 32 waiting', async () => {
  const { run } = start();
  const answers = await Promise.all(Array.from({ length: 34 }, () => run('echo', { text: 'done' })));
  expect(answers).toEqual([...Array(33).fill('done'), expect.stringContaining('too busy')]);
});

it('finishes the work in hand when closed, and takes no more', async () => {
  const { pool, run } = start();
  const inHand = [run('echo', { text: 'a', ms: '30' }), run('echo', { text: 'b' })];
  await pool.close();
  expect(await Promise.all(inHand)).toEqual(['a', 'b']);
  expect(await run('echo')).toContain('restarting');
});

it('fails each job at once when the worker file cannot load', async () => {
  const workerFile = new URL('no-such-worker.mjs', import.meta.url);
  const pool = createPool({ workers: 1, workerFile, log: pino({ level: 'silent' }) });
  onTestFinished(() => pool.close());
  const job = { call: { command: 'echo', options: {} }, defaultGame: 2, pictures: false } as const;
  const failed = { ok: false, error: OUR_FAULT };
  expect(await Promise.all([pool.run(job), pool.run(job)])).toMatchObject([failed, failed]);
});
