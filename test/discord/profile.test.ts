import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { hasRecordings, readRecording } from '../support/recordings.ts';
import { route } from '../support/route-data.ts';
import { spire1Save, walkedTo } from '../support/spire1-save.ts';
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

const say = async (player: Player, ...asked: Parameters<Player['slash']>) =>
  (await player.more((await player.slash(...asked)).message)).text;
async function kept(player: Player) {
  const { message } = await player.slash('profile', { action: 'export' });
  expect(message.private).toBe(true);
  return JSON.parse(message.files[0]!.bytes.toString());
}

describe('the usual', () => {
  it('fills in every command, across a restart, for that player alone', async () => {
    await ann.slash('profile', { game: '1', character: 'silnet', ascension: 17, unlocks: 'new profile' });
    await table.start();
    const usual = /Silent \(your usual\), ascension 17 \(your usual\)/;
    expect(await say(ann, 'route', { seed: 'WHALE' })).toMatch(usual);
    expect(await say(ann, 'neow', { seed: 'WHALE' })).toMatch(
      /ascension 17 \(your usual\)\. (Unlocks: new profile|Locked)/,
    );
    expect(await say(ann, 'fight', { encounter: 'Cultist', tries: 1 })).toMatch(usual);
    expect(await say(ann, 'turn', { hand: 'Strike', enemies: '5 hp' })).toContain('ascension 17 (your usual)');
    expect(await say(bob, 'route', { seed: 'WHALE' })).toContain('Spire 2 (assumed)');
  });

  it('gives way to what is typed and to what the input shows', async () => {
    await ann.slash('profile', { game: '2', character: 'regent', ascension: 8 });
    expect(await say(ann, 'route', { seed: '1Z2X3C4V5B6N7' })).toMatch(
      /Spire 1, .*Ironclad \(assumed\), ascension 1 \(assumed\)/,
    );
    expect(await say(ann, 'turn', { game: '2', hand: 'Neutralize', enemies: '5 hp' })).toMatch(
      /Silent, ascension 8 \(your usual\)/,
    );
  });

  it('refuses what no game has', async () => {
    expect(await say(ann, 'profile', { game: '2', ascension: 20 })).toContain('goes up to ascension 10');
    expect((await kept(ann)).usual).toEqual({});
  });

  it('is offered after a correction, and saved for whoever presses', async () => {
    const { message } = await ann.slash('route', { seed: 'WHALE', game: '1', ascension: 20 });
    expect((await bob.press(message, 'Make this my usual')).message.private).toBe(true);
    expect([(await kept(ann)).usual, (await kept(bob)).usual]).toEqual([{}, { game: 1, ascension: 20 }]);
    const again = await bob.slash('route', { seed: 'WHALE', ascension: 20 });
    expect((await bob.more(again.message)).controls.map(({ label }) => label)).not.toContain('Make this my usual');
  });

  it('is changed through its form, where an emptied field is cleared', async () => {
    const { message } = await ann.slash('profile', { game: '1', character: 'silent', ascension: 3 });
    await ann.submit(await ann.press(message, 'Change'), { character: '', ascension: '4' });
    expect((await kept(ann)).usual).toEqual({ game: 1, ascension: 4 });
  });
});

it('carries the last seed and settings for 12 hours', async () => {
  await ann.slash('route', { seed: 'WHALE', game: '1', ascension: 5 });
  expect((await ann.slash('route')).message.text).toContain('From your run: seed.');
  await ann.slash('route', { seed: 'SHARK', game: '1' });
  expect(await say(ann, 'neow', { character: 'defect run:false' })).toMatch(
    /seed SHARK, Defect, ascension 5 \(as before\).*your last one/s,
  );
  table.daysLater += 0.49;
  expect((await kept(ann)).recent).toMatchObject({ seed: 'SHARK', character: 'Defect' });
  table.daysLater += 0.02;
  expect(await say(ann, 'route', { hp: '30' })).toContain('Are you still on');
  expect(await say(ann, 'route', { map: 'run:false' })).toContain('Give me a seed');
});

it('opens the form with the last seed when no run is remembered', async () => {
  await ann.slash('route', { seed: 'WHALE run:false', game: '1' });
  expect(JSON.stringify((await ann.slash('route')).form)).toContain('"value":"WHALE"');
});

describe('learning', () => {
  const forks = async (player: Player): Promise<number> => (await kept(player)).picks.length;

  it('learns from the button once, however often it is pressed, and not from a guest', async () => {
    const { message } = await ann.slash('route', { seed: 'WHALE', game: '1' });
    const noted = (await ann.press(message, "I'll take it")).message;
    await ann.press(message, "I'll take it");
    await bob.press(message, "I'll take it");
    const listed = (await ann.more(message)).text.split('As it goes')[0]!.match(/from the left:/g)!.length;
    expect(noted.text).toContain(`${listed} forks`);
    expect([await forks(ann), await forks(bob)]).toEqual([listed, 0]);
    expect(await say(ann, 'route', { seed: 'WHALE', style: 'mine' })).toContain(`Learned from ${listed} forks`);
  });

  it('learns from a move, and not from a question', async () => {
    await ann.slash('route', { seed: 'WHALE', game: '1', from: '1c' });
    expect(await forks(ann)).toBe(0);
    const { message } = await ann.slash('route', { seed: 'WHALE', from: 'start' });
    await ann.submit(await ann.choose(message, 0), { hp: '70' });
    expect(await forks(ann)).toBe(1);
  });

  it('counts a run once, and forgets all on request', async () => {
    const { data } = await route({}, { name: 'a', text: spire1Save() });
    const columns = data.routes[0]!.path.map((id) => data.map.rooms.find((room) => room.id === id)!.column);
    const upload = (rooms: number) =>
      ann.slash('route', { file: table.discord.host('a.autosave', spire1Save(walkedTo(columns.slice(0, rooms)))) });
    await upload(8);
    const first = await forks(ann);
    await upload(8);
    await upload(4);
    expect([first > 0, await forks(ann)]).toEqual([true, first]);
    const { message } = await ann.slash('profile', { ascension: 2 });
    await ann.submit(await ann.press(message, 'Delete'), { action: 'Delete' });
    expect(await kept(ann)).toEqual({ usual: {}, recent: {}, picks: [] });
  });

  it.skipIf(!hasRecordings)('reviews a history, and learns from every act of it', async () => {
    const file = table.discord.host('a.run', readRecording('sts1-saves/death-act2-a20.run'));
    const text = await say(ann, 'route', { file, act: 2 });
    expect(text).toMatch(/29f fight \(0 HP\).*Your forks, on what you knew then/s);
    expect(await forks(ann)).toBeGreaterThan(6);
    expect(await say(ann, 'route', { file, act: 1 })).toMatch(/With \d+ HP you took/);
  });
});
