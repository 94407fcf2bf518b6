import type { Logger } from 'pino';
import type { Command } from '../command/command.ts';
import type { Crew } from '../command/crew.ts';
import { commandNamed, execute } from '../command/execute.ts';
import type { Outcome } from '../command/reply.ts';
import type { ChunkPool } from './chunk-pool.ts';
import { describeFault, failure, OUR_FAULT } from './fault.ts';
import type { Runner } from './runner.ts';

export interface ForemanOptions extends Pick<Crew, 'seedsSeconds'> {
  readonly commands: readonly Command[];
  /** Takes every command that is not a long one. */
  readonly ordinary: Runner;
  readonly chunks: ChunkPool;
  /** Takes the heavy commands, if given. */
  readonly heavy?: Runner['run'];
  readonly log: Logger;
}

/** Coordinates long commands on this thread, where they hold up nobody, and passes the rest on. */
export function createForeman({ commands, ordinary, chunks, heavy, seedsSeconds, log }: ForemanOptions): Runner {
  const inHand = new Set<Promise<Outcome>>();
  return {
    async run(job, watch) {
      const command = commandNamed(commands, job.call.command);
      const remote = command?.heavy && heavy;
      if (!command?.long && !remote) return ordinary.run(job, watch);
      const crew = { ...watch, spread: chunks, seedsSeconds };
      const outcome = (remote ? remote(job) : execute(commands, job, crew)).catch((error) => {
        log.error({ command: command.name, fault: describeFault(error) }, 'A command failed');
        return failure(OUR_FAULT);
      });
      inHand.add(outcome);
      return outcome.finally(() => inHand.delete(outcome));
    },
    async close() {
      await Promise.allSettled(inHand);
      await ordinary.close();
      await chunks.close();
    },
  };
}
