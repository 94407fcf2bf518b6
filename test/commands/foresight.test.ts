// TQM88QFMHSQR is a real v0.111.0 run at ascension 10, whose save holds these lists.
import { describe, expect, it } from 'vitest';
import { GAMES, NEOW_RULES } from '../../src/games/index.ts';
import { meetingsAt } from '../../src/games/spire2/foresight/meetings.ts';
import { runFrom } from '../../src/run/run.ts';
import { readQuest } from '../../src/seeds/quest.ts';
import { conditionText } from '../../src/seeds/wish.ts';
import { ask } from '../support/ask.ts';
import { spire2Save } from '../support/spire2-save.ts';

const REAL = 'seed:TQM88QFMHSQR ascension:10';
const route = (typed, extras?) => ask(`/route style:classic ${typed}`, extras);
const spoilersOf = ({ reply }) => reply.sections.find(({ title }) => title?.startsWith('Spoilers')).lines.join('\n');
const profileWith = (run?) => ({ recent: {}, usual: {}, picks: [], remembered: run && { run, stale: false } });

/** A save whose lists are not its seed's, as with a mod or a young profile. */
function otherSave() {
  const save = spire2Save({ entered: 1 });
  const json = JSON.parse(save.text);
  json.acts[0].rooms.normal_encounter_ids = ['ENCOUNTER.MAWLER_NORMAL'];
  Object.assign(json.acts[1].rooms, { normal_encounter_ids: ['ENCOUNTER.OVICOPTER_NORMAL'], ancient_id: 'EVENT.DARV' });
  return { ...save, text: JSON.stringify(json) };
}

describe('/route', () => {
  it('names the bosses, says what they rest on, and hides the rest', async () => {
    const { text } = await route(`${REAL} act:3`);
    expect(text).toContain('On the way to Test Subject, then Queen');
    expect(text).toContain('A boss that you have never met');
    expect(text).not.toMatch(/Nonupeipe|Devoted Sculptor/);
  });

  it('spoils the fights, elites and Ancients', async () => {
    expect(spoilersOf(await route(`${REAL} spoilers:true via:elite`))).toMatch(
      /^2. fight: Toadpoles\n.*Corpse Slugs.*elite: Skulking Colony/s,
    );
    expect(spoilersOf(await route(`${REAL} spoilers:true act:2`))).toMatch(
      /^18d Ancient: Tezcatara\n19. fight: Thieving Hopper\n/,
    );
  });

  it.each([
    ['version:0.107.0', 'only from v0.107.1 on'],
    ['unlocks:level 3', 'With anything locked'],
  ])('foretells no fight with %s', async (option, why) => {
    const answer = await route(`${REAL} spoilers:true ${option}`);
    expect(answer.text).toContain('On the way to the boss');
    expect(answer.text).toContain(why);
    expect(spoilersOf(answer)).not.toMatch(/fight: /);
  });

  it('doubts the fights once another boss has been seen', async () => {
    const { text } = await route(`${REAL} spoilers:true boss:Waterfall Giant`);
    expect(text).toContain('On the way to Waterfall Giant');
    expect(text).toContain('The seed gives Soul Fysh, not Waterfall Giant');
  });

  it("takes act 1's area from the boss seen", async () => {
    expect(spoilersOf(await route(`${REAL} spoilers:true boss:Vantom`))).toMatch(
      /^2. fight: (Fuzzy|A Lone|Shrinker|Group)/,
    );
  });

  it("puts a save's lists first, in later acts too", async () => {
    expect(spoilersOf(await route('spoilers:true', { file: otherSave() }))).toMatch(/^2. fight: Mawler/);
    expect(spoilersOf(await route('spoilers:true act:2', { file: otherSave() }))).toMatch(
      /^18d Ancient: Darv\n19. fight: Ovicopter/,
    );
  });

  it('remembers no forecast boss, and keeps one that was named', async () => {
    const first = await route(REAL, { profile: profileWith() });
    expect(first.reply!.writes!.run).toMatchObject({ kind: 'start', run: { seed: 'TQM88QFMHSQR' } });
    expect(first.reply!.writes!.run).not.toHaveProperty('run.boss');
    const run = runFrom('typed', { game: 2, seed: 'TQM88QFMHSQR', ascension: 10, boss: 'Waterfall Giant' });
    const later = await route('spoilers:true', { profile: profileWith(run) });
    expect(later.text).toContain('On the way to Waterfall Giant');
    expect(later.reply!.writes!.run).not.toHaveProperty('run.boss');
  });
});

describe('/neow', () => {
  it('lists the first fights and elites, the bosses and the Ancients', async () => {
    const { data, text } = await ask<{ fights: string[]; elites: string[] }>(`/neow ${REAL}`);
    expect(data.fights.slice(0, 3)).toEqual(['TOADPOLES_WEAK', 'CORPSE_SLUGS_WEAK', 'SLUDGE_SPINNER_WEAK']);
    expect(data.elites[0]).toBe('SKULKING_COLONY_ELITE');
    expect(data).toMatchObject({ ancients: ['NEOW', 'TEZCATARA', 'NONUPEIPE'] });
    expect(text).toContain('Bosses: Soul Fysh, Knowledge Demon, Test Subject then Queen');
  });

  it('follows the first act that the player sees', async () => {
    expect((await ask(`/neow ${REAL} act1:overgrowth`)).text).toMatch(/First fights: (Fuzzy|A Lone|Shrinker|Group)/);
  });

  it('lists none with anything locked', async () => {
    const { data, text } = await ask(`/neow ${REAL} unlocks:level 3`);
    expect(data).not.toHaveProperty('bosses');
    expect(text).toContain('With anything locked');
  });

  it("gives only a save's own, once they are not the seed's", async () => {
    const { data } = await ask('/neow', { file: otherSave() });
    expect(data).toMatchObject({
      fights: ['MAWLER_NORMAL'],
      bosses: ['VANTOM_BOSS', 'KAISER_CRAB_BOSS', 'QUEEN_BOSS'],
      ancients: [null, 'DARV'],
    });
    expect(data).not.toHaveProperty('elites');
  });
});

describe('/seeds', () => {
  const read = (want, ascension = 1) =>
    readQuest({ want, ascension }, 2).quest.wish.conditions.map(conditionText).join('; ');

  it.each([
    ['vantum', "act 1's boss is Vantom"],
    ["act 2's boss is not the crab", "act 2's boss is not Kaiser Crab"],
    ['no Queen or Aeonglass', "act 3's boss is not Queen; act 3's boss is not Aeonglass"],
    ['final boss: test subject', "act 3's boss is Test Subject"],
    ['first elite Byrdonis', "act 1's first elite is Byrdonis"],
    ['no decimillipede as the first elite', "act 2's first elite is not The Decimillipede"],
    ['2nd elite is eel or colony', "act 1's second elite is Terror Eel or act 1's second elite is Skulking Colony"],
    ['phrog then effigy', "act 1's first elite is Phrog Parasite; act 1's second elite is Bygone Effigy"],
    ['Pael and Vakuu', "act 2's Ancient is Pael; act 3's Ancient is Vakuu"],
    ['Darv', "act 2's Ancient is Darv or act 3's Ancient is Darv"],
    ['Darv in act 3', "act 3's Ancient is Darv"],
    ['act 2 ancient is Orobas or Darv', "act 2's Ancient is Orobas or act 2's Ancient is Darv"],
    ['act 2 path with 3 elites, Vantom', "a path through act 2 with at least 3 elites; act 1's boss is Vantom"],
  ])('reads %s as %s', (typed, echo) => expect(read(typed)).toBe(echo));

  it('knows both last bosses at ascension 10', () => {
    expect(read('not Queen', 10)).toBe("act 3's first boss is not Queen; act 3's second boss is not Queen");
    expect(read('Test Subject then Queen', 10)).toBe(
      "act 3's first boss is Test Subject; act 3's second boss is Queen",
    );
  });

  it.each([
    ['Underdocks, Vantom', 'together'],
    ['Vantom, first elite Terror Eel', 'together'],
    ['Darv in act 2, Darv in act 3', 'together'],
    ['not Queen, not Aeonglass ascension:10', 'together'],
    ['Vantom in act 2', 'Vantom is a boss of act 1, not of act 2'],
    ['boss Byrdonis', 'Byrdonis is an elite of act 1'],
    ['second boss Queen', 'Act 3 has 1 boss'],
    ['Vantom version:0.107.0', 'only from v0.107.1 on'],
    ['Vantom unlocks:level 3', 'With anything locked'],
  ])('refuses %s', async (typed, why) => expect((await ask(`/seeds want:${typed}`)).error).toContain(why));

  it('finds the real seed by what its save holds', async () => {
    const want = 'Soul Fysh, colony then eel, Tezcatara, Nonupeipe, Test Subject then Queen';
    const { data, text } = await ask(`/seeds want:${want} ascension:10 count:1 start:TQM88QFMHSQR`);
    expect(data.seeds).toEqual(['TQM88QFMHSQR']);
    expect(text).toContain('A boss that you have never met');
    const other = await ask('/seeds want:not Tezcatara ascension:10 count:1 start:TQM88QFMHSQR');
    expect(other.data.seeds).toEqual([expect.not.stringMatching('TQM88QFMHSQR')]);
  });

  it('takes no card, relic, offer or Spire 1 boss for one of them', () => {
    const meetings = meetingsAt(10);
    const names = ([1, 2] as const).flatMap((id) => [
      ...GAMES[id].cards.entries,
      ...GAMES[id].relics.entries,
      ...NEOW_RULES[id].offers.entries,
    ]);
    const taken = [...names, ...GAMES[1].bossNames.entries].filter(({ name }) => meetings.match(name).length > 0);
    expect(taken.map(({ name }) => name)).toEqual([]);
  });
});
