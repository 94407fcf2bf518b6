import { COMMANDS } from '../commands/index.ts';
import { execute, type Job } from './command/execute.ts';
import type { Outcome } from './command/reply.ts';
import { enabledCommands, readSettings } from './settings.ts';

// A thread inherits the environment, with `.env` already loaded into it.
const commands = enabledCommands(COMMANDS, readSettings(process.env));

export default function answer(job: Job): Promise<Outcome> {
  return execute(commands, job);
}
