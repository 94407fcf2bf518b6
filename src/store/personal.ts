import type { Logger } from 'pino';
import type { Command } from '../command-kit/command.ts';
import { findCommand, type Job } from '../command-kit/execute.ts';
import { gatherOptions } from '../command-kit/gather.ts';
import type { Profile, Writes } from '../command-kit/profile.ts';
import type { Outcome } from '../command-kit/reply.ts';
import { failure } from '../jobs/fault.ts';
import type { Profiles } from './profiles.ts';

export interface Visitor {
  readonly store: Profiles;
  readonly log: Logger;
  readonly commands: readonly Command[];
  /** Set by the front end alone, and never from anything typed. */
  readonly player: string;
  /** They pressed a button under another player's reply, so its run is not theirs to remember. */
  readonly guest?: boolean;
}

const NO_STORE = "I can't reach your profile just now, so nothing has changed. Try again in a moment.";
const NOT_READ = "I couldn't read your profile, so this answer does without it.";
const NOT_KEPT = "I couldn't save your forks just now.";
const RUN_NOT_KEPT = "I couldn't remember this for your run just now.";
const DELETED = 'You deleted your profile meanwhile, so nothing of this is kept.';

const warned = (outcome: Outcome, warning: string): Outcome =>
  outcome.ok ? { ok: true, reply: { ...outcome.reply, warnings: [...outcome.reply.warnings, warning] } } : outcome;

function profileFor({ store, player, guest }: Visitor, command: Command, withPicks: boolean): Profile {
  const { remembered, ...habits } = store.profileOf(player, withPicks);
  if (guest) return habits;
  const earlierRuns = command.personal ? store.earlierRunsOf(player) : [];
  return { ...habits, ...(remembered && { remembered }), ...(earlierRuns.length > 0 && { earlierRuns }) };
}

function writesOf(outcome: Outcome, command: Command, { remembered }: Profile, guest = false): Writes | undefined {
  const writes = outcome.ok ? outcome.reply.writes : undefined;
  if (!writes || (guest && !command.personal)) return undefined;
  if (guest) return { ...writes, run: undefined };
  // The player may have started another run while this one was answered.
  return writes.run?.kind === 'change' ? { ...writes, run: { ...writes.run, of: remembered?.run } } : writes;
}

/** Runs a job with the player's profile, and keeps what its reply asks to. Only a personal command fails with the store. */
export async function runAs(visitor: Visitor, job: Job, run: (job: Job) => Promise<Outcome>): Promise<Outcome> {
  const { store, log, commands, player, guest } = visitor;
  const command = findCommand(commands, job.call.command);
  const withPicks = command.readsPicks?.(gatherOptions(command, job.call.options)) ?? false;
  let profile: Profile;
  try {
    profile = profileFor(visitor, command, withPicks);
  } catch {
    log.debug('A profile cannot be read.');
    return command.personal ? failure(NO_STORE) : warned(await run(job), NOT_READ);
  }
  const outcome = await run({ ...job, profile, guest });
  const writes = writesOf(outcome, command, profile, guest);
  try {
    const written = !writes || store.write(player, writes);
    if (written) return outcome;
    return command.personal ? failure(DELETED) : warned(outcome, DELETED);
  } catch {
    log.debug('A profile cannot be written.');
    if (command.personal) return failure(NO_STORE);
    if (writes?.picks?.length) return warned(outcome, NOT_KEPT);
    return writes?.run ? warned(outcome, RUN_NOT_KEPT) : outcome;
  }
}
