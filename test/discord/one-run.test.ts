import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { spire2 } from '../../src/games/spire2/index.ts';
import { spire1Save } from '../support/spire1-save.ts';
import { leftmostWalk, spire2History, spire2Setup } from '../support/spire2-save.ts';
import type { Posted } from './stand-in/exchange.ts';
import { Player } from './stand-in/player.ts';
import { Table } from './stand-in/table.ts';

let table: Table;
let ann: Player;
let bob: Player;

beforeAll(async () => {
  const run = (job: Parameters<typeof execute>[1]) => execute(COMMANDS, { ...job, pictures: false });
  table = await Table.lay(COMMANDS, { run, close: async () => {} });
  await table.start();
});
beforeEach(() => {
  [ann, bob] = [new Player(table.discord), new Player(table.discord)];
});
afterEach(() => expect(table.discord.faults.splice(0)).toEqual([]));
afterAll(() => table.clear());

const say = async (player: Player, ...asked: Parameters<Player['slash']>) => (await player.slash(...asked)).message;
const runOf = (player: Player) => table.store.profileOf(player.id, false).remembered?.run;
const menuOf = (message: Posted) => message.controls.find(({ options }) => options)!.options!;

/** Follows the route, by its menu alone, to the next room of this kind. */
async function walkTo(kind: RegExp): Promise<Posted> {
  let message = await say(ann, 'route');
  expect(message.text).toMatch(/From your run: seed.*HP/);
  for (;;) {
    const ahead = menuOf(message).filter((entry) => JSON.stringify(entry).includes('on the route'));
    const goal = ahead.find(({ label }) => kind.test(label!));
    const chosen = await ann.choose(message, menuOf(message).indexOf(goal ?? ahead.at(-1)!));
    message = (await ann.submit(chosen, {})).message;
    if (goal) return message;
  }
}

// Ascension 10 of Spire 1 starts at 90% of 80 HP, and ascension 5 of Spire 2 at 80%. Both add Ascender's Bane.
it.each([
  { game: '1', ascension: 10, hp: 72, gift: 0, foe: 'Jaw Worm' },
  { game: '2', ascension: 5, hp: 64, gift: 2, foe: 'Nibbit' },
])(
  'follows an act of Spire $game on nothing but hands, enemies and new cards',
  { tags: 'long' },
  async ({ game, ascension, hp, gift, foe }) => {
    const neow = await say(ann, 'neow', { game, seed: 'WHALE', character: 'ironclad', ascension });
    // Each of these gifts adds one card.
    const { message: taken } = await ann.choose(neow, gift);
    expect([taken.private, taken.id === neow.id]).toEqual([true, false]);
    expect(taken.text).toMatch(new RegExp(`${hp}/80 HP.*12 cards.*Ascender's Bane`, 's'));

    for (const [won, card] of ['Anger', 'Inflame', 'Shrug It Off'].entries()) {
      await walkTo(/fight|elite/);
      const turn = await say(ann, 'turn', { hand: 'Strike', enemies: `${foe} 5 hp, thorns 16, attack 11` });
      expect((await ann.more(turn)).text).toContain(`${hp - 10 * won}/80`);
      expect(turn.text).toMatch(/From your run: .*HP.*deck/);
      // The thorns take 16, and Burning Blood gives back 6.
      await ann.press(turn, `carry ${hp - 10 * (won + 1)} HP`);
      await say(ann, 'run', { add: card });
      if (won === 1) await table.start();
    }

    const fire = await walkTo(/rest/);
    // A rest heals 30% of 80.
    await ann.press(fire, `I rested: ${hp - 30} → ${hp - 6} HP`);
    const { text } = await say(ann, 'run');
    expect(text).toMatch(new RegExp(`Ironclad, ascension ${ascension}, floor \\d+, Spire ${game}, seed WHALE`));
    expect(text).toMatch(new RegExp(`${hp - 6}/80 HP.*15 cards.*Anger, Inflame, Shrug It Off`, 's'));
    if (game === '2') return;
    const fight = await say(ann, 'fight', { encounter: 'Cultist', tries: 1, method: 'greedy' });
    expect(fight.text).toMatch(new RegExp(`${hp - 6}/80.*From your run`, 's'));
    expect((await ann.more(fight)).text).toContain('Shrug It Off');
  },
  60_000,
);

describe('with a run from a save', () => {
  const LETHAL = { hand: 'Strike', enemies: 'Jaw Worm 5 hp, attack 11' };
  beforeEach(() => ann.slash('run', { file: table.discord.host('IRONCLAD.autosave', spire1Save()) }));

  it.each([
    ['another character', 'turn', { hand: 'Neutralize, Survivor', enemies: 'Jaw Worm 5 hp', hp: '9' }],
    ['another game', 'turn', { hand: 'Strike', enemies: 'Nibbit 5 hp', hp: '9' }],
    ['another seed', 'route', { seed: 'WHALE', game: '1', hp: '9' }],
    ["another seed's Neow", 'neow', { seed: 'WHALE', game: '1' }],
    ["another character's deck", 'fight', { encounter: 'Cultist', deck: 'Neutralize, Survivor', tries: 1, hp: '9' }],
    ['a question that leaves it out', 'turn', { ...LETHAL, state: 'run:false', hp: '9' }],
  ])('neither uses nor changes it for %s', async (_, command, options) => {
    const before = runOf(ann);
    const message = await say(ann, command, options);
    expect(message.private).toBe(false);
    expect(message.text).not.toMatch(/From your run|\/75|AGCK93XT/);
    expect(runOf(ann)).toEqual(before);
  });

  it('neither uses nor changes it for a history, even of its own seed', async () => {
    const { name, text } = spire2History([leftmostWalk(spire2.actMap(spire2Setup(), 1), 4)]);
    await ann.slash('run', { game: '2', seed: spire2Setup().seed, hp: '33/77' });
    const before = runOf(ann);
    for (const command of ['route', 'neow']) {
      const message = await say(ann, command, { file: table.discord.host(name, text) });
      expect(message.private).toBe(false);
      expect(message.text).not.toMatch(/From your run:|33\/77/);
    }
    expect(runOf(ann)).toEqual(before);
  });

  it("lets a guest's press or another's message touch nobody's run", async () => {
    await bob.slash('run', { game: '1', character: 'ironclad', hp: '11/44' });
    const turn = await say(ann, 'turn', LETHAL);
    const route = await say(ann, 'route');
    const before = [runOf(ann), runOf(bob)];
    expect((await bob.press(turn, 'Won')).message.text).toContain('changed neither theirs nor yours');
    expect((await bob.press(turn, 'Safe')).message.text).toContain('68/75');
    expect((await bob.submit(await bob.choose(route, 0), { hp: '20' })).message.text).toContain('20/75');
    const { messageCommand } = COMMANDS.find(({ name }) => name === 'turn')!;
    const said = { content: 'hand: Strike\nenemies: Jaw Worm 5 hp\nhp: 7', author: { id: ann.id } };
    expect((await bob.pickMessage(messageCommand!, said)).message.text).not.toMatch(/From your run|\/44|\/75/);
    expect([runOf(ann), runOf(bob)]).toEqual(before);
  });

  it('refuses an old button once another run has begun', async () => {
    const turn = await say(ann, 'turn', LETHAL);
    await ann.slash('run', { game: '1', character: 'ironclad', seed: 'WHALE' });
    expect((await ann.press(turn, 'Won')).message.text).toContain('changed nothing');
    expect(runOf(ann)?.hp).toBeUndefined();
  });

  it('carries a card that grew, and a counter, once however often the button is pressed', async () => {
    await ann.slash('run', { add: 'Ritual Dagger, Pen Nib 3' });
    const turn = await say(ann, 'turn', { ...LETHAL, hand: 'Ritual Dagger' });
    await ann.press(turn, 'Won');
    const { text } = (await ann.press(turn, 'Won')).message;
    expect(text).toMatch(/74\/75 HP.*11 cards.*Ritual Dagger \\?\(damage 18\).*Pen Nib 4/s);
  });

  it('undoes by its button what another command changed', async () => {
    await ann.slash('turn', { ...LETHAL, hp: '9' });
    expect(runOf(ann)?.hp).toBe(9);
    await ann.press(await say(ann, 'run'), 'Undo');
    expect(runOf(ann)?.hp).toBe(68);
  });

  it('changes it through its forms', async () => {
    const shown = await say(ann, 'run');
    const { message } = await ann.submit(await ann.press(shown, 'Change'), { add: 'Anger', gold: '5' });
    await ann.submit(await ann.press(message, 'Edit the lists'), { potions: 'Fire Potion' });
    expect(runOf(ann)).toMatchObject({ gold: 5, deck: { length: 11 }, potions: ['Fire Potion'], seed: 'AGCK93XT' });
  });

  it('exports it, and deletes it with the profile', async () => {
    const { files } = await say(ann, 'profile', { action: 'export' });
    expect(JSON.parse(files[0]!.bytes.toString())).toMatchObject({ remembered: { run: runOf(ann) } });
    await ann.slash('profile', { action: 'delete' });
    expect([runOf(ann), table.store.earlierRunsOf(ann.id)]).toEqual([undefined, []]);
  });

  it('forgets its seed with its end', async () => {
    await ann.slash('route');
    await ann.slash('run', { action: 'end' });
    expect((await say(ann, 'route', { hp: '30' })).text).toContain('Give me a seed');
  });

  it('asks before it uses a stale one', async () => {
    table.daysLater += 0.51;
    const turn = await say(ann, 'turn', LETHAL);
    expect(turn.text).not.toContain('68/75');
    expect((await say(ann, 'route', { hp: '9' })).text).toContain('Are you still on');
    expect(table.store.profileOf(ann.id, false).remembered).toMatchObject({ stale: true, run: { hp: 68 } });
    expect((await ann.press(turn, 'I am still on that run')).message.text).toContain('68/75');
    expect((await say(ann, 'turn', LETHAL)).text).toContain('68/75');
  });
});
