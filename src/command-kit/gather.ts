import { MOST_CHAT_LENGTH, undecorate } from '../input/chat.ts';
import { InputError, type RawOptions } from '../input/error.ts';
import type { InputFile } from '../input/file.ts';
import { looksLikeGameFile } from '../input/game-file-text.ts';
import { cleanText, quote } from '../input/text.ts';
import type { Command } from './command.ts';
import { splitOptions } from './option-text.ts';
import { MOST_TEXT } from './options.ts';
import { type Call, withOptions } from './reply.ts';

const typedOptionsOf = ({ options }: Command): string[] =>
  Object.keys(options).filter((name) => options[name]!.input !== 'file');

const accepts = (command: Command, name: string, text: string): boolean =>
  command.options[name]!.schema.safeParse(text).success;

function cleanOption(command: Command, name: string, text: string): string {
  const isBounded = Object.hasOwn(command.options, name) && !command.options[name]!.paste;
  if (isBounded && text.trim().length > MOST_TEXT)
    throw new InputError(`${name} must be at most ${MOST_TEXT} characters, not ${quote(text)}.`);
  const clean = cleanText(text);
  return undecorate(name === command.freeText && command.protect ? command.protect(clean) : clean);
}

/** A number, a choice or a name ends with its line, and the lines after it are free text again. */
function endAtLine(command: Command, name: string, value: string): { value: string; after?: string } {
  const [first = '', ...others] = value.trim().split('\n');
  const runsOn = !command.options[name]!.oneLine && accepts(command, name, value);
  if (others.length === 0 || runsOn) return { value };
  return { value: first, after: others.join('\n') };
}

/** Cleans the options, and lifts out those that were typed as `name:value` inside the free text. */
export function gatherOptions(command: Command, given: RawOptions): RawOptions {
  const options: Record<string, string> = Object.fromEntries(
    Object.entries(given).map(([name, text]) => [name.toLowerCase(), cleanOption(command, name.toLowerCase(), text)]),
  );
  const free = command.freeText && options[command.freeText];
  if (!command.freeText || !free) return withOptions(options, {});
  const { rest, named } = splitOptions(command.shield?.(free) ?? free, typedOptionsOf(command));
  if (rest.trim() !== '' && command.freeText in named) {
    throw new InputError(`${command.freeText} is given twice.`, { suggestion: 'Keep one of them.' });
  }
  const lifted: Record<string, string> = {};
  const remaining = [named[command.freeText] ?? rest];
  for (const [name, text] of Object.entries(named)) {
    const { value, after } = endAtLine(command, name, text);
    lifted[name] = value;
    if (after) remaining.push(after);
  }
  return withOptions(options, { ...lifted, [command.freeText]: remaining.join('\n') });
}

/** A line such as `game: 1` is an option in a file too. */
function liftOptionLines(command: Command, text: string): { text: string; options: RawOptions } {
  const names = typedOptionsOf(command).filter((name) => !command.labels?.includes(name));
  const options: Record<string, string> = {};
  const rest = text.replace(/^[ \t]*(\w+)[ \t]*[:=](.*\S)[ \t]*$/gm, (line, label: string, value: string) => {
    const name = label.toLowerCase();
    if (!names.includes(name) || !accepts(command, name, value)) return line;
    if (name in options) throw new InputError(`That file gives ${name} twice.`, { suggestion: 'Keep one of them.' });
    options[name] = value.trim();
    return '';
  });
  return { text: rest, options };
}

const isWrittenByHand = (file: InputFile): boolean =>
  file.text.length <= MOST_CHAT_LENGTH && !file.picture && !looksLikeGameFile(file.text);

/** A call's options and file, as a command reads them. What was typed wins over a line of the file. */
export function gatherInput(command: Command, call: Call): Pick<Call, 'options' | 'file'> {
  const typed = gatherOptions(command, call.options);
  if (!call.file || !isWrittenByHand(call.file)) return { options: typed, file: call.file };
  const { text, options } = liftOptionLines(command, undecorate(cleanText(call.file.text)));
  const file = /[^\s`]/.test(text) ? { name: call.file.name, text } : undefined;
  return { options: { ...options, ...typed }, file };
}
