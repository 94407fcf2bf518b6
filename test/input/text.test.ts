import { expect, it } from 'vitest';
import { makeInputFile } from '../../src/input/file.ts';
import { cleanText, fenced, quote, unfence } from '../../src/input/text.ts';

it('undoes what phones and editors do, and keeps the columns', () => {
  expect(cleanText('\ufeff\u00a0 Neow’s\u200b ×２\r\nb\rc')).toBe("  Neow's x2\nb\nc");
  expect(makeInputFile('a', Buffer.from('\ufeffé')).text).toBe('é');
});

it.each([
  ['look:\n```text\n  M\n```\nthanks', '  M\n'],
  ['```\n  M', '  M'],
  ['`M ? E`', 'M ? E'],
  [' M ? E', ' M ? E'],
])('finds what is fenced in %j', (text, inside) => {
  expect(fenced(text)).toBe(inside);
});

it('keeps the text round a fence', () => {
  expect(unfence('look:```text\n  M```I have 5 hp')).toBe('look:\n  M\nI have 5 hp');
  expect(unfence('```\n  M\n```\n')).toBe('  M\n');
});

it('quotes a word on one short line', () => {
  expect(quote('a\n\u001b b')).toBe('"a b"');
  expect(quote('x'.repeat(500))).toBe(`"${'x'.repeat(39)}…"`);
});

it('does not cut an emoji in half', () => {
  expect(quote('🔥'.repeat(50))).toBe(`"${'🔥'.repeat(39)}…"`);
});
