import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { expect, it } from 'vitest';

/** A layer imports only from those after it. What is in none of them is the edge, which may import any. */
const LAYERS = [
  'replies',
  'command-kit',
  'render',
  'coach',
  'screen',
  'seeds',
  'route',
  'pick',
  'neow',
  'turn',
  'fight',
  'forecast',
  'solver/learned',
  'solver',
  'run',
  'games',
  'map',
  'graph',
  'network',
  'combat',
  'random',
  'maths',
  'input',
];
/** Above it, layers may also import the edge. */
const FIRST_STRICT = LAYERS.indexOf('render');
const ENTRY_POINTS = ['src/main.ts', 'src/worker.ts'];

const SOURCES = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => `src/${name.replaceAll(sep, '/')}`);

const IMPORTS = SOURCES.flatMap((from) =>
  [...readFileSync(from, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(([, path]) => ({
    from,
    to: posix.join(posix.dirname(from), path!),
  })),
);

const depthOf = (path: string) => LAYERS.findIndex((layer) => path.startsWith(`src/${layer}/`));
const gameOf = (path: string) => /^src\/games\/(spire\d)\//.exec(path)?.[1];

it('lists only layers that exist', () => {
  expect(LAYERS.filter((_, depth) => !IMPORTS.some(({ to }) => depthOf(to) === depth))).toEqual([]);
});

it('imports only downwards', () => {
  const upwards = IMPORTS.filter(({ from, to }) => depthOf(to) < depthOf(from));
  expect(upwards.filter(({ from, to }) => depthOf(from) >= FIRST_STRICT || depthOf(to) >= 0)).toEqual([]);
});

it('imports commands/ at the entry points alone', () => {
  expect(IMPORTS.filter(({ from, to }) => to.startsWith('commands/') && !ENTRY_POINTS.includes(from))).toEqual([]);
});

it('reaches a game only through the indexes of games/', () => {
  const entering = IMPORTS.filter(({ from, to }) => gameOf(to) && gameOf(to) !== gameOf(from));
  expect(entering.filter(({ from }) => posix.dirname(from) !== 'src/games')).toEqual([]);
});
