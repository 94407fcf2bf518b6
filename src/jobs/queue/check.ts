import { Redis } from 'ioredis';
import type { Logger } from 'pino';

/** A Redis that is cut off without closing the connection shows only by its silence. */
export const SILENCE_MS = 3000;

export const UNREACHABLE = 'Redis cannot be reached';

/** Why Redis failed us, as a clause. The error's own text is left out, since it may quote a password or a job. */
export function redisTrouble(error: unknown): string {
  const text = error instanceof Error ? error.message : '';
  if (/WRONGPASS|invalid password|without any password/.test(text)) return 'Redis refuses the password in REDIS_URL';
  if (/NOAUTH/.test(text)) return 'Redis wants a password, and REDIS_URL has none';
  const command = /(?:unknown command|to run the) ['`](\w+)/.exec(text)?.[1];
  if (command) return forbids(command);
  if (/NOPERM|can't (?:run|access)/.test(text)) return 'Redis denies the user in REDIS_URL a command or a key';
  if (/\bOOM\b/.test(text)) return 'Redis is out of memory';
  if (/READONLY/.test(text)) return 'Redis is a read-only replica';
  if (/MISCONF/.test(text)) return 'Redis refuses writes because it cannot save to its disk';
  if (/DB index/.test(text)) return 'Redis has no database of the number in REDIS_URL';
  if (/certificate/i.test(text)) return 'The certificate of Redis is not trusted';
  return UNREACHABLE;
}

export const forbids = (command: string): string => `Redis forbids the command ${command.toUpperCase()}`;

/** Reads the answer to INFO. */
function evictionTrouble(info: string): string | undefined {
  const policy = /^maxmemory_policy:([\w-]+)/m.exec(info)?.[1];
  if (policy === undefined || policy === 'noeviction') return undefined;
  return `Redis has the eviction policy ${policy}, which can lose jobs. Set its maxmemory-policy to noeviction.`;
}

/** What is wrong with the Redis at `url`, as a sentence, or `undefined` if it can carry the queue. */
export async function checkRedis(url: string): Promise<string | undefined> {
  const redis = new Redis(url, {
    lazyConnect: true,
    retryStrategy: () => null,
    connectTimeout: SILENCE_MS,
    commandTimeout: SILENCE_MS,
  });
  // A failed connection rejects only with "closed", and emits its cause.
  let cause: unknown;
  redis.on('error', (error) => {
    cause ??= error;
  });
  try {
    await redis.connect();
    await redis.client('LIST');
    await redis.eval('return 1', 0);
    await redis.set('bull:spirewise-check', '', 'PX', 1);
    return evictionTrouble(await redis.info());
  } catch (error) {
    return `${redisTrouble(cause ?? error)}.`;
  } finally {
    redis.disconnect();
  }
}

/** Logs at the start what the queue itself might meet only later, or never name. */
export async function warnOfRedis(url: string, log: Logger): Promise<void> {
  const problem = await checkRedis(url);
  if (problem && !problem.startsWith(UNREACHABLE)) log.warn(problem);
}
