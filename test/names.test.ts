import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';

const SOURCES = ['src', 'commands']
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.ts'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

const declared = (pattern: RegExp) =>
  SOURCES.flatMap(({ path, text }) => [...text.matchAll(pattern)].map(([, name]) => ({ name, path })));

it('declares each exported type name once', () => {
  const types = declared(/^export (?:abstract )?(?:type|interface|class|enum) (\w+)/gm);
  const names = types.map(({ name }) => name);
  expect(names).toContain('Fight');
  expect(types.filter(({ name }) => names.indexOf(name) !== names.lastIndexOf(name))).toEqual([]);
});

it('names limits MOST_, and keeps MAX_ for max HP', () => {
  const constants = declared(/\bconst (MAX_\w+)/g);
  expect(constants).toEqual([{ name: 'MAX_HP_WORTH', path: join('src', 'combat', 'prices.ts') }]);
});
