import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { createForeman } from '../../src/jobs/foreman.ts';
import { checkRedis } from '../../src/jobs/queue/check.ts';
import { Player } from '../discord/stand-in/player.ts';
import { StandIn } from '../discord/stand-in/server.ts';
import { spawnBot } from '../discord/stand-in/spawn-bot.ts';
import { hasRedis } from '../support/announce-skips.ts';
import { freePort, started, startRedis } from '../support/redis.ts';
import { built } from '../support/runner.ts';
import { scratchFolder } from '../terminal/scratch.ts';

const MAIN = fileURLToPath(built('main.js'));
const SEED = /Play \W*\w{12}/;
const preload = (source: string) => `--import=data:text/javascript,${encodeURIComponent(source)}`;

async function botWith(settings: Record<string, string>) {
  const discord = await StandIn.start();
  const { child } = await spawnBot(discord, { DATA_DIR: scratchFolder(), SEEDS_SECONDS: '2', ...settings });
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await discord.close();
  });
  const bot = {
    logged: '',
    search: async () => (await new Player(discord).slash('seeds', { want: 'Underdocks' })).message.text,
  };
  child.stderr!.on('data', (bytes) => {
    bot.logged += bytes;
  });
  return bot;
}

async function redisWith(...settings: string[]) {
  const port = await freePort();
  await startRedis(port, ...settings);
  return `redis://127.0.0.1:${port}`;
}

it('searches on the main thread when the chunk threads throw at start, and logs it', { tags: 'long' }, async () => {
  const NODE_OPTIONS = preload(`
    import threads from 'node:worker_threads';
    import { syncBuiltinESMExports } from 'node:module';
    const { Worker } = threads;
    threads.Worker = class extends Worker {
      constructor(file, options) {
        if (options.workerData?.yielding) super('throw new RangeError()', { eval: true });
        else super(file, options);
      }
    };
    syncBuiltinESMExports();`);
  const bot = await botWith({ NODE_OPTIONS });
  expect(await bot.search()).toMatch(SEED);
  expect(bot.logged).toMatch(/RangeError.*cannot start/);
});

it('gives no result, and logs it, when no chunk ever comes back', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let logged = '';
  const log = pino({}, { write: (line) => (logged += line) });
  const close = async () => {};
  const chunks = { width: 1, run: () => new Promise<never>(() => {}), close };
  const runner = createForeman({ commands: COMMANDS, ordinary: { run: vi.fn(), close }, chunks, seedsSeconds: 1, log });
  const call = { command: 'seeds', options: { want: 'Underdocks' } };
  const outcome = runner.run({ call, defaultGame: 2, pictures: false });
  await vi.runAllTimersAsync();
  expect(await outcome).toMatchObject({ ok: false, error: expect.stringContaining('did not get to your search') });
  expect(logged).toContain('finished none');
});

describe.skipIf(!hasRedis)('with Redis', () => {
  it('does the work of a frozen worker, says why, and goes back when it thaws', { tags: 'long' }, async () => {
    const REDIS_URL = await redisWith();
    const worker = started(process.execPath, [MAIN, 'worker'], { REDIS_URL, WORKERS: '1' });
    await vi.waitUntil(() => worker.output.split('Taking jobs').length > 2, 30_000);
    worker.child.kill('SIGSTOP');
    const bot = await botWith({ REDIS_URL });
    expect(await bot.search()).toMatch(SEED);
    expect(bot.logged).toContain('connected but do not answer');
    bot.logged = '';
    worker.child.kill('SIGCONT');
    await vi.waitUntil(() => bot.logged.includes('go to the workers'), 30_000);
  });

  it.each([
    [['--rename-command', 'CLIENT', ''], '', 'forbids the command CLIENT'],
    [['--user', 'default', 'on', 'nopass', '~*', '&*', '+@all', '-client'], '', 'forbids the command CLIENT'],
    [['--requirepass', 'right'], ':hunter2@', 'refuses the password'],
    [['--requirepass', 'right'], '', 'wants a password'],
    [['--maxmemory-policy', 'allkeys-lru'], '', 'eviction policy allkeys-lru'],
  ])(
    'searches here and names the cause with %j and the login "%s"',
    { tags: 'long' },
    async (settings, login, cause) => {
      const REDIS_URL = (await redisWith(...settings)).replace('//', `//${login}`);
      expect(await checkRedis(REDIS_URL)).toContain(cause);
      const call = started(process.execPath, [MAIN, 'seeds', 'Underdocks'], { REDIS_URL });
      expect(await once(call.child, 'close')).toEqual([0, null]);
      expect(call.output).toMatch(SEED);
      expect(call.output).toContain(cause);
      expect(call.output).not.toMatch(/hunter2|cannot be reached/);
    },
  );

  it('finds nothing wrong with a plain Redis, and names one that is not there', async () => {
    expect(await checkRedis(await redisWith())).toBeUndefined();
    expect(await checkRedis(`redis://127.0.0.1:${await freePort()}`)).toBe('Redis cannot be reached.');
  });
});
