import { expect, it } from 'vitest';
import { namedStream, parseSeed, Stream } from '../../../src/games/spire2/streams.ts';
import { releaseOf } from '../../../src/games/spire2/versions.ts';
import { InputError } from '../../../src/input/error.ts';

it.each([
  ['v0.107.0', '2W2FNAHA60', 'NEOW', 1, 0.40130657488541055],
  ['v0.107.1', 'J49BM062U8', 'NEOW', 0, 0.2958645367077043],
  ['v0.107.1', 'AAB', 'act_1_map', 0, 0.838678435647368],
  ['v0.111.0', 'C3CZT7HT5S9F', 'NEOW', 0, 0.15208009526348965],
  ['v0.114.0', 'GTNHQR7A63QT', 'NEOW', 0, 0.8206590131504827],
])('first draw in %s of seed %s, stream %s', (version, seed, name, offset, draw) => {
  expect(namedStream(releaseOf(version).randomness, seed, name, offset).draw()).toBe(draw);
});

it.each([
  ['v0.111.1', '7831542096'],
  ['v0.113.0', '5176840392'],
])('shuffles as %s does', (version, order) => {
  expect(new Stream(releaseOf(version).randomness, 0n).shuffle([...'0123456789']).join('')).toBe(order);
});

it('reads a typed seed as the game does', () => {
  expect(parseSeed('\u00a0 oil spill\n')).toBe('01L SP1LL');
  for (const typed of [' ', 'A\nB', 'A'.repeat(101)]) expect(() => parseSeed(typed)).toThrow(InputError);
});
