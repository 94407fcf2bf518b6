import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Job, TOO_LARGE } from '../../src/command-kit/execute.ts';
import { runBatch } from '../../src/terminal/batch.ts';
import { PictureFolder } from '../../src/terminal/pictures.ts';
import { resultJson, resultText } from '../../src/terminal/result.ts';
import { echoRunner } from '../command-kit/echo.ts';
import { scratchFolder } from './scratch.ts';

async function batch(chunks: (string | Buffer)[], path = '.', runner = echoRunner) {
  const output = new PassThrough();
  const written = text(output);
  const input = Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
  const folder = new PictureFolder(path, process.stderr);
  await runBatch({ input, output, runner, folder, linesAhead: 4, defaultGame: 2, pictures: false });
  output.end();
  return ((await written).match(/.+/g) ?? []).map((result) => JSON.parse(result));
}

const line = (options: object, more = {}): string => `${JSON.stringify({ command: 'echo', options, ...more })}\n`;

it('tells the command that it is in a batch', async () => {
  const jobs: Job[] = [];
  const runner: typeof echoRunner = {
    ...echoRunner,
    run(job) {
      jobs.push(job);
      return echoRunner.run(job);
    },
  };
  await batch([line({})], '.', runner);
  expect(jobs.map((job) => job.batch)).toEqual([true]);
});

it('reads natural JSON types without rounding', async () => {
  const results = await batch([
    '{"command":"/echo","options":{"seed":-4611686018427387001,"act":2,"key":true,"style":null,"deck":["A","B"]}}\n',
    '{"command":"echo","options":{"map":{"seed":4611686018427387001}}}\n',
    line({ map: ['A -- B', 'B -- C'] }),
  ]);
  expect(results.map(({ data }) => data)).toEqual([
    { seed: '-4611686018427387001', act: 2, key: true, deck: 'A, B' },
    { map: '{"seed":4611686018427387001}' },
    { map: 'A -- B\nB -- C' },
  ]);
});

it('gives the same results wherever the input is cut, with a BOM, CRLF and blank lines', async () => {
  const bytes = Buffer.from(
    `\ufeff${line({ seed: 'é' })}\n \n${line({ seed: '火' })}`.replaceAll('\n', '\r\n').trimEnd(),
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(bytes.length), async (cut) => {
      const results = await batch([bytes.subarray(0, cut), bytes.subarray(cut)]);
      expect(results.map(({ data }) => data.seed)).toEqual(['é', '火']);
    }),
  );
});

it('goes on after bad lines', async () => {
  const bad = ['{', '[]', '7', '{}', '{"command":"echo","seed":"A"}', '['.repeat(100_000), 'x'.repeat(10_000_001)];
  const results = await batch([...bad.map((text) => `${text}\n`), line({})]);
  expect(results.map(({ ok }) => ok)).toEqual([...bad.map(() => false), true]);
  expect(results.at(-2).error).toBe(TOO_LARGE);
});

it('reads file as a path, and says why it cannot', async () => {
  const path = scratchFolder();
  writeFileSync(join(path, 'run.save'), '\ufeffhello');
  writeFileSync(join(path, 'huge'), '');
  truncateSync(join(path, 'huge'), 10_000_001);
  const results = await batch(['run.save', 'gone', '.', 'huge'].map((name) => line({ file: join(path, name) })));
  expect(results.map(({ data, error }) => error ?? data.file)).toEqual([
    { name: 'run.save', text: 'hello' },
    expect.stringContaining("can't find"),
    expect.stringContaining('is a folder'),
    TOO_LARGE,
  ]);
});

it('draws only when asked, and over no file', async () => {
  const path = scratchFolder();
  writeFileSync(join(path, 'echo.png'), 'mine');
  const results = await batch([line({}), line({}, { pictures: true }), line({}, { pictures: true })], path);
  expect(results.map(({ pictures }) => pictures)).toEqual([undefined, ['echo-2.png'], ['echo-3.png']]);
  expect(readFileSync(join(path, 'echo.png'), 'utf8')).toBe('mine');
});

it('keeps control characters from the terminal', () => {
  const result = { ok: false, error: 'a\u001b[2J\u009b\r\u202eb\nc' } as const;
  expect(resultText(result)).toBe('a[2Jb\nc\n');
  expect(resultJson(result)).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(resultJson(result))).toEqual(result);
});
