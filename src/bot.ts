import type { Logger } from 'pino';
import type { Command } from './command-kit/command.ts';
import { type Bot, startBot } from './discord/bot.ts';
import { serveHealth, type Vitals } from './health.ts';
import { startRunner } from './jobs/start.ts';
import { keepMemoryLevel } from './memory.ts';
import type { Settings } from './settings.ts';
import { openStore } from './store/store.ts';

export interface BotRun {
  readonly settings: Settings;
  readonly token: string;
  readonly commands: readonly Command[];
  readonly log: Logger;
  readonly stopped: Promise<void>;
  /** Takes the place of Discord's own hosts. */
  readonly origin?: string;
}

/** Serves Discord until `stopped`, and then finishes the work in hand. Throws if Discord closes the gateway for good. */
export async function runBot({ settings, stopped, ...rest }: BotRun): Promise<void> {
  const { guildId, defaultGame, dataDir, privacyUrl, healthHost, healthPort } = settings;
  keepMemoryLevel();
  const store = openStore(dataDir, { log: rest.log });
  const runner = await startRunner(settings, rest.commands, 'bot', rest.log);
  let bot: Bot | undefined;
  let closeHealth: (() => void) | undefined;
  function vitals(): Vitals {
    const { alive = false, problems = [] } = runner.health?.() ?? {};
    return { gateway: bot?.isConnected() ?? false, workers: alive, problems };
  }
  try {
    if (healthPort) closeHealth = await serveHealth(healthHost, healthPort, vitals);
    bot = await startBot({ ...rest, stopped, dataDir, guildId, defaultGame, privacyUrl, runner, store });
    const lost = await Promise.race([bot.lost, stopped]);
    if (!lost) rest.log.info('Stopping after the work in hand');
    await bot.stop();
    if (lost) throw lost;
  } finally {
    closeHealth?.();
    await runner.close();
    store.close();
  }
}
