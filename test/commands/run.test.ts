import { expect, it } from 'vitest';
import type { RunFacts } from '../../src/games/api/run-facts.ts';
import { spire2 } from '../../src/games/spire2/index.ts';
import { overlay, runFrom } from '../../src/run/run.ts';
import { ask } from '../support/ask.ts';
import { spire1Save } from '../support/spire1-save.ts';
import { leftmostWalk, spire2History, spire2Save, spire2Setup } from '../support/spire2-save.ts';

const card = (id: string, upgrades = 0) => ({ id, upgrades });
const KEPT: RunFacts = {
  game: 1,
  character: 'IRONCLAD',
  seed: 'WHALE',
  floor: 5,
  hp: 60,
  maxHp: 80,
  deck: [card('Strike_R', 1), card('Strike_R'), card('Bash'), card('Searing Blow', 2), card('Regret')],
  relics: [{ id: 'Burning Blood' }, { id: 'Pen Nib', counter: 2 }],
  potions: ['Fire Potion', null],
};
const NOBODY = { usual: {}, recent: {}, picks: [] };
const onRun = (stale = false) => ({ ...NOBODY, remembered: { run: overlay(runFrom('save', KEPT)), stale } });
const run = (line: string, extras: Parameters<typeof ask>[1] = { profile: onRun() }) =>
  ask<{ run: Record<string, unknown> | null }>(`/run ${line}`, extras);

it('shows the run, and changes nothing by it', async () => {
  const { text, data, reply } = await run('', { profile: onRun(), pictures: true });
  expect(text).toContain('Deck, 5 cards: Strike+, Strike, Bash, Searing Blow+2, Regret');
  expect(data.run).toMatchObject({ ...KEPT, ascension: null, gold: null, potions: ['Fire Potion'] });
  expect([reply!.pictures[0]!.name, reply!.writes]).toEqual(['run.png', undefined]);
  expect((await run('', { profile: NOBODY })).data.run).toBeNull();
});

it.each([
  ['add:carnage+, 2x strike', 'Strike+, Strike x3, Bash, Searing Blow+2, Regret, Carnage+'],
  ['Shrug it of and an Anger', 'Regret, Shrug It Off, Anger'],
  ['add:Neutralize', 'Noted: added Neutralize.'],
  ['add:Carnage upgrade:Carnage', 'Regret, Carnage+'],
  ['-Strike', 'Noted: removed Strike.'],
  ['Carnage+ - Regret + Self-Forming Clay', 'Noted: added Carnage+ and Self-Forming Clay; removed Regret.'],
  ['took carnage, remove regret and upgrade bash', 'Noted: upgraded Bash; added Carnage; removed Regret.'],
  ['add:-Strike remove:Regret', 'Noted: removed Strike and Regret.'],
  ['remove:Strike', 'cards: Strike+, Bash'],
  ['remove:Strike+', 'cards: Strike, Bash'],
  ['remove:strikes x2, regret', 'cards: Bash, Searing Blow+2\n'],
  ['upgrade:Strike, Searing Blow', 'Strike+ x2, Bash, Searing Blow+3'],
  ['upgrade:Bash', 'Noted: upgraded Bash.'],
  ['add:Vajra, Pen Nib 7', 'Relics: Burning Blood, Pen Nib 7, Vajra\n'],
  ['add:Black Blood', 'Relics: Black Blood, Pen Nib 2\n'],
  ['upgrade:Burning Blood', 'Relics: Black Blood, Pen Nib 2\n'],
  ['remove:pen nib', 'Relics: Burning Blood\n'],
  ['add:Block Potion', 'Potions: Fire Potion, Block Potion\n'],
  ['remove:Fire Potion add:Block Potion', 'Potions: Block Potion, empty\n'],
  ['potions:none', 'Potions: none'],
  ['potions:Poison Potion', 'Ironclad, floor 5'],
  ['hp:40', 'Noted: HP 60/80 → 40/80.'],
  ['ascension:7 boss:hexaghost keys:ruby', 'ascension 7, floor 5, Spire 1, seed WHALE, boss Hexaghost, ruby key'],
  ['floor:9', 'probably behind'],
])('changes the run by %s', async (line, said) => {
  const { text, error, reply } = await run(line);
  expect(error ?? text).toContain(said);
  expect(reply!.writes!.run!.kind).toBe('change');
});

it.each([
  ['add:Carnage, Zorp', 'know the card, relic or potion "Zorp"'],
  ['add:Strike x9999', 'from 0 to 300'],
  ['remove:Carnage', 'no Carnage'],
  ['remove:Bash x2', 'no Bash'],
  ['remove:Vajra', 'no Vajra'],
  ['upgrade:Regret', 'no Regret that can be upgraded'],
  ['upgrade:Fire Potion', 'has no upgrade'],
  ['boss:Cultist', "don't know the boss"],
  ['action:end hp:4', 'at once'],
  ['undo', 'nothing to undo'],
  ['run:true character:silent hp:4', 'changed nothing'],
])('refuses %s', async (line, said) => expect((await run(line)).error).toContain(said));

it.each(['seed:SHARK', 'character:silent', 'character:regent', 'game:2', 'deck:Neutralize, Survivor', 'new game:1'])(
  'starts a new run for %s, with nothing of the old',
  async (line) => {
    const { data, reply } = await run(line);
    expect([data.run!.hp, data.run!.relics, reply!.writes!.run!.kind]).toEqual([null, [], 'start']);
    expect(reply!.headline).toContain('in place of Ironclad');
  },
);

it('begins an unknown deck as the starting one, and says so', async () => {
  const { text, data } = await run('add:Carnage', { profile: NOBODY });
  expect(text).toContain("Ironclad's starting deck");
  expect(data.run).toMatchObject({ game: 1, deck: { length: 11 } });
  const cursed = await run('add:Carnage ascension:10', { profile: NOBODY });
  expect(cursed.text).toContain("Bash, Ascender's Bane, Carnage");
  expect((await run('game:1 add:Strike', { profile: NOBODY })).error).toContain('Which character');
});

it('takes a save whole, under what is typed', async () => {
  const one = await run('hp:30 add:Anger', { profile: onRun(true), file: { name: 'a', text: spire1Save() } });
  expect(one.data.run).toMatchObject({ seed: 'AGCK93XT', hp: 30, maxHp: 75, deck: { length: 11 }, potions: [] });
  expect((await run('', { profile: onRun(), file: spire2Save() })).data.run).toMatchObject({ game: 2, gold: 120 });
});

it('is not changed by a history', async () => {
  const file = spire2History([leftmostWalk(spire2.actMap(spire2Setup(), 1), 4)]);
  const { data, reply } = await run('action:new', { profile: onRun(), file });
  expect([data.run!.seed, reply!.writes]).toEqual(['WHALE', undefined]);
});

it('changes a stale run only once it is confirmed', async () => {
  const profile = onRun(true);
  const asked = await run('hp:4', { profile });
  expect(asked.error).toContain('Are you still on this run');
  expect((await ask(asked.followUps[0]!.call, { profile })).text).toContain('4/80 HP');
});

it('keeps nothing in a batch, but shows what it was given', async () => {
  const { data, reply } = await run('game:2 character:silent hp:5/70 deck:starter - Strike', { batch: true });
  expect(data.run).toMatchObject({ game: 2, character: 'SILENT', hp: 5, deck: { length: 11 } });
  expect(reply!.writes).toBeUndefined();
});

it.each(['add:Fire Potion, 50 gold', 'hp 30'])('takes no field of %s for an item', async (line) => {
  expect((await run(line)).error).toMatch(/Give the total as (gold|hp):/);
});
