import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { readSettings } from '../../src/settings.ts';
import { scratchFolder } from './scratch.ts';

const MAIN = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));

/** The environment is empty, so that a developer's token can never start the bot. */
function start(args: string[], cwd = scratchFolder()) {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env: {} });
  onTestFinished(() => void child.kill());
  return child;
}

async function spirewise(args: string[], cwd?: string) {
  const child = start(args, cwd);
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { out, err, code };
}

it('says that there is no token, and routes a sample', async () => {
  const cwd = scratchFolder();
  const { out, err, code } = await spirewise([], cwd);
  expect({ err, code }).toEqual({ err: '', code: 0 });
  expect(out).toMatch(/^DISCORD_TOKEN is not set.*Picture: route\.png/s);
  expect(readFileSync(join(cwd, 'route.png')).toString('latin1', 1, 4)).toBe('PNG');
});

it.each([
  ['UTF-8 with a mark', (typed: string) => Buffer.from(`\ufeff${typed}`)],
  ['UTF-16', (typed: string) => Buffer.from(`\ufeff${typed}`, 'utf16le')],
  ['big-endian UTF-16', (typed: string) => Buffer.from(`\ufeff${typed}`, 'utf16le').swap16()],
])('reads .env and a batch saved as %s', { tags: 'long' }, async (_, saved) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), saved('DISABLED_COMMANDS=seeds\r\nWORKERS=1\r\n'));
  const child = start(['batch'], cwd);
  child.stdin.end(saved(['help', 'seeds', 'ĊafĊ'].map((command) => `{"command": "${command}"}\r\n`).join('')));
  const results = (await text(child.stdout)).trim().split('\n');
  expect(results.map((line) => JSON.parse(line))).toMatchObject([
    { ok: true, text: expect.not.stringContaining('/seeds') },
    { ok: false },
    { ok: false, error: expect.stringContaining('ĊafĊ') },
  ]);
});

it('prints only the result object with --json', { tags: 'long' }, async () => {
  const { out, code } = await spirewise(['route', 'seed:WHALE', '--json', 'game:1']);
  expect(JSON.parse(out)).toMatchObject({ ok: true, data: { routes: expect.any(Array) }, pictures: ['route.png'] });
  expect(code).toBe(0);
});

it('exits with 2 for bad input', { tags: 'long' }, async () => {
  const { out, code } = await spirewise(['/help', 'nothing', '--json']);
  expect(JSON.parse(out)).toEqual({ ok: false, error: expect.stringContaining('"nothing"') });
  expect(code).toBe(2);
});

it('exits with 1 and one line when the bot has no token', async () => {
  expect(await spirewise(['bot'])).toEqual({ out: '', err: expect.stringMatching(/^DISCORD_TOKEN.*\n$/), code: 1 });
});

it('names a bad setting in .env', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), '\ufeffWORKERS=many\r\n');
  expect(await spirewise(['help'], cwd)).toEqual({
    out: '',
    err: expect.stringMatching(/^WORKERS must.*\n$/),
    code: 1,
  });
});

it('takes a blank setting as unset', () => {
  expect(readSettings({ DISCORD_TOKEN: ' ', DEFAULT_GAME: '', LOG_LEVEL: 'WARN' })).toMatchObject({
    token: undefined,
    defaultGame: 2,
    logLevel: 'warn',
  });
});

it('holds a dialogue in batch, and ends quietly when the reader leaves', { tags: 'long' }, async () => {
  const child = start(['batch']);
  const errors = text(child.stderr);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const [command, ok] of Object.entries({ help: true, nothing: false })) {
    child.stdin.write(`{"command":"${command}"}\n`);
    expect(JSON.parse((await answers.next()).value).ok).toBe(ok);
  }
  child.stdout.destroy();
  child.stdin.write('{"command":"help"}\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(await errors).toBe('');
});
