// Any error but an InputError escapes `execute`, and so fails the property.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { LONE_CREW } from '../../src/command-kit/crew.ts';
import { execute } from '../../src/command-kit/execute.ts';
import type { Call } from '../../src/command-kit/reply.ts';
import { parseLine } from '../../src/terminal/parse-call.ts';
import { resultOf } from '../../src/terminal/result.ts';
import { ask } from '../support/ask.ts';
import { SAMPLES } from '../support/samples.ts';

const RUNS = { numRuns: 40 };
const SCRAPS = [
  ...'0-9 x/:;,()[]{}"\\#>+?\n\0',
  '-1',
  '1e99',
  '99999999999999999999',
  'null',
  '__proto__',
  'constructor',
  ' or ',
  '```',
  '\ud800',
  '💀',
];
const VALUES = ['null', '-1', '0', '1.5', '1e99', '"constructor"', '""', '[]', '{}', '[null]', 'true'];

const at = (text: string, share: number) => Math.floor(share * text.length);
const share = fc.nat(9999).map((number) => number / 10_000);
const harm = fc.oneof(
  fc.tuple(share, fc.nat(6), fc.constantFrom('', ...SCRAPS)).map(
    ([where, length, scrap]) =>
      (text: string) =>
        text.slice(0, at(text, where)) + scrap + text.slice(at(text, where) + length),
  ),
  fc.tuple(share, share).map(
    ([from, to]) =>
      (text: string) =>
        text.slice(0, at(text, from)) + text.slice(at(text, to)),
  ),
  // JSON that still parses gets past the first check.
  fc.tuple(share, fc.constantFrom(...VALUES)).map(([which, value]) => (text: string) => {
    const found = [...text.matchAll(/(?<=": ?)(?:"[^"]*"|[\w.-]+|\[[^[\]]*\])|\d+/g)];
    const chosen = found[Math.floor(which * found.length)];
    return chosen ? text.slice(0, chosen.index) + value + text.slice(chosen.index + chosen[0].length) : text;
  }),
);
const damaged = (text: string) =>
  fc.array(harm, { minLength: 1, maxLength: 2 }).map((harms) => harms.reduce((left, each) => each(left), text));

async function expectPlainWords(call: Call) {
  const job = { call, defaultGame: 2, pictures: false, profile: { usual: {}, recent: {}, picks: [] } } as const;
  // A search for seeds is stopped as soon as the wish has been read.
  const crew = { ...LONE_CREW, signal: call.command === 'seeds' ? AbortSignal.abort() : undefined };
  const result = resultOf(await execute(COMMANDS, job, crew));
  expect(result.ok ? result.text : result.error).not.toMatch(/^$|undefined|NaN|Infinity|\[object|\[native/);
}

it.each(SAMPLES)('answers or refuses $name, however damaged', { tags: 'long' }, ({ command, options = {}, text }) =>
  fc.assert(
    fc.asyncProperty(damaged(text), (text) => expectPlainWords({ command, options, file: { name: 'a', text } })),
    RUNS,
  ),
);

const QUICKLY: Record<string, Call['options']> = { turn: { goal: 'safe' }, fight: { method: 'greedy', tries: '1' } };
const examples = COMMANDS.flatMap(({ name, examples }) => examples.map(({ typed }) => `/${name} ${typed}`));

it.each(examples)('answers or refuses %s with an option damaged', { tags: 'long' }, (line) => {
  const { command, options } = parseLine(COMMANDS, line);
  const changes = fc.oneof(
    ...Object.entries(options).map(([name, text]) => damaged(text).map((value) => ({ [name]: value }))),
  );
  const check = (change: Call['options']) =>
    expectPlainWords({
      command,
      options: { ...QUICKLY[command], ...options, ...change, ...(command === 'fight' && QUICKLY.fight) },
    });
  return fc.assert(fc.asyncProperty(changes, check), RUNS);
});

it.each(SAMPLES.filter(({ text }) => text.startsWith('{')))(
  'names the limit that $name is past',
  async ({ command, options = {}, text }) => {
    const errorWith = async (extra: string) => {
      const file = { name: 'a', text: text.replace('{', `{"extra": ${extra},`) };
      return (await ask({ command, options }, { file })).error;
    };
    expect(await errorWith('['.repeat(39) + ']'.repeat(39))).toBeUndefined();
    expect(await errorWith('['.repeat(40) + ']'.repeat(40))).toContain('over 40 deep');
    expect(await errorWith(`"${'x'.repeat(5_000_000)}"`)).toMatch(/[25] MB/);
  },
);
