import fc from 'fast-check';
import { expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { complete } from '../../src/terminal/complete.ts';
import { parseArguments, parseLine } from '../../src/terminal/parse-call.ts';
import { echo } from '../command-kit/echo.ts';

function optionsOf(typed: string | string[]) {
  return (typeof typed === 'string' ? parseLine([echo], typed) : parseArguments([echo], typed)).options;
}

it.each<[string | string[], object]>([
  ['/echo WHALE act: 2', { map: 'WHALE', act: '2' }],
  ['ECHO Deck:Bash, hermit:Snapshot', { deck: 'Bash, hermit:Snapshot' }],
  ['/echo   M\n  |\n  E act:1', { map: '  M\n  |\n  E', act: '1' }],
  [['/echo seed:WHALE act:1'], { seed: 'WHALE', act: '1' }],
  [['echo', 'A', '--', 'B', 'deck:', 'Bash,', 'Body', 'Slam'], { map: 'A -- B', deck: 'Bash, Body Slam' }],
  [['echo', 'file:my act:1.save'], { file: 'my act:1.save' }],
])('reads %j', (typed, options) => {
  expect(optionsOf(typed)).toEqual(options);
});

it.each<[string | string[], string]>([
  ['/echo seed:WHALE stlye:safe', 'Did you mean style?'],
  [['echo', 'sede:WHALE'], 'Did you mean seed?'],
  [['echo', 'act:1', 'act:2'], 'given twice'],
  ['/echo WHALE map:M', '"WHALE" is for'],
])('refuses %j', (typed, message) => {
  expect(() => optionsOf(typed)).toThrow(message);
});

it.each(COMMANDS)('reads every option of /$name, from a shell as from a line', ({ name, options }) => {
  const expected = Object.fromEntries(Object.keys(options).map((option) => [option, 'a b']));
  const line = [name, ...Object.keys(options).map((option) => `${option}:a b`)].join(' ');
  expect(parseArguments(COMMANDS, line.split(' ')).options).toEqual(expected);
  expect(parseLine(COMMANDS, line).options).toEqual(expected);
});

it('keeps any quoted value whole', () => {
  fc.assert(fc.property(fc.string(), (seed) => optionsOf(['echo', `seed:${seed}`]).seed === seed));
});

it.each([
  ['/e', ['/echo ']],
  ['echo seed:A s', ['style:']],
  ['/echo m', ['map:']],
  ['/echo style:', ['safe', 'elites']],
  ['/echo act:1 style:e', ['elites']],
  ['/echo deck:body s', ['body slam']],
  ['/nothing s', []],
])('completes %j', (line, candidates) => {
  expect(complete([echo], line)[0]).toEqual(candidates);
});
