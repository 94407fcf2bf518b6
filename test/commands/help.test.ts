import { expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { ask } from '../support/ask.ts';
import { expectReadAtAGlance } from '../support/glance.ts';

const examples = COMMANDS.flatMap(({ name, examples }) => examples.map(({ typed }) => `/${name} ${typed}`));

it.each(examples)('answers the example %s', async (line) => {
  const { error, reply } = await ask(line, { profile: { usual: {}, recent: {}, picks: [] } });
  expect(error).toBeUndefined();
  expectReadAtAGlance(reply);
});

it.each(COMMANDS)('shows an example and every option of /$name', async ({ name, options }) => {
  const { text } = await ask(`/help ${name}`);
  expect(text).toContain(`\n/${name} `);
  for (const option of Object.keys(options)) expect(text).toContain(`\n${option}: `);
});
