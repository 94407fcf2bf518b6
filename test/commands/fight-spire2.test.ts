import { describe, expect, it } from 'vitest';
import { playable } from '../../src/fight/playable.ts';
import type { RunFacts } from '../../src/games/api/run-facts.ts';
import { runFrom } from '../../src/run/run.ts';
import { ask } from '../support/ask.ts';
import { decisionFights, playOut } from '../support/decision-fights.ts';
import { hasRecordings, recordedJson, recordingPath } from '../support/recordings.ts';

interface Data {
  hpLost: number;
  win: number;
  unfinished: number;
  encounters: { id: string }[];
}
const NOBODY = { recent: {}, usual: {}, picks: [] };
const RUN: RunFacts = {
  game: 2,
  version: 'v0.107.1',
  character: 'REGENT',
  ascension: 3,
  floor: 9,
  hp: 40,
  maxHp: 75,
  deck: [
    { id: 'STRIKE_REGENT', upgrades: 1, enchantment: { id: 'SHARP', amount: 2 } },
    { id: 'DEFEND_REGENT', upgrades: 0 },
  ],
  boss: 'Soul Fysh',
};
const OVERGROWTH = ['BYGONE_EFFIGY_ELITE', 'BYRDONIS_ELITE', 'PHROG_PARASITE_ELITE'];
const UNDERDOCKS = ['PHANTASMAL_GARDENERS_ELITE', 'SKULKING_COLONY_ELITE', 'TERROR_EEL_ELITE'];

const fight = (typed: string, run?: RunFacts) =>
  ask<Data>(`/fight ${typed} method:greedy tries:1`, {
    profile: { ...NOBODY, remembered: run && { run: runFrom('typed', run), stale: false } },
  });
async function played(typed: string, run?: RunFacts) {
  const { data, error } = await fight(typed, run);
  return error ?? data.encounters.map(({ id }) => id);
}

describe('/fight in Spire 2', () => {
  it('plays every encounter by its name, with each character in turn', { tags: 'long' }, async () => {
    const characters = ['ironclad', 'silent', 'regent', 'necrobinder', 'defect'];
    const { entries } = playable(2).encounters;
    expect(entries).toHaveLength(89);
    for (const [at, { id, name }] of entries.entries())
      expect(await played(`${name} game:2 character:${characters[at % 5]}`)).toEqual([id]);
  });

  it.each([
    ['Nibbit', ['NIBBITS_WEAK']],
    ['nibbits, chompers, kin priest', ['NIBBITS_NORMAL', 'CHOMPERS_NORMAL', 'THE_KIN_BOSS']],
    ['decimillipede, eel, vantmo', ['DECIMILLIPEDE_ELITE', 'TERROR_EEL_ELITE', 'VANTOM_BOSS']],
    ['Cultist', ['Cultist']],
    ['Cultists', ['CULTISTS_NORMAL']],
    ['Lagavulin character:silent', ['Lagavulin']],
    ['Lagavulin character:regent', ['LAGAVULIN_MATRIARCH_BOSS']],
    ['Cultist version:v0.111.1', ['CULTISTS_NORMAL']],
    ['Cultist deck:Setup Strike', ['CULTISTS_NORMAL']],
    ['act 1 elites', [...OVERGROWTH, ...UNDERDOCKS]],
    ['Act One Elites boss:vantom', OVERGROWTH],
    ['underdocks elites', UNDERDOCKS],
    ['act 1 elites deck:Carnage', ['Gremlin Nob', 'Lagavulin', '3 Sentries']],
    ['act 1 elites ascension:15', ['Gremlin Nob', 'Lagavulin', '3 Sentries']],
    ['the boss boss:hexa', ['Hexaghost']],
    ['act 4 boss', ['The Heart']],
    ['the boss floor:33', ['KAISER_CRAB_BOSS', 'KNOWLEDGE_DEMON_BOSS', 'THE_INSATIABLE_BOSS']],
    // A real save of this seed.
    ['act 1 seed:TQM88QFMHSQR ascension:10', [...UNDERDOCKS, 'SOUL_FYSH_BOSS']],
    ['act 3 boss seed:TQM88QFMHSQR ascension:10', ['QUEEN_BOSS', 'TEST_SUBJECT_BOSS']],
    ['boss:kin', [...OVERGROWTH, 'THE_KIN_BOSS']],
  ])('reads %s', async (typed, ids) => {
    expect(await played(typed)).toEqual(ids);
  });

  it.each([
    ['the boss', 'Which act'],
    ['Vantooom', 'Did you mean Vantom'],
    ['act 2 underdocks elites', 'not in act 2'],
    ['act 4 elites game:2', 'no act 4'],
    ['slimes', 'Group of Slimes or Swarm of Slimes'],
    ['Vantom deck:Carnage', '"Vantom" is from Spire 2, but "Carnage" is from Spire 1'],
    ['the boss boss:Doormaker', 'no numbers for Doormaker'],
    ['Vantom deck:Xyzzy', 'no numbers for "Xyzzy"'],
  ])('refuses %s', async (typed, reason) => {
    expect(await played(typed)).toContain(reason);
  });

  it('starts no run on a guess at the game, and offers the other', async () => {
    const { text, reply, followUps } = await fight('act 2 elites deck:Bash');
    expect(text).toContain('Spire 2 (assumed)');
    expect(reply!.writes!.run).toBeUndefined();
    expect(followUps).toContainEqual(expect.objectContaining({ label: 'It is Spire 1' }));
  });

  it.each([
    ['', [...UNDERDOCKS, 'SOUL_FYSH_BOSS']],
    ['the boss', ['SOUL_FYSH_BOSS']],
    ['cultists', ['CULTISTS_NORMAL']],
  ])('plays the remembered run, with buttons that need no memory: %s', async (typed, ids) => {
    const { data, text, followUps } = await fight(typed, RUN);
    expect(data.encounters.map(({ id }) => id)).toEqual(ids);
    expect(text).toMatch(/v0\.107\.1, Regent.*Strike\+ \(Sharp 2\)/s);
    expect((await ask(followUps[0]!.call)).data).toEqual(data);
  });

  it('counts an enchantment', async () => {
    // A Nibbit has under 50 HP, and attacks on its first turn.
    const strike = (amount: number) => fight(`Nibbit hp:1 deck:Strike (Sharp ${amount})`);
    expect((await strike(44)).data.win).toBe(1);
    expect((await strike(2)).data.win).toBe(0);
  });

  it("takes the nearest table, and leaves out a card that isn't in it", async () => {
    const { reply } = await fight('Nibbit version:v0.110.0 deck:Strike x5, Scare');
    expect(reply!.warnings).toEqual([expect.stringContaining('those of v0.111.1'), 'Not counted: "Scare".']);
    expect(reply!.notes).toContain('Deck of 5: Strike x5.');
  });

  it.each([
    ['Nibbit ascension:4', 10],
    ['Nibbit ascension:5', 11],
    ['Nibbit ascension:5 deck:starter', 11],
    ["Nibbit ascension:5 deck:starter + Ascender's Bane", 11],
    ["Nibbit ascension:5 deck:starter - Ascender's Bane", 10],
    ['nob ascension:10', 10],
    ['nob ascension:9 deck:starter', 10],
    ['nob ascension:10 deck:starter', 11],
  ])("gives %s the ascension's curse or none", async (typed, size) => {
    expect((await fight(typed)).text).toContain(`Deck of ${size}:`);
  });

  it('counts a fight at the turn limit as neither a win nor a death', async () => {
    // Impervious blocks 30 a turn, and a Mawler never hits for that much.
    const { data, text } = await fight('Mawler deck:Impervious x99 hp:50 relics:none');
    expect(data).toMatchObject({ unfinished: 1, win: 0, hpLost: 0 });
    expect(text).toContain('limit of 60 turns: 1 of 1 against Mawler');
  });
});

describe.skipIf(!hasRecordings)('/fight against the recordings of Spire 2', () => {
  it.each(['schema14-solo.save', 'schema16-coop.save', 'schema20-solo-abridged.save'])(
    'plays the elites and the boss that %s lists',
    async (name) => {
      const { acts, current_act_index: at, players } = recordedJson(`sts2-saves/${name}`);
      const { elite_encounter_ids: elites, boss_id: boss } = acts[at].rooms;
      const { data, text } = await fight(`file:${recordingPath(`sts2-saves/${name}`)}`);
      expect(new Set(data.encounters.map(({ id }) => `ENCOUNTER.${id}`))).toEqual(new Set([...elites, boss]));
      expect(text.includes('are for one player')).toBe(players.length > 1);
    },
  );

  it('plays a sample of real decks with no fault', { tags: 'long' }, () => {
    const sample = decisionFights().filter((_, at) => at % 97 === 0);
    const endings = sample.map((each) => ({ label: each.label, ...playOut(each) }));
    expect(endings.filter(({ kind }) => kind === 'fault')).toEqual([]);
    expect(endings.filter(({ kind }) => kind === 'won' || kind === 'lost').length).toBeGreaterThan(
      sample.length * 0.95,
    );
  });
});
