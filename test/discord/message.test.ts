import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type FollowUp, type Reply, replyText } from '../../src/command-kit/reply.ts';
import { offerControls, rowsOf } from '../../src/discord/components.ts';
import { plainMarkdown } from '../../src/discord/markdown.ts';
import { type Allowance, messageOf, TEXT_ONLY } from '../../src/discord/message.ts';
import { PNG, plainReply } from './echo.ts';
import { messageFaults } from './stand-in/rules.ts';
import type { Body } from './stand-in/wire.ts';

const EVERYTHING: Allowance = { fileBytes: 1e7, embeds: true };
const show = (reply: Reply, allowance = EVERYTHING) => messageOf({ ok: true, reply }, [], allowance);
const faultsOf = (message: object) => messageFaults({ ...(message as Body), allowed_mentions: { parse: [] } }, []);

it('puts the headline first, columns in a code block and the small print last', () => {
  const reply = plainReply({
    warnings: ['Guessed'],
    sections: [
      { title: 'Route', lines: ['M > E'] },
      { lines: ['|\\ /', '``` x'], aligned: true },
    ],
    notes: ['Spire 1', 'A20'],
  });
  expect(show(reply).content).toBe(
    '**Head**\n⚠ Guessed\n\n**Route**\nM > E\n```\n|\\ /\n`\u200b`\u200b`\u200b x\n```\n\n-# Spire 1\n-# A20',
  );
});

it.each([
  ['@everyone', '@\u200beveryone'],
  ['<@1> <#2> <t:3>', '\\<@\u200b1> \\<#2> \\<t:3>'],
  ['*a* _b_ ~~c~~ ||d|| `e` \\', '\\*a\\* \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\` \\\\'],
  ['[a](https://b.example)', '\\[a\\](https:\u200b//b.example)'],
  ['discord.gg/abc', 'discord.\u200bgg/abc'],
  ['# a\n> b\n - c\n-# d\n1. e', '\\# a\n\\> b\n \\- c\n\\-# d\n1\\. e'],
  ['20.8% to win', '20.8% to win'],
  [':fire:', '\\:fire:'],
  ['hp:34/80, A @ 0,3 -> 6c', 'hp:34/80, A @ 0,3 -> 6c'],
])('shows %j as it is', (text, escaped) => {
  expect(plainMarkdown(text, 2000)).toBe(escaped);
});

describe('a long reply', () => {
  const rows = (count: number) =>
    plainReply({ sections: [{ lines: Array(count).fill('123456789'), aligned: true }], notes: ['Assumed A0'] });

  it('moves into an embed while that holds it', () => {
    const { content, embeds, files } = show(rows(300));
    expect([content, files]).toEqual(['', []]);
    expect(embeds[0]!.description.match(/123456789/g)).toHaveLength(300);
  });

  it('is then cut, keeping its small print, with the whole text in a file', () => {
    const { embeds, files } = show(rows(900));
    expect(embeds[0]!.description).toMatch(/123456789\n```\n\n-# Cut short.*in the file\.\n-# Assumed A0$/);
    expect(files).toEqual([{ name: 'answer.txt', attachment: Buffer.from(replyText(rows(900))) }]);
  });

  it('promises no file where none can be sent', () => {
    const { content, files } = show(rows(300), TEXT_ONLY);
    expect(content).toContain("can't attach the rest");
    expect(files).toEqual([]);
  });
});

it('fits any reply within the limits, with every fence closed and no mention or link', () => {
  const piece = fc.constantFrom('`', '```', '*', '\n', '\\', '@everyone', 'https://a', '🔥', ' ', 'word');
  const text = fc.tuple(fc.array(piece), fc.constantFrom(1, 1, 1, 30, 400)).map(([all, n]) => all.join('').repeat(n));
  const lines = fc.array(text, { maxLength: 4 });
  const sections = fc.array(fc.record({ title: text, lines, aligned: fc.boolean() }), { maxLength: 4 });
  const parts = fc.record({ headline: text.map((rest) => `H${rest}`), warnings: lines, sections, notes: lines });
  fc.assert(
    fc.property(parts, text, fc.constantFrom(EVERYTHING, TEXT_ONLY), (reply, alt, allowance) => {
      const message = show(plainReply({ ...reply, pictures: [{ name: 'a.png', alt, png: PNG }] }), allowance);
      expect(faultsOf(message)).toEqual([]);
      expect(message.files[0]?.description?.length ?? 0).toBeLessThanOrEqual(1024);
      const shown = message.content || message.embeds[0]!.description;
      const stretches = shown.split('```');
      expect(shown).toMatch(/^\*\*H/);
      expect(shown).not.toMatch(/\p{Surrogate}/u);
      expect(stretches.length % 2).toBe(1);
      expect(stretches.filter((_, at) => at % 2 === 0).join()).not.toMatch(/@everyone|:\/\//);
    }),
  );
});

it('fits any follow-ups within five rows', () => {
  const label = fc.string({ minLength: 1, maxLength: 200, size: 'max' });
  const call = fc.constant({ command: 'echo', options: {} });
  const entries = fc.array(fc.record({ label, options: fc.constant({}) }), { maxLength: 30, size: 'max' });
  const followUp: fc.Arbitrary<FollowUp> = fc.oneof(
    { weight: 6, arbitrary: fc.record({ kind: fc.constant('button' as const), label, call }) },
    { weight: 1, arbitrary: fc.record({ kind: fc.constant('menu' as const), label, call, entries }) },
  );
  fc.assert(
    fc.property(fc.array(followUp, { maxLength: 30, size: 'max' }), (followUps) => {
      expect(
        faultsOf({ content: 'x', components: rowsOf(offerControls(followUps, { id: 'A'.repeat(22) }, () => true)) }),
      ).toEqual([]);
    }),
    { numRuns: 30 },
  );
});
