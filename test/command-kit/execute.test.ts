import fc from 'fast-check';
import { expect, it } from 'vitest';
import { execute, TOO_LARGE } from '../../src/command-kit/execute.ts';
import { echo } from './echo.ts';

async function run(options: Record<string, string>, command = 'echo'): Promise<unknown> {
  const outcome = await execute([echo], { call: { command, options }, defaultGame: 2, pictures: false });
  return outcome.ok ? outcome.reply.data : outcome.error;
}

it.each<[Record<string, string>, unknown]>([
  [
    { ACT: ' ２\u00a0', key: 'Yes', style: 'Greedy', seed: ' ' },
    { act: 2, key: true, style: 'elites' },
  ],
  [{ map: 'M ? act:3' }, { map: 'M ? ', act: 3 }],
  [{ map: 'M ? map:E R' }, 'map is given twice. Keep one of them.'],
  [{ act: '5' }, 'act must be a whole number from 1 to 4, not "5".'],
  [{ key: 'maybe' }, 'key must be true or false, not "maybe".'],
  [{ style: 'fast' }, 'style must be safe or elites, not "fast".'],
  [{ stlye: 'safe' }, 'I don\'t know the /echo option "stlye". Did you mean style?'],
  [{ constructor: 'x' }, expect.stringContaining("I don't know")],
])('reads %j', async (options, expected) => {
  expect(await run(options)).toEqual(expected);
});

it('counts the limit in bytes', async () => {
  expect(await run({ map: 'é'.repeat(5_000_001) })).toBe(TOO_LARGE);
});

it('suggests the command that was meant', async () => {
  expect(await run({}, 'ecoh')).toContain('Did you mean /echo?');
});

it('answers or refuses any options', async () => {
  const name = fc.oneof(fc.constantFrom(...Object.keys(echo.options)), fc.string());
  await fc.assert(
    fc.asyncProperty(fc.dictionary(name, fc.string({ unit: 'binary' })), async (options) => {
      await expect(run(options)).resolves.toBeDefined();
    }),
  );
});
