import type { Readable, Writable } from 'node:stream';
import type { Command } from '../command-kit/command.ts';
import { type Call, type FollowUp, type Form, type Outcome, withOptions } from '../command-kit/reply.ts';
import type { GameId } from '../games/api/game.ts';
import { InputError } from '../input/error.ts';
import { listOf, quote } from '../input/text.ts';
import type { Runner } from '../jobs/runner.ts';
import { complete } from './complete.ts';
import { Entries } from './entries.ts';
import { parseLine } from './parse-call.ts';
import type { PictureFolder } from './pictures.ts';
import { attachFile } from './read-file.ts';
import { printable, refused, resultText } from './result.ts';
import { watched } from './watch.ts';

export interface PromptOptions {
  readonly input: Readable;
  readonly output: Writable;
  readonly commands: readonly Command[];
  readonly runner: Runner;
  readonly folder: PictureFolder;
  readonly defaultGame: GameId;
  /** The follow-ups of an answer that is already on the screen. */
  readonly followUps: readonly FollowUp[];
}

function numbered(labels: readonly string[]): string {
  return labels.map((label, index) => `  ${index + 1}. ${printable(label)}\n`).join('');
}

function pick<T>(choices: readonly T[], typed: string): T {
  const choice = choices[Number(typed) - 1];
  if (choice) return choice;
  const suggestion = choices.length > 0 ? `Type a number from 1 to ${choices.length}.` : 'Try /help.';
  throw new InputError(`There is no choice ${quote(typed)}.`, { word: typed, suggestion });
}

/** A conversation with the same commands as in Discord, where numbers stand in for buttons. */
export async function runPrompt(options: PromptOptions): Promise<void> {
  const { input, output, commands, runner, folder, defaultGame } = options;
  const entries = new Entries({ input, output, completer: (line: string) => complete(commands, line) });
  let offered = options.followUps;

  async function askFor(prompt: string): Promise<string> {
    const entry = await entries.next(printable(prompt));
    if (entry === undefined) throw new InputError('Cancelled.');
    return entry;
  }

  async function fillIn(form: Form, call: Call): Promise<Call> {
    output.write(`${printable(form.title)}. Enter keeps a value, and - clears it.\n`);
    const changes: Record<string, string> = {};
    for (const { option, label, hint, input: kind } of form.fields) {
      const choices = typeof kind === 'object' ? kind.choices.map(({ value }) => value) : [];
      const help = kind === 'file' ? 'a path' : listOf(choices, 'or') || hint;
      const now = call.options[option];
      const typed = await askFor(`${label}${help ? ` (${help})` : ''}${now ? ` [${quote(now)}]` : ''}: `);
      if (typed.trim() !== '') changes[option] = typed.trim() === '-' ? '' : typed;
    }
    return { ...call, options: withOptions(call.options, changes) };
  }

  async function follow(followUp: FollowUp): Promise<Call> {
    let { call } = followUp;
    if (followUp.kind === 'menu') {
      output.write(numbered(followUp.entries.map(({ label, detail }) => (detail ? `${label}: ${detail}` : label))));
      const entry = pick(followUp.entries, await askFor(`${followUp.label}: `));
      call = { ...call, options: withOptions(call.options, entry.options) };
    }
    return followUp.form ? fillIn(followUp.form, call) : call;
  }

  function readEntry(entry: string): Call | Promise<Call> {
    if (/^\d+$/.test(entry.trim())) return follow(pick(offered, entry));
    // A drawing pasted by itself goes where a Discord message would.
    const taker = commands.find(({ messageCommand }) => messageCommand);
    const bare = entry.trim().includes('\n') && !/^\s*\/?[a-z]{2}/i.test(entry);
    return parseLine(commands, taker && bare ? `${taker.name} ${entry}` : entry);
  }

  async function answer(entry: string): Promise<Outcome> {
    const job = { call: await attachFile(await readEntry(entry)), defaultGame, pictures: true, dataUnread: true };
    return watched(output, entries.keys, (watch) => runner.run(job, watch));
  }

  output.write('\nType a command, or the number of a follow-up. /help lists them, Tab completes and quit leaves.\n');
  for (;;) {
    output.write(`${numbered(offered.map(({ label }) => label))}\n`);
    let entry: string | undefined;
    do entry = await entries.next('spirewise> ');
    while (entry?.trim() === '');
    if (entry === undefined || /^\/?(quit|exit)$/i.test(entry.trim())) return entries.close();
    const outcome = await answer(entry).catch(refused);
    output.write(`\n${resultText(await folder.deliver(outcome))}\n`);
    // A slip of the finger should not cost the last answer's follow-ups.
    if (outcome.ok) offered = outcome.reply.followUps;
    else if (outcome.followUps.length > 0) offered = outcome.followUps;
  }
}
