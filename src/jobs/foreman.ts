import type { Logger } from 'pino';
import type { Command } from '../command-kit/command.ts';
import type { Crew, Watch } from '../command-kit/crew.ts';
import { commandNamed, execute, isLong, type Job } from '../command-kit/execute.ts';
import type { Outcome } from '../command-kit/reply.ts';
import type { ChunkPool } from './chunk-pool.ts';
import { describeFault, failure, OUR_FAULT } from './fault.ts';
import type { Runner } from './runner.ts';
import { createScreenReader, type ScreenReader } from './screen-reader.ts';
import type { Spread } from './tasks.ts';
import { withScreens } from './with-screens.ts';

export interface ForemanOptions extends Pick<Crew, 'seedsSeconds'> {
  readonly commands: readonly Command[];
  /** Takes every command that is not a long one. */
  readonly ordinary: Runner;
  readonly chunks: ChunkPool;
  readonly screens?: ScreenReader;
  /** Takes the heavy commands, if given. */
  readonly heavy?: Runner['run'];
  readonly log: Logger;
}

/** Coordinates long commands on this thread, where they hold up nobody, and passes the rest on. */
export function createForeman({
  commands,
  ordinary,
  chunks,
  screens = createScreenReader(),
  heavy,
  seedsSeconds,
  log,
}: ForemanOptions): Required<Runner> {
  const inHand = new Set<Promise<Outcome>>();
  async function runLong(job: Job, watch?: Watch): Promise<Outcome> {
    const count = { sent: 0, done: 0 };
    const run: Spread['run'] = (task, input, wanted) => {
      count.sent++;
      return chunks.run(task, input, wanted).then((output) => {
        count.done++;
        return output;
      });
    };
    const spread = {
      run,
      get width() {
        return chunks.width;
      },
    };
    const outcome = await execute(commands, job, { ...watch, spread, seedsSeconds });
    const idle = count.sent > 0 && count.done === 0 && !watch?.signal?.aborted;
    if (idle) log.warn({ command: job.call.command }, 'The workers finished none of a command in its time.');
    return outcome;
  }

  const runner: Required<Runner> = {
    async run(job, watch) {
      const command = commandNamed(commands, job.call.command);
      if (!command) return ordinary.run(job, watch);
      const long = isLong(command, job.call);
      const remote = !long && command.heavy && heavy;
      if (!long && !remote) return ordinary.run(job, watch);
      const outcome = (remote ? remote(job) : runLong(job, watch)).catch((error) => {
        log.error({ command: command.name, fault: describeFault(error) }, 'A command failed');
        return failure(OUR_FAULT);
      });
      inHand.add(outcome);
      return outcome.finally(() => inHand.delete(outcome));
    },
    health() {
      const { alive, problems } = ordinary.health?.() ?? { alive: true, problems: [] };
      const trouble = chunks.trouble?.();
      return { alive, problems: trouble ? [...problems, trouble] : problems };
    },
    async close() {
      await Promise.allSettled(inHand);
      await ordinary.close();
      await chunks.close();
    },
  };
  return withScreens(runner, { reader: screens, commands, log });
}
