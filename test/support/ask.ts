import { COMMANDS } from '../../commands/index.ts';
import { execute } from '../../src/command-kit/execute.ts';
import type { Profile } from '../../src/command-kit/profile.ts';
import type { Call, FollowUp, Outcome, Reply } from '../../src/command-kit/reply.ts';
import type { InputFile } from '../../src/input/file.ts';
import type { ScreenReading } from '../../src/screen/reading.ts';
import { parseLine } from '../../src/terminal/parse-call.ts';
import { attachFile } from '../../src/terminal/read-file.ts';
import { refused, resultOf } from '../../src/terminal/result.ts';

/** The result object, with the fields of the other case left empty so that a test need not narrow it. */
export interface Answer<Data> {
  readonly ok: boolean;
  readonly text: string;
  readonly data: Data;
  readonly error?: string;
  readonly reply?: Reply;
  readonly followUps: readonly FollowUp[];
}

interface Extras {
  readonly file?: InputFile;
  readonly pictures?: boolean;
  readonly batch?: boolean;
  readonly profile?: Profile;
  /** As if a picture had been read so. */
  readonly screen?: ScreenReading;
}

async function run(asked: string | Call, { file, ...settings }: Extras): Promise<Outcome> {
  const call = await attachFile(typeof asked === 'string' ? parseLine(COMMANDS, asked) : asked);
  return execute(COMMANDS, {
    call: { ...call, file: file ?? call.file },
    defaultGame: 2,
    pictures: false,
    ...settings,
  });
}

/** Runs a typed line, or a follow-up's call, in this process. */
export async function ask<Data = Record<string, unknown>>(
  asked: string | Call,
  extras: Extras = {},
): Promise<Answer<Data>> {
  const outcome = await run(asked, extras).catch(refused);
  const result = resultOf(outcome);
  const reply = outcome.ok ? outcome.reply : undefined;
  const followUps = outcome.ok ? outcome.reply.followUps : outcome.followUps;
  return { text: '', ...result, data: (reply?.data ?? {}) as Data, reply, followUps };
}
