import { availableParallelism } from 'node:os';
import { z } from 'zod';
import type { Command } from './command-kit/command.ts';
import { USUAL_SEEDS_SECONDS } from './command-kit/crew.ts';
import { findCommand } from './command-kit/execute.ts';
import { booleanOption, choiceOption, integerOption } from './command-kit/options.ts';
import type { GameId } from './games/api/game.ts';
import { InputError } from './input/error.ts';
import { quote } from './input/text.ts';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
/** Discord lets a reply be edited for 15 minutes. */
const MOST_SEEDS_SECONDS = 840;

const A_LINK = 'a link of at most 512 characters, like https://example.com/privacy';
/** As a link button takes it. */
const webLink = z
  .url({ protocol: /^https?$/, hostname: z.regexes.domain, normalize: true, error: A_LINK })
  .max(512, A_LINK);

export interface Settings {
  readonly token?: string;
  readonly guildId?: string;
  readonly dataDir: string;
  readonly dataDirGiven: boolean;
  readonly defaultGame: GameId;
  readonly workers: number;
  /** The bot leaves a core to its acknowledgements and to long commands. */
  readonly botWorkers: number;
  /** Threads for the chunks of long commands. */
  readonly chunkWorkers: number;
  readonly seedsSeconds: number;
  readonly readPictures: boolean;
  readonly redisUrl?: string;
  readonly privacyUrl?: string;
  readonly healthPort?: number;
  readonly healthHost: string;
  readonly disabledCommands: readonly string[];
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

/** It may hold a password, so a bad one is not quoted. */
function redisUrlOf(text: string | undefined): string | undefined {
  if (
    z
      .url({ protocol: /^rediss?$/ })
      .optional()
      .safeParse(text).success
  )
    return text;
  throw new InputError('REDIS_URL must be like redis://host:6379.', { suggestion: 'See .env.example.' });
}

/** A blank setting counts as unset, as in a fresh copy of `.env.example`. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const text = (name: string): string | undefined => environment[name]?.trim() || undefined;
  function checked<T>(name: string, schema: z.ZodType<T, string>): T | undefined {
    const value = text(name);
    if (value === undefined) return undefined;
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    throw new InputError(`${name} must be ${parsed.error.issues[0]?.message}, not ${quote(value)}.`, {
      suggestion: 'See .env.example.',
    });
  }
  const workers = checked('WORKERS', integerOption('', 1, 64).schema);
  return {
    token: text('DISCORD_TOKEN'),
    guildId: checked('GUILD_ID', z.string().regex(/^\d{17,20}$/, "a server's id of 17 to 20 digits")),
    dataDir: text('DATA_DIR') ?? 'data',
    dataDirGiven: text('DATA_DIR') !== undefined,
    defaultGame: checked('DEFAULT_GAME', choiceOption('', ['1', '2']).schema) === '1' ? 1 : 2,
    workers: workers ?? Math.min(4, availableParallelism()),
    botWorkers: workers ?? Math.max(1, Math.min(4, availableParallelism() - 1)),
    chunkWorkers: workers ?? availableParallelism(),
    seedsSeconds: checked('SEEDS_SECONDS', integerOption('', 1, MOST_SEEDS_SECONDS).schema) ?? USUAL_SEEDS_SECONDS,
    readPictures: checked('READ_PICTURES', booleanOption('').schema) ?? true,
    redisUrl: redisUrlOf(text('REDIS_URL')),
    privacyUrl: checked('PRIVACY_URL', webLink),
    healthPort: checked('HEALTH_PORT', integerOption('', 1, 65_535).schema),
    healthHost: text('HEALTH_HOST') ?? '127.0.0.1',
    disabledCommands: text('DISABLED_COMMANDS')?.match(/[^\s,;]+/g) ?? [],
    logLevel: checked('LOG_LEVEL', choiceOption('', LOG_LEVELS).schema) ?? 'info',
  };
}

export function enabledCommands(commands: readonly Command[], { disabledCommands }: Settings): Command[] {
  try {
    const disabled = disabledCommands.map((name) => findCommand(commands, name));
    return commands.filter((command) => !disabled.includes(command));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`DISABLED_COMMANDS: ${error.message}`) : error;
  }
}
