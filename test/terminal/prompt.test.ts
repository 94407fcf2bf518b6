import { PassThrough, Writable } from 'node:stream';
import { expect, it } from 'vitest';
import { PictureFolder } from '../../src/terminal/pictures.ts';
import { runPrompt } from '../../src/terminal/prompt.ts';
import { echo, echoRunner } from '../command-kit/echo.ts';
import { scratchFolder } from './scratch.ts';

/** Enters each text when it is asked for, and returns the screen. */
async function converse(...entries: string[]): Promise<string> {
  const input = new PassThrough();
  let screen = '';
  const output = new Writable({
    write(chunk, _encoding, done) {
      screen += chunk;
      if (/[>:] $/.test(screen))
        setImmediate(() => (entries.length ? input.write(`${entries.shift()}\n`) : input.end()));
      done();
    },
  });
  const folder = new PictureFolder(scratchFolder(), output);
  await runPrompt({ input, output, commands: [echo], runner: echoRunner, folder, defaultGame: 2, followUps: [] });
  return screen;
}

it('offers follow-ups by number, through a menu and a form', async () => {
  const screen = await converse('/echo seed:WHALE', '7', '1', '1', '', 'Bash', 'quit', '/echo seed:LATE');
  expect(screen).toContain('1. Another act');
  expect(screen).toContain('There is no choice "7"');
  expect(screen).toContain('Got {"seed":"WHALE","act":3,"deck":"Bash"}\n\nPicture: echo-2.png');
  expect(screen).not.toContain('LATE');
});

it.each(['/echo ', ''])('takes a drawing pasted after %j as one entry', async (before) => {
  expect(await converse(`${before}  M\r\n / \\\r\nE   R`)).toContain(JSON.stringify({ map: '  M\n / \\\nE   R' }));
});

it('runs pasted commands one by one', async () => {
  expect(await converse('/echo act:1\n/echo act:2')).toMatch(/"act":1.*"act":2/s);
});
