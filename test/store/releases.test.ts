// Each file of releases/ was written by that release, with the values below. Never write one again.
import { copyFileSync } from 'node:fs';
import Database from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { storeFile } from '../../src/store/file.ts';
import type { Offer } from '../../src/store/offer.ts';
import { openStore } from '../../src/store/store.ts';
import { ask } from '../support/ask.ts';
import { scratchFolder } from '../terminal/scratch.ts';

function storeOf(release: string, writtenAt: number, offers: Record<string, unknown> = {}) {
  const folder = scratchFolder();
  copyFileSync(new URL(`releases/${release}.db`, import.meta.url), storeFile(folder));
  const db = new Database(storeFile(folder));
  for (const [id, offer] of Object.entries(offers)) {
    const insert = db.prepare('INSERT INTO offers (id, expires_ms, body) VALUES (?, ?, ?)');
    insert.run(id, writtenAt + 1000, JSON.stringify(offer));
  }
  db.close();
  const store = openStore(folder, { now: () => writtenAt });
  onTestFinished(() => store.close());
  return store;
}

it('opens the store of 0.1.0, whole', async () => {
  const store = storeOf('0.1.0', Date.UTC(2026, 11, 26));
  const profile = store.profileOf('1', true);
  expect(profile).toEqual({
    usual: { game: 2, version: 'v0.107.1', character: 'Silent', ascension: 10, unlocks: 'new profile' },
    recent: { game: 1, seed: 'WHALE', platform: 'phone' },
    picks: [
      {
        fork: 'game 1 map a floor 1',
        ways: [
          [20.5, 1, 2, 0.5, 1, 0],
          [22, 0, 3, 1, 1, 0.25],
        ],
      },
      {
        fork: 'game 1 map a floor 3',
        ways: [
          [18, 1, 1, 1, 1, 1],
          [17, 0, 2, 1, 1, 1],
        ],
      },
    ],
  });
  expect((await ask('/route style:mine', { profile })).data).toMatchObject({ game: 1, seed: 'WHALE' });

  const offer = store.find('dllR0a2K3SlEcc9yRm-cmw');
  expect(offer).toEqual({
    private: true,
    followUps: [
      {
        kind: 'button',
        label: 'Paths',
        call: { command: 'route', options: { game: '1' }, file: { name: 'é.txt', text: 'M ? R; M E R' } },
      },
      {
        kind: 'menu',
        label: 'I am here now',
        call: { command: 'route', options: { seed: 'WHALE', game: '1' } },
        form: {
          title: 'Where I am',
          fields: [
            { option: 'hp', label: 'HP', hint: 'Now', placeholder: '34/80', input: 'line' },
            { option: 'game', label: 'Game', input: { choices: [{ label: 'Spire 1', value: '1' }] } },
          ],
        },
        entries: [{ label: '1e fight', detail: 'Third', options: { from: '1e' } }],
      },
    ],
  });
  for (const { call } of offer!.followUps) expect((await ask(call)).error).toBeUndefined();
});

it("keeps 0.1.0's /turn and /fight buttons apart from the remembered run", async () => {
  const calls = [
    {
      command: 'turn',
      options: { game: '1', hand: 'Strike', enemies: 'Cultist 9', me: '5/80 hp', piles: 'deck: Bash' },
    },
    { command: 'fight', options: { game: '1', encounter: 'Cultist', deck: 'starter' } },
    { command: 'help', options: {} },
  ];
  const followUps = calls.map((call) => ({ kind: 'button', label: 'é "\u0000\ud800', call }));
  const store = storeOf('0.1.0', Date.UTC(2026, 11, 26), { old: { private: false, followUps } });
  const [turn, fight, help] = store.find('old')!.followUps;
  expect(help).toEqual(followUps[2]);
  for (const [place, { call }] of [turn!, fight!].entries()) {
    expect(call.options).toEqual({ ...calls[place]!.options, run: 'false' });
    const { ok, reply } = await ask(call, { profile: { usual: {}, recent: {}, picks: [] } });
    expect([ok, reply?.writes?.run]).toEqual([true, undefined]);
  }
});

const WRITTEN_BY_0_2 = Date.UTC(2026, 11, 31);

it('opens the profile and the run of 0.2.0, whole, and undoes its changes', () => {
  const store = storeOf('0.2.0', WRITTEN_BY_0_2);
  const facts = {
    game: 1,
    character: 'IRONCLAD',
    ascension: 5,
    seed: 'WHALE',
    floor: 1,
    hp: 80,
    maxHp: 80,
    deck: [
      { id: 'Bash', upgrades: 1 },
      { id: 'Strike_R', upgrades: 0 },
      { id: 'Defend_R', upgrades: 0 },
    ],
    relics: [{ id: 'Pen Nib', counter: 9 }],
    potions: ['Fire Potion', null, null],
  };
  const typed = { ...facts, origins: Object.fromEntries(Object.keys(facts).map((field) => [field, 'typed'])) };
  const origins = { ...typed.origins, floor: 'picture', hp: 'picture', gold: 'picture' };
  const ways = [
    [20.5, 1, 2, 0.5, 1, 0],
    [22, 0, 3, 1, 1, 0.25],
  ];
  expect(store.profileOf('1', true)).toEqual({
    usual: { game: 1, character: 'Ironclad', ascension: 5, skill: 'strong' },
    recent: { game: 1, seed: 'WHALE' },
    picks: [{ fork: 'game 1 map a floor 1', ways }],
    remembered: { run: { ...facts, floor: 2, hp: 61, gold: 114, deckFloor: 1, origins }, stale: false },
  });

  const undo = () => store.write('1', { run: { kind: 'undo' } }) && store.profileOf('1', false).remembered?.run;
  expect([undo(), undo()]).toEqual([typed, undefined]);
});

it("answers 0.2.0's buttons, with the run and the reading that they carry", async () => {
  const store = storeOf('0.2.0', WRITTEN_BY_0_2);
  const profile = store.profileOf('1', false);
  const callOf = ({ followUps }: Offer, label: string) => followUps.find((each) => each.label === label)!.call;

  // The reply to `/pick cards:Offering, Clash, Havoc`.
  const picked = store.find('-sA3RLZOqXAfo9cCXYL19A')!;
  expect(picked.more).toEqual({
    text: {
      headline: 'Take Offering.',
      warnings: ['A doubt.'],
      sections: [{ title: 'Odds', lines: ['Offering  9%'], aligned: true }],
      notes: ['From your run.'],
    },
    hidden: [2],
  });
  const taken = await ask(callOf(picked, 'I took it'), { profile });
  store.write('1', taken.reply!.writes!);
  const deck = store.profileOf('1', false).remembered!.run.deck!;
  expect(deck.map(({ id }) => id).sort()).toEqual(['Bash', 'Defend_R', 'Offering', 'Strike_R']);
  // Asked with no profile, the HP can only come from the button.
  const { command, options } = callOf(picked, 'Play it out');
  expect((await ask({ command, options: { ...options, tries: '1' } })).text).toMatch(/61\/80/);

  // The reply to a picture of Carnage, Clash, and a card that is Anger or Cleave.
  const doubted = store.find('Xd8EZeFp0wERx9wN0cbgzw')!;
  const { text } = await ask(callOf(doubted, 'Cleave'), { profile });
  for (const card of ['Carnage', 'Cleave', 'Clash']) expect(text).toContain(card);
  expect(text).not.toContain('Anger');
});
