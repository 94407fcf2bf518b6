import { COMMANDS } from '../commands/index.ts';
import { execute, type Job } from './command-kit/execute.ts';
import type { Outcome } from './command-kit/reply.ts';
import { BULKY_INPUT, inputSize } from './jobs/bulk.ts';
import { collectGarbage, compactWhenDue } from './memory.ts';
import { enabledCommands, readSettings } from './settings.ts';

// A thread inherits the environment, with `.env` already loaded into it.
const commands = enabledCommands(COMMANDS, readSettings(process.env));

export default function answer(job: Job): Promise<Outcome> {
  // This runs once the answer has left, and with it the last reference to the input.
  if (inputSize(job.call) > BULKY_INPUT) setImmediate(collectGarbage);
  setImmediate(compactWhenDue);
  return execute(commands, job);
}
