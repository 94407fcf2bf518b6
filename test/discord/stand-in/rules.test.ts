import { describe, expect, it, vi } from 'vitest';
import { hasRecordings } from '../../support/recordings.ts';
import { Exchange } from './exchange.ts';
import { definitionFaults, loadSchemaCheck } from './rules.ts';
import type { Body } from './wire.ts';

const fine = { content: 'x', allowed_mentions: { parse: [] } };
const row = (custom_id: string) => ({ type: 1, components: [{ type: 2, label: 'x', custom_id }] });
const command = () => new Exchange(2, '1', 0);

it.each<[string, Body]>([
  ['content', { content: 'x'.repeat(2001) }],
  ['empty', { content: '' }],
  ['mentions', { allowed_mentions: undefined }],
  ['rows', { components: [...'abcdef'].map(row) }],
  ['custom_ids repeat', { components: [...'aa'].map(row) }],
  ['all embed text', { embeds: Array(2).fill({ description: 'x'.repeat(4000) }) }],
])('the stand-in refuses a message for: %s', (fault, body) => {
  expect(() => command().callback(4, { ...fine, ...body }, [])).toThrow(fault);
});

it('the stand-in takes one first response, within 3 s, of a type that fits', () => {
  const answered = command();
  answered.callback(4, fine, []);
  expect(() => answered.callback(4, fine, [])).toThrow('second first response');
  expect(() => command().callback(7, fine, [])).toThrow('cannot answer');
  const late = command();
  vi.spyOn(performance, 'now').mockReturnValueOnce(performance.now() + 3001);
  expect(() => late.callback(4, fine, [])).toThrow('after 3 s');
  vi.restoreAllMocks();
});

it('the stand-in refuses a slash command with capitals', () => {
  expect(definitionFaults({ type: 1, name: 'Route X', description: 'x' })).toEqual(['Route X is not a name']);
});

describe.skipIf(!hasRecordings)("Discord's OpenAPI description", () => {
  it('passes a sound body and refuses an unsound one', () => {
    expect(loadSchemaCheck()('edit', fine)).toEqual([]);
    expect(loadSchemaCheck()('edit', { components: [{ type: 1, components: [{ type: 2 }] }] })).toHaveLength(1);
  });
});
