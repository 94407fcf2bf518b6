import { describe, expect, it } from 'vitest';
import { makeInputFile } from '../../src/input/file.ts';
import { ask } from '../support/ask.ts';
import { SAMPLES, type Sample, WISH } from '../support/samples.ts';

const HABITS: Record<string, (text: string, sample: Sample) => string> = {
  'a byte-order mark': (text) => `\ufeff${text}`,
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'upper case': (text, { exact }) => (exact ? text : text.toUpperCase()),
  'lower case': (text, { exact }) => (exact ? text : text.toLowerCase()),
  tabs: (text, { exact, name }) => (name === 'a drawing' ? text : text.replace(exact ? /^ +/gm : / /g, '\t')),
  'non-breaking spaces': (text, { exact }) => text.replace(exact ? /^ +/gm : / /g, '\u00a0'),
  'blank rows': (text) => `\n\n${text.replaceAll('\n', '\n\n')}\n \n`,
  'a title line': (text) => `My run on Tuesday\n${text}`,
  'a short title with a colon': (text) => `Help please:\n${text}`,
  'a comment above JSON': (text) => (text.startsWith('{') ? `// exported 2026-01-01\n${text}` : text),
  'a code fence': (text) => `\`\`\`text\n${text}\n\`\`\``,
};

async function dataOf({ command, option, options }: Sample, text: string, how: 'file' | 'paste') {
  const call = { command, options: { ...options, ...(how === 'paste' && { [option!]: text }) } };
  const file = how === 'file' ? makeInputFile('renamed (1).txt', Buffer.from(text)) : undefined;
  const { error, data } = await ask(call, { file });
  return error ?? { ...data, seconds: 0 };
}

describe.each([...SAMPLES, WISH])('$name', (sample) => {
  const ways = [...(sample === WISH ? [] : ['file' as const]), ...(sample.option ? ['paste' as const] : [])];
  const habits = Object.keys(HABITS).filter((habit) => sample !== WISH || !habit.includes('title'));
  it.each(habits)('reads the same with %s', { tags: 'long' }, async (habit) => {
    const clean = await dataOf(sample, sample.text, ways[0]!);
    expect(clean).toBeTypeOf('object');
    for (const how of ways) expect(await dataOf(sample, HABITS[habit]!(sample.text, sample), how), how).toEqual(clean);
  });
});

it.each(['route', 'neow', 'turn', 'fight'])('says that a file for /%s is empty', async (command) => {
  expect((await ask(`/${command}`, { file: { name: 'a.txt', text: ' \r\n' } })).error).toBe('That file is empty.');
});

it('names a title above a wish, which could as well be a mistyped condition', async () => {
  expect(await dataOf(WISH, `My run on Tuesday\n${WISH.text}`, 'paste')).toContain('"my run on tuesday"');
});

it('keeps cards in the deck when they follow the relics', async () => {
  const deck = SAMPLES.find(({ name }) => name === 'a deck')!;
  const [before, after] = ['Relics: Vajra\n60/80 hp\nStrike x5, Bash', 'Strike x5, Bash\nRelics: Vajra\n60/80 hp'];
  expect(await dataOf(deck, before, 'file')).toEqual({ ...((await dataOf(deck, after, 'file')) as object), win: 1 });
});
