import { expect, it } from 'vitest';
import { spire2 } from '../../../src/games/spire2/index.ts';
import { spire2Setup } from '../../support/spire2-save.ts';

it.each([
  ['0.107.0', 'v0.107.0'],
  [' V0.111.1 ', 'v0.111.1'],
  ['0.111', 'v0.111.1'],
  ['106', 'v0.106.0'],
  ['v0.103.2 (2026.04.16)', 'v0.103.2'],
  ['Stable', 'v0.111.1'],
  ['beta', 'v0.114.0'],
  ['0.100.0', 'v0.100.0'],
])('reads %j as %s', (typed, version) => expect(spire2.parseVersion(typed)).toBe(version));

it.each(['v0.112', 'v0.112.0', 'v0.114.1', 'v0.115.0', 'v0.97.0', '1.0', 'soon'])('refuses %s by name', (typed) => {
  expect(() => spire2.parseVersion(typed)).toThrow(new RegExp(`"${typed}".*v0.98.0 to v0.114.0`));
});

it('asks which v0.107, since the generator changed within it', () => {
  expect(() => spire2.parseVersion('0.107')).toThrow('v0.107.0 and v0.107.1');
});

it('refuses the maps of v0.100.0, and gives v0.104 those of v0.103', () => {
  const map = (version: string) => spire2.actMap(spire2Setup({ version }), 1);
  expect(() => map('v0.100.0')).toThrow('v0.100.0');
  expect(map('v0.104.0').rooms.map((room) => room.id + room.kind)).toEqual(
    map('v0.103.2').rooms.map((room) => room.id + room.kind),
  );
});

it('lists the stable release, then one version for each other map era', () => {
  expect(spire2.mapVersions).toEqual([
    'v0.111.1',
    'v0.114.0',
    'v0.107.1',
    'v0.107.0',
    'v0.101.0',
    'v0.99.1',
    'v0.98.3',
  ]);
});
