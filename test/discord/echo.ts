import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from '../../src/command-kit/command.ts';
import { execute } from '../../src/command-kit/execute.ts';
import {
  booleanOption,
  choiceOption,
  fileOption,
  integerOption,
  pasteOption,
  rare,
  textOption,
} from '../../src/command-kit/options.ts';
import type { Form, Reply } from '../../src/command-kit/reply.ts';
import { InputError } from '../../src/input/error.ts';
import type { Runner } from '../../src/jobs/runner.ts';

export const PNG = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 255]);

export const plainReply = (parts: Partial<Reply>): Reply => ({
  headline: 'Head',
  warnings: [],
  sections: [],
  notes: [],
  pictures: [],
  data: {},
  followUps: [],
  ...parts,
});

const options = {
  text: pasteOption('Text'),
  colour: choiceOption('Colour', ['red', 'blue']),
  count: integerOption('Count', 1, 9),
  name: textOption('Name', (typed, { colour }) => [
    'x'.repeat(101),
    ...Array.from({ length: 30 }, (_, at) => `${colour} ${typed}${at}`),
  ]),
  file: fileOption('File'),
  slow: booleanOption('Takes longer than the bot waits before deferring'),
  private: booleanOption('Private'),
  mood: rare(textOption('Mood')),
};

const choices = [
  { label: 'Red', value: 'red' },
  { label: 'Blue', value: 'blue' },
];

const form: Form = {
  title: 'Echo',
  fields: [
    { option: 'text', label: 'Text', hint: 'Anything', placeholder: 'hello', input: 'paragraph' },
    { option: 'colour', label: 'Colour', input: { choices } },
    { option: 'file', label: 'File', input: 'file' },
  ],
};

/** Lists what it was given, and uses every part of a command's declaration. */
export const echo: Command<typeof options> = {
  name: 'echo',
  description: 'Says it back',
  options,
  freeText: 'text',
  form,
  messageCommand: 'Echo this',
  examples: [],
  async run({ slow, ...values }, { typed, file, pictures }) {
    if (slow) await sleep(1200);
    if (values.text === 'bad')
      throw new InputError('That is *bad*.', { fixes: [{ label: 'Good', options: { text: 'good' } }] });
    if (values.text === 'my secret crash') throw new TypeError(`Cannot read ${values.text}\n    at ${values.text}`);
    const call = { command: 'echo', options: typed, file };
    const lines = Object.entries(values).map(([name, value]) => `${name}=${value}`.trim());
    return plainReply({
      sections: [{ lines: [...lines.sort(), ...(file ? [`${file.name} holds "${file.text}"`] : [])] }],
      pictures: pictures ? [{ name: 'echo.png', alt: 'An echo', png: PNG }] : [],
      followUps: [
        { kind: 'button', label: 'Blue', call: { ...call, options: { ...typed, colour: 'blue' } } },
        { kind: 'button', label: 'Edit', call, form },
        {
          kind: 'menu',
          label: 'Who',
          call,
          entries: ['Silent', 'Defect'].map((name) => ({ label: name, options: { name, colour: '' } })),
          form: { title: 'How many', fields: [{ option: 'count', label: 'Count', input: 'line' }] },
        },
      ],
    });
  },
};

export const quick: Command = {
  name: 'quick',
  description: 'Stays on the main thread',
  options: {},
  examples: [],
  instant: true,
  run: () => plainReply({ headline: 'Quick' }),
};

/** Knows `echo` alone, so `quick` fails if it is sent here. */
export const echoRunner: Runner = { run: (job) => execute([echo], job), close: async () => {} };
