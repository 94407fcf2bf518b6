// A picture is read before its job is queued, so that no command waits behind it and only the reading travels on.
import type { Logger } from 'pino';
import type { Command } from '../command-kit/command.ts';
import type { Watch } from '../command-kit/crew.ts';
import { type Job, refusal } from '../command-kit/execute.ts';
import type { Outcome } from '../command-kit/reply.ts';
import { InputError } from '../input/error.ts';
import type { ScreenReading } from '../screen/reading.ts';
import { describeFault, failure, OUR_FAULT } from './fault.ts';
import type { Runner } from './runner.ts';
import type { ScreenReader } from './screen-reader.ts';

const NOT_THE_GAME =
  "That picture doesn't look like Slay the Spire. Send a screenshot of the whole game, or type the question.";

interface Screens {
  readonly reader: ScreenReader;
  readonly commands: readonly Command[];
  readonly log: Logger;
}

export function withScreens<R extends Runner>(runner: R, { reader, commands, log }: Screens): R {
  const inHand = new Set<Promise<Outcome>>();
  /** A batch reads many lines ahead, and its pictures wait here so that none is refused for that. */
  let batchQueue: Promise<unknown> = Promise.resolve();

  async function read(picture: Uint8Array, { batch }: Job): Promise<ScreenReading> {
    const reading = batch ? batchQueue.then(() => reader.read(picture)) : reader.read(picture);
    if (batch) batchQueue = reading.catch(() => {});
    const screen = await reading;
    if (!screen.isGame) throw new InputError(NOT_THE_GAME);
    return screen;
  }

  /** What was typed beside a picture may be a whole question. */
  async function runWithout(job: Job, problem: InputError, watch?: Watch): Promise<Outcome> {
    const { seed, map, text } = job.call.options;
    const outcome = (seed ?? map ?? text) ? await runner.run(job, watch) : undefined;
    if (!outcome?.ok) return refusal(commands, job.call, problem);
    return { ok: true, reply: { ...outcome.reply, warnings: [...outcome.reply.warnings, problem.message] } };
  }

  async function runPicture(picture: Uint8Array, job: Job, watch?: Watch): Promise<Outcome> {
    try {
      return await runner.run({ ...job, screen: await read(picture, job) }, watch);
    } catch (error) {
      if (error instanceof InputError) return runWithout(job, error, watch);
      log.error({ fault: describeFault(error) }, 'A picture could not be read');
      return failure(OUR_FAULT);
    }
  }

  return {
    ...runner,
    run(job, watch) {
      const { file, ...call } = job.call;
      if (!file?.picture) return runner.run(job, watch);
      const outcome = runPicture(file.picture, { ...job, call }, watch);
      inHand.add(outcome);
      return outcome.finally(() => inHand.delete(outcome));
    },
    async close() {
      await Promise.all(inHand);
      await Promise.all([reader.close(), runner.close()]);
    },
  };
}
