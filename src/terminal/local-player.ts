import { existsSync } from 'node:fs';
import type { Logger } from 'pino';
import type { Command } from '../command-kit/command.ts';
import { commandNamed } from '../command-kit/execute.ts';
import type { Runner } from '../jobs/runner.ts';
import type { Settings } from '../settings.ts';
import { storeFile } from '../store/file.ts';
import { runAs } from '../store/personal.ts';
import type { Store } from '../store/store.ts';

/** No Discord id can be this. */
const PLAYER = 'terminal';

/** Gives the terminal a profile. A folder that has no store gets one only once `/profile`, `/run` or `DATA_DIR` asks for it. */
export function asLocalPlayer(runner: Runner, settings: Settings, commands: readonly Command[], log: Logger): Runner {
  const { dataDir, dataDirGiven } = settings;
  let store: Store | undefined;
  return {
    async run(job, watch) {
      if (
        !store &&
        (dataDirGiven || commandNamed(commands, job.call.command)?.personal || existsSync(storeFile(dataDir)))
      )
        store = (await import('../store/store.ts')).openStore(dataDir, { lockWaitMs: 5000, log });
      if (!store) return runner.run(job, watch);
      const visit = store.visit(PLAYER);
      const visitor = { store: visit, log, commands, player: PLAYER };
      return runAs(visitor, job, (personal) => runner.run(personal, watch)).finally(() => visit.close());
    },
    close: () => runner.close().finally(() => store?.close()),
  };
}
