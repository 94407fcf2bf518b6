import type { Command } from '../command-kit/command.ts';
import { findCommand, unknownOption } from '../command-kit/execute.ts';
import { splitOptions } from '../command-kit/option-text.ts';
import type { Call } from '../command-kit/reply.ts';
import { InputError, type RawOptions } from '../input/error.ts';
import { quote } from '../input/text.ts';

/**
 * Refuses a last word such as `gmae:1`, which would otherwise spoil the value before it. After punctuation the word
 * may be a modded card in a list or a node of a graph, and is left alone.
 */
function refuseStrayOption(command: Command, before: string, word: string): void {
  const name = /^([a-z]{3,}\d?):[^\s/\\]\S*$/.exec(word)?.[1];
  if (name && /^$|[\p{L}\p{N}]$/u.test(before.trimEnd().slice(-1))) throw unknownOption(command, name);
}

function callOf(command: Command, rest: string, named: RawOptions): Call {
  const { name, freeText } = command;
  if (rest.trim() === '') return { command: name, options: named };
  if (!freeText || named[freeText]) {
    throw new InputError(`I don't know what ${quote(rest)} is for.`, {
      word: rest,
      suggestion: `Write options as name:value. /help ${name} lists them.`,
    });
  }
  // A drawing's first line is indented, so text of several lines keeps its leading spaces.
  return {
    command: name,
    options: { [freeText]: rest.trim().includes('\n') ? rest.trimEnd() : rest.trim(), ...named },
  };
}

/** A command as it is typed in Discord, with or without its slash. */
export function parseLine(commands: readonly Command[], line: string): Call {
  const [head = '', name = ''] = /^\s*(\S*) ?/.exec(line) ?? [];
  const command = findCommand(commands, name);
  const typed = line.slice(head.length);
  const { rest, named } = splitOptions(command.shield?.(typed) ?? typed, Object.keys(command.options));
  for (const [option, text] of [['', rest.trim()] as const, ...Object.entries(named)]) {
    const cut = text.lastIndexOf(' ') + 1;
    const mayHideOption = option !== 'file' && !text.includes('\n') && (cut > 0 || option === '');
    if (mayHideOption) refuseStrayOption(command, text.slice(0, cut), text.slice(cut));
  }
  return callOf(command, rest, named);
}

/** A command from a shell. As in Discord, a value runs on to the next option's name; only a quoted path stays whole. */
export function parseArguments(commands: readonly Command[], [first = '', ...words]: readonly string[]): Call {
  if (/\s/.test(first.trim())) return parseLine(commands, [first, ...words].join(' '));
  const command = findCommand(commands, first);
  const rest: string[] = [];
  const named = new Map<string, string[]>();
  let value = rest;
  const nextOption = new RegExp(`\\s(?=(?:${Object.keys(command.options).join('|')}):)`, 'i');
  for (const word of words.flatMap((given) => (/^file:/i.test(given) ? given : given.split(nextOption)))) {
    const name = /^(\w+):/.exec(word)?.[1]?.toLowerCase();
    if (name && Object.hasOwn(command.options, name)) {
      if (named.has(name)) throw new InputError(`${name} is given twice.`, { suggestion: 'Keep one of them.' });
      value = [word.slice(name.length + 1)];
      named.set(name, value);
    } else {
      if (value === rest || value.join('') !== '') refuseStrayOption(command, value.at(-1) ?? '', word);
      value.push(word);
    }
  }
  const joined = (parts: readonly string[]): string => parts.filter((part) => part !== '').join(' ');
  return callOf(command, joined(rest), Object.fromEntries([...named].map(([name, parts]) => [name, joined(parts)])));
}
