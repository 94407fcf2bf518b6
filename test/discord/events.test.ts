import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { echo, echoRunner } from './echo.ts';
import { Player } from './stand-in/player.ts';
import { Table } from './stand-in/table.ts';

let table: Table;
let ann: Player;

beforeAll(async () => {
  table = await Table.lay([echo], echoRunner);
  await table.start();
  ann = new Player(table.discord);
});
afterEach(() => expect(table.discord.faults.splice(0)).toEqual([]));
afterAll(() => table.clear());

const HI = '**Head**\n\ntext=hi';
const poll = {
  question: { text: 'Left or right?' },
  answers: [{ answer_id: 1, poll_media: { text: 'Left' } }],
  expiry: null,
  allow_multiselect: false,
  layout_type: 1,
};
const display = (content: string) => ({ type: 10, content });

describe.each([false, true])('a picked message (forwarded: %s)', (forwarded) => {
  it.each([
    ['a poll', { poll }],
    ['a sticker', { sticker_items: [{ id: '1', name: 'Wave', format_type: 1 }] }],
    ['a mention and an emoji', { content: '<@100000000000000009> 👍' }],
    ['an empty code block', { content: '```\n```' }],
    ['a link', { content: 'https://example.com', embeds: [{ type: 'link', title: 'Example' }] }],
  ])('says that %s is nothing to read', async (_, said) => {
    const { message } = await ann.pickMessage('Echo this', said, forwarded);
    expect(message).toMatchObject({ private: true, text: expect.stringContaining('no text or file') });
  });

  it.each([
    ['beside a poll', { content: 'hi', poll }, 'hi'],
    [
      'of an embed',
      { embeds: [{ title: 'a', description: 'b', fields: [{ name: 'Hand', value: 'c' }] }] },
      'a\nb\nHand: c',
    ],
    [
      'of Components V2',
      { components: [{ type: 17, components: [display('a'), { type: 9, components: [display('b')] }] }] },
      'a\nb',
    ],
    ['beside parts of unknown kinds', { content: 'hi', components: [{ type: 99 }], embeds: [{ fields: 3 }] }, 'hi'],
  ])('gives the text %s', async (_, said, text) => {
    expect((await ann.pickMessage('Echo this', said, forwarded)).message.text).toBe(`**Head**\n\ntext=${text}`);
  });
});

it('holds a conversation in a DM', async () => {
  const bob = new Player(table.discord);
  bob.inDm = true;
  const { message } = await bob.pickMessage('Echo this', { content: 'hi', poll });
  expect(message.text).toBe(HI);
  expect((await bob.submit(await bob.choose(message, 0), { count: '2' })).message).toBe(message);
});

it('tells the player and the log of an interaction that discord.js cannot build', async () => {
  const bob = new Player(table.discord);
  bob.damage = (payload) => ({ ...payload, entitlements: null });
  const { message } = await bob.slash('echo', { text: 'hi' });
  expect(message).toMatchObject({ private: true, text: expect.stringContaining("couldn't read") });
  expect(table.logged).toContain('An event from Discord could not be read');
});

/** Every place in `value` that holds something, as its holder and key. */
function placesIn(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value as Record<string, unknown>, key], ...placesIn(inner)]);
}

// A throw that escapes the bot is an unhandled error, which fails the run.
it('outlives any damaged payload', { tags: 'long', timeout: 30_000 }, async () => {
  const { message } = await ann.slash('echo', { text: 'hi' });
  const opened = await ann.press(message, 'Edit');
  const file = table.discord.host('a.txt', 'a');
  const said = { content: 'hi', poll, attachments: [file], embeds: [{ title: 'a' }], components: [display('a')] };
  const acts = fc.constantFrom<(player: Player) => unknown>(
    (player) => player.slash('echo', { text: 'hi', count: 2, file }),
    (player) => player.type('echo', { name: 'Si' }),
    (player) => player.pickMessage('Echo this', said),
    (player) => player.pickMessage('Echo this', said, true),
    (player) => player.press(message, 'Blue'),
    (player) => player.choose(message, 0),
    (player) => player.submit(opened, { text: 'hi', file }),
  );
  const junk = fc.constantFrom<unknown>(undefined, null, '', 'x', -1, 99, true, [], [null], {});
  const harms = fc.array(fc.tuple(fc.noBias(fc.nat()), junk), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(acts, harms), { minLength: 10, maxLength: 10 }), async (events) => {
      for (const [act, changes] of events) {
        const player = new Player(table.discord);
        player.damage = (payload) => {
          const copy = structuredClone(payload);
          const places = placesIn(copy);
          for (const [at, value] of changes) {
            const [holder, key] = places[at % places.length]!;
            holder[key] = value;
          }
          return copy;
        };
        act(player);
      }
      expect((await ann.slash('echo', { text: 'hi' })).message.text).toBe(HI);
    }),
    { seed: 13, numRuns: 20 },
  );
  await vi.waitFor(() => expect(table.logged.split('could not be read').length).toBeGreaterThan(10));
  await table.stop();
  // An interaction whose type was changed gets a response that suits the new type.
  table.discord.faults.length = 0;
});
