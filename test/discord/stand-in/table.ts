import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import type { Command } from '../../../src/command-kit/command.ts';
import { type Bot, startBot } from '../../../src/discord/bot.ts';
import type { Runner } from '../../../src/jobs/runner.ts';
import { openStore, type Store } from '../../../src/store/store.ts';
import { StandIn, TOKEN } from './server.ts';

/** The real bot and store, wired to a stand-in Discord. */
export class Table {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'spirewise-'));
  readonly discord: StandIn;
  logged = '';
  /** How far the store's clock runs ahead. */
  daysLater = 0;
  readonly #commands: readonly Command[];
  readonly #runner: Runner;
  #bot: Bot | undefined;
  #store: Store | undefined;

  constructor(discord: StandIn, commands: readonly Command[], runner: Runner) {
    this.discord = discord;
    this.#commands = commands;
    this.#runner = runner;
  }

  static async lay(commands: readonly Command[], runner: Runner): Promise<Table> {
    return new Table(await StandIn.start(), commands, runner);
  }

  /** Starts the bot, or restarts it. */
  async start(
    settings: { token?: string; guildId?: string; privacyUrl?: string; commands?: readonly Command[] } = {},
  ): Promise<void> {
    await this.stop();
    const write = (line: string) => {
      this.logged += line;
    };
    const log = pino({ level: 'trace' }, { write });
    this.#store = openStore(this.dataDir, { now: () => Date.now() + this.daysLater * 86_400_000, log });
    this.#bot = await startBot({
      token: TOKEN,
      defaultGame: 2,
      dataDir: this.dataDir,
      commands: this.#commands,
      runner: this.#runner,
      store: this.#store,
      log,
      origin: this.discord.origin,
      ...settings,
    });
  }

  get store(): Store {
    return this.#store!;
  }

  get lost(): Promise<Error> {
    return this.#bot!.lost;
  }

  async stop(): Promise<void> {
    await this.#bot?.stop();
    this.#store?.close();
    this.#bot = this.#store = undefined;
  }

  async clear(): Promise<void> {
    await this.stop();
    await this.discord.close();
    rmSync(this.dataDir, { recursive: true });
  }
}
