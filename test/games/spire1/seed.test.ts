import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseSeed, seedNumber, seedText } from '../../../src/games/spire1/seed.ts';
import { InputError } from '../../../src/input/error.ts';

describe('Spire 1 seeds', () => {
  it.each([
    ['TEST', 1218623n],
    ['CODEX03', 22079335078n],
    [' c0dex03\u00a0', 22079335078n],
    ['`AGCK93XT`', 673465884448n],
    ['2QIJMIKEYSYQ8', -(2n ** 63n)],
    ['5G24A25UXKXFF', -1n],
    ['5G24A25UXKXFG', 0n],
    ['11', 36n],
    ['#11', 11n],
    ['-1', -1n],
  ])('reads %s as %s', (typed, number) => {
    expect(seedNumber(parseSeed(typed))).toBe(number);
  });

  it('shows a seed number as the game does', () => {
    expect(parseSeed('#-4611686018427387001')).toBe('43ABYSVMFPGB5');
  });

  it.each(['', '#', '#1.5', '#99999999999999999999', 'AB-CD', 'straße', 'A'.repeat(41)])('refuses "%s"', (typed) => {
    expect(() => parseSeed(typed)).toThrow(InputError);
  });

  it('asks for # before a long number', () => {
    expect(() => parseSeed('3617430703021018420')).toThrow('#3617430703021018420');
  });

  it('turns every number into text and back', () => {
    const seeds = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);
    fc.assert(fc.property(seeds, (seed) => seedNumber(parseSeed(seedText(seed))) === seed));
  });
});
