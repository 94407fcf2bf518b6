// Hands a line of chat or a file to the command that it is for.

import { queryOf } from '../coach/text.ts';
import type { Context } from '../command-kit/command.ts';
import { commandNamed, execute, RelayedRefusal } from '../command-kit/execute.ts';
import { type Call, type Outcome, type Reply, withOptions } from '../command-kit/reply.ts';
import { InputError, type RawOptions } from '../input/error.ts';
import { passedOverWarning } from '../replies/coach/reply.ts';

/** Answers another command's call for the same player. What is personal stays so, and is never a guest's. */
export async function relay(call: Call, context: Context): Promise<Outcome> {
  const { typed: _, file: __, screen: ___, commands, crew, ...settings } = context;
  const command = commandNamed(commands, call.command);
  if (!command) throw new InputError(`That is a question for /${call.command}, which is switched off here.`);
  const player = command.personal && settings.guest ? { profile: undefined, guest: false } : {};
  const outcome = await execute(commands, { ...settings, ...player, call }, crew);
  return outcome.ok && command.personal ? { ok: true, reply: { ...outcome.reply, personal: true } } : outcome;
}

export async function answerText(text: string | undefined, shared: RawOptions, context: Context): Promise<Reply> {
  const query = queryOf(text, context.file);
  const { command, options, file } = query;
  const outcome = await relay({ command, options: withOptions(options, shared), file }, context);
  if (!outcome.ok) throw new RelayedRefusal(outcome.error, outcome.followUps);
  const { reply } = outcome;
  return {
    ...reply,
    warnings: [...reply.warnings, ...passedOverWarning(query)],
    data: { command, read: {}, result: reply.data },
  };
}
