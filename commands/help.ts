import type { Command } from '../src/command-kit/command.ts';
import { findCommand } from '../src/command-kit/execute.ts';
import { textOption } from '../src/command-kit/options.ts';
import { nameKey } from '../src/input/names.ts';
import { commandHelp, overview } from '../src/replies/help.ts';
import { privacyReply } from '../src/replies/privacy.ts';

const options = { command: textOption('A command, to see all of its examples and options, or privacy') };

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
    if (name === undefined) return overview(commands);
    return nameKey(name) === 'privacy' ? privacyReply(privacyUrl) : commandHelp(findCommand(commands, name));
  },
};
