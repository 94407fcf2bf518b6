import type { Command } from '../../src/command-kit/command.ts';
import { execute } from '../../src/command-kit/execute.ts';
import * as option from '../../src/command-kit/options.ts';
import type { Runner } from '../../src/jobs/runner.ts';

/** Answers with the options that it was given. */
export const echo: Command = {
  name: 'echo',
  description: 'Repeats its options',
  options: {
    map: option.pasteOption('Map'),
    seed: option.textOption('Seed'),
    deck: option.textOption('Deck', () => ['Bash', 'Body Slam']),
    act: option.integerOption('Act', 1, 4),
    key: option.booleanOption('Key'),
    style: option.choiceOption('Style', ['safe', 'elites'], { greedy: 'elites' }),
    file: option.fileOption('File'),
  },
  freeText: 'map',
  messageCommand: 'Echo this',
  examples: [],
  run: (values, { file, pictures, typed }) => ({
    headline: `Got ${JSON.stringify(values)}`,
    warnings: [],
    sections: [],
    notes: [],
    pictures: pictures ? [{ name: 'echo.png', alt: 'Echo', png: Uint8Array.of(1) }] : [],
    data: { ...values, ...(file && { file }) },
    followUps: [
      {
        kind: 'menu',
        label: 'Another act',
        call: { command: 'echo', options: typed },
        entries: [{ label: 'Act 3', options: { act: '3' } }],
        form: { title: 'More', fields: ['seed', 'deck'].map((name) => ({ option: name, label: name, input: 'line' })) },
      },
    ],
  }),
};

export const echoRunner: Runner = { run: (job) => execute([echo], job), close: async () => {} };
