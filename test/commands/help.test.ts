import { expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { ask } from '../support/ask.ts';

const examples = COMMANDS.flatMap(({ name, examples }) => examples.map(({ typed }) => `/${name} ${typed}`));

it.each(examples)('answers the example %s', async (line) => {
  const { error, text } = await ask(line, { profile: { usual: {}, recent: {}, picks: [] } });
  expect(error).toBeUndefined();
  expect(text).not.toBe('');
});

it.each(COMMANDS)('shows an example and every option of /$name', async ({ name, options }) => {
  const { text } = await ask(`/help ${name}`);
  expect(text).toContain(`\n/${name} `);
  for (const option of Object.keys(options)) expect(text).toContain(`\n${option}: `);
});
