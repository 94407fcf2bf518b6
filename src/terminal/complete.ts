import type { Command, Option } from '../command-kit/command.ts';
import { withOptions } from '../command-kit/reply.ts';
import { InputError, type RawOptions } from '../input/error.ts';
import { parseLine } from './parse-call.ts';

/** As readline wants it: the candidates, and the end of the line that they would replace. */
type Completion = [string[], string];

function startingWith(typed: string, candidates: readonly string[]): Completion {
  const found = candidates.filter((candidate) => candidate.toLowerCase().startsWith(typed.toLowerCase()));
  return [found.map((candidate) => typed + candidate.slice(typed.length)), typed];
}

function valuesOf(option: Option, typed: string, others: RawOptions): readonly string[] {
  if (option.input === 'boolean') return ['true', 'false'];
  if (typeof option.input === 'object') return option.input.choices.map(({ value }) => value);
  return option.suggest?.(typed, others) ?? [];
}

function completeOptions(commands: readonly Command[], line: string): Completion {
  const word = line.slice(line.lastIndexOf(' ') + 1);
  const call = parseLine(commands, line);
  const { options } = commands.find(({ name }) => name === call.command)!;
  const unused = Object.keys(options).filter((name) => !line.toLowerCase().includes(` ${name}:`));
  const names = startingWith(
    word,
    unused.map((name) => `${name}:`),
  );
  const last = Object.entries(call.options).at(-1);
  if (word === '' || !last) return names;
  const [name, typed] = last;
  const values = startingWith(typed, valuesOf(options[name]!, typed, withOptions(call.options, { [name]: '' })));
  return values[0].length > 0 ? values : names;
}

/** Tab completion of command names, option names and values. */
export function complete(commands: readonly Command[], line: string): Completion {
  const typed = line.trimStart();
  if (!typed.includes(' ')) {
    const slash = /^[a-z]/i.test(typed) ? '' : '/';
    return startingWith(
      typed,
      commands.map(({ name }) => `${slash}${name} `),
    );
  }
  try {
    return completeOptions(commands, typed);
  } catch (error) {
    if (error instanceof InputError) return [[], ''];
    throw error;
  }
}
