import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { execute } from '../../src/command-kit/execute.ts';
import type { FollowUp } from '../../src/command-kit/reply.ts';
import { ask } from '../support/ask.ts';
import { checkedGlance } from '../support/glance.ts';
import { PNG, plainReply } from './echo.ts';
import { Player } from './stand-in/player.ts';
import { Table } from './stand-in/table.ts';

const call = { command: 'echo', options: {} };
const buttons = (...labels: string[]): FollowUp[] => labels.map((label) => ({ kind: 'button', label, call }));

it('fits any reply in 700 characters, five buttons and a menu, and counts the warnings that it hides', () => {
  const piece = fc.constantFrom('`', '*', '\\', '@everyone', '🔥', ' ', 'word');
  const repeats = fc.constantFrom(1, 1, 1, 8, 60);
  const line = fc.tuple(fc.array(piece), repeats).map(([pieces, times]) => `A${pieces.join('').repeat(times)}`);
  const lines = fc.array(line, { maxLength: 6 });
  const section = fc.record({ title: line, lines, aligned: fc.boolean(), pinned: fc.boolean() });
  const menu: FollowUp = { kind: 'menu', label: 'Menu', call, entries: [{ label: 'One', options: {} }] };
  const followUps = fc.array(fc.boolean()).map((kinds) => kinds.flatMap((isMenu) => (isMenu ? menu : buttons('B'))));
  const pictures = fc.constantFrom([], [{ name: 'a.png', alt: 'A', png: PNG }]);
  const sections = fc.array(section, { maxLength: 4 });
  const parts = fc.record({ headline: line, warnings: lines, sections, notes: lines, followUps, pictures });
  fc.assert(fc.property(parts, (reply) => void checkedGlance(plainReply(reply))));
});

it('shows what was read, the warnings, the reason and what was assumed', () => {
  const reply = plainReply({
    warnings: ['Careful'],
    sections: [{ lines: ['Read: 5 HP'], pinned: true }, { lines: ['Because'] }, { lines: ['Besides'] }],
    notes: ['x'.repeat(235), 'Spire 2 (assumed)'],
  });
  expect(checkedGlance(reply)).toMatchObject({
    content: '**Head**\n⚠ Careful\n\nRead: 5 HP\n\nBecause\n\n-# Spire 2 (assumed)',
    labels: ['More'],
  });
});

it('has no More where nothing is left out, and keeps a pinned button in sight', () => {
  const five = buttons('a', 'b', 'c', 'd', 'e');
  const edit: FollowUp = { kind: 'button', label: 'Edit', call, pinned: true };
  expect(checkedGlance(plainReply({ followUps: five })).labels).toEqual(['a', 'b', 'c', 'd', 'e']);
  expect(checkedGlance(plainReply({ followUps: [...five, edit] })).labels).toEqual(['a', 'b', 'c', 'Edit', 'More']);
});

it('does not pass off the first of several maps or monsters as the only one', async () => {
  const shown = async (line: string) => checkedGlance((await ask(line)).reply!).content;
  expect(await shown('/route seed:WHALE show:others')).toMatch(/Open the menu.*M fight/s);
  expect(await shown('/fight encounter:act 1 elites game:1 show:enemy')).toMatch(/Nob: .*❗.*Lagavulin: .*Sentry/s);
});

describe('in Discord', () => {
  let table: Table;
  const runOf = ({ id }: Player) => table.store.profileOf(id, false).remembered?.run;

  beforeAll(async () => {
    table = await Table.lay(COMMANDS, { run: (job) => execute(COMMANDS, job), close: async () => {} });
    await table.start();
  });
  afterEach(() => expect(table.discord.faults.splice(0)).toEqual([]));
  afterAll(() => table.clear());

  it("opens the rest in private, and gives a guest no more right to it than to the reply's own buttons", async () => {
    const [ann, bob] = [new Player(table.discord), new Player(table.discord)];
    const { message } = await ann.enter('/route seed:WHALE game:1');
    await table.start();
    const more = await ann.more(message);
    expect([message.text.includes('Alternative 1'), more.text.includes('Alternative 1')]).toEqual([false, true]);
    expect([message.private, more.private]).toEqual([false, true]);
    expect((await ann.press(more, 'Fewest elites')).message.private).toBe(false);
    expect((await bob.press(await bob.more(message), 'Fewest elites')).message.private).toBe(true);
    expect(runOf(bob)).toBeUndefined();
  });

  it('marks a picture with spoilers as one', async () => {
    const ann = new Player(table.discord);
    const pictureOf = async (line: string) => (await ann.enter(line)).message.files[0]!.name;
    expect(await pictureOf('/route seed:WHALE game:1 spoilers:true')).toBe('SPOILER_route.png');
    expect(await pictureOf('/route seed:WHALE game:1')).toBe('route.png');
  });

  it('lists the commands as links, and runs an example without remembering it', async () => {
    const ann = new Player(table.discord);
    const { message } = await ann.enter('/help');
    const linked = message.text.match(/(?<=^<\/)\w+(?=:\d+> )/gm);
    expect(linked).toEqual(COMMANDS.map(({ name }) => name).filter((name) => name !== 'help'));
    expect(message.text.length).toBeLessThanOrEqual(700);
    expect(message.text).toContain('/help command:privacy');
    for (const name of ['route', 'pick', 'neow', 'turn']) {
      expect((await ann.press(message, `Try /${name}`)).message.text).toMatch(/^\*\*(Go|Take|Play) /);
    }
    expect(table.store.profileOf(ann.id, false).recent).toEqual({});
    expect(runOf(ann)).toBeUndefined();
    expect((await ann.choose(message, 0)).message.text).toContain('\n/coach text:');
  });
});
