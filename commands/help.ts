import type { Command } from '../src/command-kit/command.ts';
import { findCommand } from '../src/command-kit/execute.ts';
import { textOption } from '../src/command-kit/options.ts';
import type { Section } from '../src/command-kit/reply.ts';
import { nameKey } from '../src/input/names.ts';
import { privacyReply } from '../src/replies/privacy.ts';

const options = { command: textOption('A command, to see all of its examples and options, or privacy') };

function examplesOf(command: Command, most: number): Section {
  return {
    title: `/${command.name}: ${command.description}`,
    lines: command.examples
      .slice(0, most)
      .flatMap(({ typed, answers }) => [`/${command.name} ${typed}`, `↳ ${answers}`]),
  };
}

function optionsOf({ options, freeText }: Command): Section[] {
  const linesOf = (rare: boolean): string[] =>
    Object.entries(options)
      .filter(([, option]) => (option.rare ?? false) === rare)
      .map(([name, { description }]) => `${name}: ${description}`);
  return [
    { title: 'Options', lines: linesOf(false) },
    { title: `In Discord, type these as name:value inside ${freeText}`, lines: linesOf(true) },
  ].filter(({ lines }) => lines.length > 0);
}

export const help: Command<typeof options> = {
  name: 'help',
  description: 'What Spirewise can do, with examples',
  options,
  freeText: 'command',
  examples: [
    { typed: 'command:route', answers: 'Every example and option of /route' },
    { typed: 'command:privacy', answers: 'What is kept about you, and how to erase it' },
  ],
  instant: true,
  run({ command: name }, { commands, privacyUrl }) {
    if (nameKey(name ?? '') === 'privacy') return privacyReply(privacyUrl);
    const asked = name === undefined ? undefined : findCommand(commands, name);
    const others = commands.filter((command) => command.name !== 'help');
    return {
      headline: 'Spirewise coaches Slay the Spire 1 and 2.',
      warnings: [],
      sections: asked
        ? [examplesOf(asked, Infinity), ...optionsOf(asked)]
        : others.map((command) => examplesOf(command, 3)),
      notes: [
        'The seed and the version are at the top right of the game. Spirewise is unofficial.',
        'What is kept about you: /help command:privacy',
      ],
      pictures: [],
      data: { commands: (asked ? [asked] : commands).map((command) => command.name) },
      followUps: asked
        ? []
        : others.map((command) => ({
            kind: 'button',
            label: `More on /${command.name}`,
            call: { command: 'help', options: { command: command.name } },
          })),
    };
  },
};
