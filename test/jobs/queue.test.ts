import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import type { Watch } from '../../src/command-kit/crew.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { replyText } from '../../src/command-kit/reply.ts';
import { createForeman } from '../../src/jobs/foreman.ts';
import { withWorkers } from '../../src/jobs/queue/remote.ts';
import { runTask } from '../../src/jobs/tasks.ts';
import { hasRedis } from '../support/announce-skips.ts';
import { ask } from '../support/ask.ts';
import { freePort, started, startRedis } from '../support/redis.ts';
import { built } from '../support/runner.ts';

const SEARCH = { want: 'Leafy Poultice gives Feed and Offering, Lava Rock', start: 'A', count: '60' };
const ENDLESS = { want: 'a path with 7 elites', game: '1', ascension: '0' };

/** A real Redis, two real workers, and a bot's runner that counts what it does itself. */
async function farm() {
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const redis = await startRedis(port);
  const env = { REDIS_URL: url, WORKERS: '1', LOG_LEVEL: 'debug' };
  const workers = [0, 1].map(() => started(process.execPath, [fileURLToPath(built('main.js')), 'worker'], env));
  const seen = { logged: '', doneHere: 0 };
  const log = pino({}, { write: (line) => (seen.logged += line) });
  const here = <T>(work: Promise<T>) => work.finally(() => seen.doneHere++);
  const close = async () => {};
  const ordinary = { run: (job: Parameters<typeof execute>[1]) => here(execute(COMMANDS, job)), close };
  const local = {
    width: 1,
    run: (...[task, input]: Parameters<typeof runTask>) => here(sleep(0).then(() => runTask(task, input))),
    close,
  };
  const remote = withWorkers(url, ordinary, local, log);
  const runner = createForeman({ commands: COMMANDS, ordinary, seedsSeconds: 60, log, ...remote });
  onTestFinished(() => runner.close());
  await vi.waitUntil(() => seen.logged.split('"width":2').length > 2, 30_000);
  async function run(command: string, options: Record<string, string>, watch?: Watch) {
    const outcome = await runner.run({ call: { command, options }, defaultGame: 2, pictures: true }, watch);
    if (!outcome.ok) throw new Error(outcome.error);
    return outcome.reply;
  }
  const jobsDone = () => workers.map(({ output }) => output.split('Did a job').length - 1);
  return { port, redis, workers, seen, run, jobsDone };
}

/** Calls `act` once, when a search has found its first seeds. */
function midway(act: () => void): Watch {
  let acted = false;
  return {
    progress({ text }) {
      if (!acted && !text.startsWith('Found 0 ')) act();
      acted ||= !text.startsWith('Found 0 ');
    },
  };
}

describe.skipIf(!hasRedis)('with Redis and two workers', () => {
  const alone = async () => (await ask({ command: 'seeds', options: SEARCH })).data;

  it('sends them /turn, /fight and /seeds, stops both on a cancel, and loses nothing when one is killed', {
    tags: 'long',
  }, async () => {
    const { workers, seen, run, jobsDone } = await farm();
    expect((await run('turn', { hand: 'Strike', enemies: '5 hp' })).pictures[0]!.png.length).toBeGreaterThan(1000);
    expect((await run('fight', { encounter: 'Cultist', tries: '6' })).data).toEqual(
      (await ask('/fight Cultist tries:6')).data,
    );

    const cancel = new AbortController();
    const [before, search] = [jobsDone(), run('seeds', ENDLESS, { signal: cancel.signal })];
    await vi.waitUntil(() => jobsDone().every((count, at) => count > before[at]! + 3), 30_000);
    cancel.abort();
    expect(replyText(await search)).toContain('before you stopped me');
    await sleep(1000);
    const stopped = jobsDone();
    await sleep(700);
    expect(jobsDone()).toEqual(stopped);

    const { data } = await run(
      'seeds',
      SEARCH,
      midway(() => workers[0]!.child.kill('SIGKILL')),
    );
    const { seeds, searched } = await alone();
    expect(data).toMatchObject({ seeds, searched });
    expect([workers[0]!.child.signalCode, seen.doneHere]).toEqual(['SIGKILL', 0]);
    workers[1]!.child.kill('SIGTERM');
    expect(await once(workers[1]!.child, 'exit')).toEqual([0, null]);
  });

  it('carries on alone when Redis goes away, says why, and goes back when it returns', async () => {
    const { port, redis, seen, run } = await farm();
    const { data } = await run(
      'seeds',
      SEARCH,
      midway(() => redis.kill('SIGKILL')),
    );
    expect(data.seeds).toEqual((await alone()).seeds);
    expect((await run('turn', { hand: 'Strike', enemies: '5 hp' })).headline).toContain('Strike');
    expect(seen.doneHere).toBeGreaterThan(1);
    expect(seen.logged).toContain('Redis cannot be reached, so heavy jobs run on this machine');
    Object.assign(seen, { logged: '', doneHere: 0 });
    await startRedis(port);
    await vi.waitUntil(() => /"commands".*go to the workers/.test(seen.logged), 40_000);
    await run('turn', { hand: 'Strike', enemies: '5 hp' });
    expect(seen.doneHere).toBe(0);
  });
});

it('answers one call and exits when REDIS_URL names nothing', { tags: 'long' }, async () => {
  const env = { REDIS_URL: `redis://:hunter2@127.0.0.1:${await freePort()}` };
  const call = started(process.execPath, [fileURLToPath(built('main.js')), 'seeds', 'Underdocks'], env);
  expect(await once(call.child, 'close')).toEqual([0, null]);
  expect(call.output).toMatch(/Redis cannot be reached.*Play \w{12}/s);
  expect(call.output).not.toContain('hunter2');
});

it('stops a worker that never reached Redis', async () => {
  const worker = started(process.execPath, [fileURLToPath(built('main.js')), 'worker'], {
    REDIS_URL: `redis://127.0.0.1:${await freePort()}`,
  });
  await worker.says('Still trying');
  worker.child.kill('SIGTERM');
  expect(await once(worker.child, 'exit')).toEqual([0, null]);
});
