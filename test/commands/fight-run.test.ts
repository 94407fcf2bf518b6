import { describe, expect, it } from 'vitest';
import type { RunFacts } from '../../src/games/api/run-facts.ts';
import { runFrom } from '../../src/run/run.ts';
import { ask } from '../support/ask.ts';
import { hasRecordings, recordingPath } from '../support/recordings.ts';

const NOBODY = { recent: {}, usual: {}, picks: [] };
const RUN: RunFacts = {
  game: 1,
  character: 'THE_SILENT',
  ascension: 5,
  floor: 7,
  hp: 41,
  maxHp: 66,
  deck: [
    { id: 'Strike_G', upgrades: 0 },
    { id: 'Defend_G', upgrades: 1 },
    { id: 'Predator', upgrades: 1, bottled: true },
    { id: 'RitualDagger', upgrades: 0, number: 24 },
  ],
  relics: [
    { id: 'Pen Nib', counter: 8 },
    { id: 'Lizard Tail', usedUp: true },
  ],
  potions: ['Fire Potion', null],
  boss: 'Hexaghost',
};
const TYPED =
  'character:silent ascension:5 hp:41/66 deck:Strike, Defend+, Predator+, Ritual Dagger (damage 24) bottled:Predator+ ' +
  'relics:Pen Nib 8, Lizard Tail -2 potions:Fire Potion, empty';

const fight = (typed: string, run: RunFacts = RUN, stale = false) =>
  ask(`/fight ${typed} method:greedy tries:4`, {
    profile: { ...NOBODY, remembered: { run: runFrom('typed', run), stale } },
  });

describe('/fight and the remembered run', () => {
  it('plays it as if it had been typed', async () => {
    const { data, text } = await fight('nob');
    expect(data).toEqual((await ask(`/fight nob ${TYPED} method:greedy tries:4`)).data);
    expect(text).toContain('From your run: HP, deck, relics and potions.');
  });

  it("needs no encounter, and reads a typed Strike as the run's own", async () => {
    const { data, reply } = await fight('deck:Strike x3 hp:30');
    expect(data.encounters).toMatchObject([{}, {}, {}, { id: 'Hexaghost' }]);
    const write = { kind: 'change', run: { hp: 30, deck: Array(3).fill({ id: 'Strike_G' }) } };
    expect(reply!.writes!.run).toMatchObject(write);
  });

  it('starts one from a typed deck, with nothing that was assumed', async () => {
    const { reply } = await ask('/fight nob deck:Bash, Anger tries:1', { profile: NOBODY });
    const origins = { game: 'typed', character: 'typed', deck: 'typed' };
    expect(reply!.writes!.run).toEqual({ kind: 'start', run: expect.objectContaining({ origins }) });
  });

  it.each([
    ['another character', 'nob deck:Bash', RUN, false],
    ['another game', 'nob', { ...RUN, game: 2 }, false],
    ['run:false', 'nob run:false', RUN, false],
    ['a stale run', 'nob', RUN, true],
  ] as const)('neither uses nor changes it with %s', async (_, typed, run, stale) => {
    const { text, reply } = await fight(typed, run, stale);
    expect(text).toContain('Relics: Burning Blood.');
    expect(reply!.writes!.run).toBeUndefined();
  });

  it('says why a run gives no encounter', async () => {
    const [confirm] = (await fight('', RUN, true)).followUps;
    expect(confirm).toMatchObject({ label: 'I am still on that run', call: { options: { run: 'true' } } });
  });

  it.each([
    ['nob', RUN],
    ['', RUN],
    ['nob relics:Vajra hp:60', RUN],
    ['nob gear:Block Potion bottled:Strike', RUN],
    ['nob', { ...RUN, relics: [], potions: [] }],
    ['nob', { ...RUN, relics: undefined, hp: undefined }],
  ])('has buttons that need no memory, and change none: %s', async (typed, run) => {
    const { data, reply, followUps } = await fight(typed, run);
    const later = { run: runFrom('typed', { ...RUN, hp: 3 }), stale: false };
    for (const profile of [undefined, { ...NOBODY, remembered: later }]) {
      const again = await ask(followUps[0]!.call, { profile });
      expect(again.data).toEqual(data);
      expect(again.reply!.notes.slice(0, 3)).toEqual(reply!.notes.slice(0, 3));
      expect(again.reply!.writes!.run).toBeUndefined();
    }
  });

  it.skipIf(!hasRecordings)('starts one from a save, and none from a history', async () => {
    const written = async (name: string) =>
      (await ask(`/fight nob hp:50 method:greedy tries:1 file:${recordingPath(name)}`, { profile: NOBODY })).reply!
        .writes!.run;
    expect(await written('sts1-saves/act2-elite-WATCHER.autosave')).toMatchObject({ run: { character: 'WATCHER' } });
    expect(await written('sts1-saves/win-act3-a0.run')).toBeUndefined();
  });
});
