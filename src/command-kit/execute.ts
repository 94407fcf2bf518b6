import { InputError, type RawOptions, unlessRefused } from '../input/error.ts';
import { isEmpty, MOST_INPUT_BYTES } from '../input/file.ts';
import { looksLikeGameFile } from '../input/game-file-text.ts';
import { Catalog, nameKey } from '../input/names.ts';
import { quote } from '../input/text.ts';
import type { Command, JobSettings } from './command.ts';
import { type Crew, LONE_CREW } from './crew.ts';
import { gatherInput } from './gather.ts';
import { usualButton } from './profile.ts';
import { type Call, type FollowUp, type Outcome, withOptions } from './reply.ts';

/** Everything that a worker needs to answer a call. */
export interface Job extends JobSettings {
  readonly call: Call;
}

export const TOO_LARGE = `That input is over the limit of ${MOST_INPUT_BYTES / 1e6} MB.`;

/** Another command's refusal, with that command's own buttons. */
export class RelayedRefusal extends InputError {
  readonly followUps: readonly FollowUp[];

  constructor(problem: string, followUps: readonly FollowUp[]) {
    super(problem);
    this.followUps = followUps;
  }
}

export function commandNamed(commands: readonly Command[], name: string): Command | undefined {
  return commands.find((command) => command.name === nameKey(name));
}

export function findCommand(commands: readonly Command[], name: string): Command {
  const found = commandNamed(commands, name);
  if (found) return found;
  const known = commands.map((command) => ({ id: command.name, name: `/${command.name}` }));
  throw new Catalog('command', known).unknown(name);
}

export function unknownOption(command: Command, name: string): InputError {
  const known = Object.keys(command.options).map((id) => ({ id, name: id }));
  return new Catalog(`/${command.name} option`, known).unknown(name);
}

function parseOptions(command: Command, typed: RawOptions): Record<string, unknown> {
  const entries = Object.entries(typed).map(([name, text]) => {
    if (!Object.hasOwn(command.options, name)) throw unknownOption(command, name);
    const parsed = command.options[name]!.schema.safeParse(text);
    if (parsed.success) return [name, parsed.data];
    throw new InputError(`${name} must be ${parsed.error.issues[0]?.message}, not ${quote(text)}.`, { word: text });
  });
  return Object.fromEntries(entries);
}

function readCall(commands: readonly Command[], call: Call) {
  const size = Object.values(call.options).reduce((sum, value) => sum + Buffer.byteLength(value), 0);
  if (size > MOST_INPUT_BYTES) throw new InputError(TOO_LARGE);
  const command = findCommand(commands, call.command);
  if (call.file && isEmpty(call.file)) throw new InputError('That file is empty.');
  const { options: typed, file } = gatherInput(command, call);
  return { command, typed, file, values: parseOptions(command, typed) };
}

/** Whether the call only coordinates, and gives its work to a crew. */
export function isLong(command: Command, call: Call): boolean {
  const { long = false, longWith } = command;
  if (long || !longWith) return long;
  // The option may be inside a paste or a file, which is too dear to gather twice for every call.
  const named = new RegExp(longWith, 'i');
  if (![...Object.entries(call.options).flat(), call.file?.text ?? ''].some((text) => named.test(text))) return false;
  return unlessRefused(() => longWith in gatherInput(command, call).options) ?? false;
}

/** Bad input as an outcome, with buttons to put it right. Any other error is a fault of ours, and is thrown on. */
export function refusal(commands: readonly Command[], call: Call, error: unknown): Outcome {
  if (!(error instanceof InputError)) throw error;
  if (error instanceof RelayedRefusal) return { ok: false, error: error.message, followUps: error.followUps };
  // A file that was refused may hold a name, so it is never kept behind a button, whether it was sent or pasted.
  const harmless = Object.entries(call.options).filter(([, value]) => !looksLikeGameFile(value));
  const kept = Object.fromEntries(harmless);
  const again = (changes: RawOptions): Call => ({ command: call.command, options: withOptions(kept, changes) });
  const fixes = call.file || harmless.length < Object.keys(call.options).length ? [] : error.fixes;
  const followUps: FollowUp[] = fixes.map(({ label, options }) => ({ kind: 'button', label, call: again(options) }));
  const form = commands.find(({ name }) => name === call.command)?.form;
  if (form) followUps.push({ kind: 'button', label: 'Open the form', call: again({}), form });
  return { ok: false, error: error.message, followUps };
}

/** The cheap checks alone, which a front end can afford before it acknowledges a call. */
export function precheck(commands: readonly Command[], call: Call): Outcome | undefined {
  try {
    readCall(commands, call);
    return undefined;
  } catch (error) {
    return refusal(commands, call, error);
  }
}

export async function execute(
  commands: readonly Command[],
  { call, ...settings }: Job,
  crew: Crew = LONE_CREW,
): Promise<Outcome> {
  try {
    const { command, typed, file, values } = readCall(commands, call);
    const { profile } = settings;
    const defaultGame = profile?.recent.game ?? profile?.usual.game ?? settings.defaultGame;
    const reply = await command.run(values, { ...settings, defaultGame, typed, file, commands, crew });
    // A command that passes on another's reply has that one's button already.
    const isOffered = reply.followUps.some((followUp) => followUp.call.command === 'profile');
    const stated = !call.file && !settings.screen && !isOffered && reply.writes?.recent;
    const offered = [...reply.followUps, ...(profile && stated ? usualButton(typed, stated, profile.usual) : [])];
    // A command that is switched off gets no button.
    const followUps = offered.filter((followUp) => commands.some(({ name }) => name === followUp.call.command));
    return { ok: true, reply: { ...reply, followUps } };
  } catch (error) {
    return refusal(commands, call, error);
  }
}
