import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { replyText } from '../../src/command-kit/reply.ts';
import { readRunFile } from '../../src/games/index.ts';
import { spire2 } from '../../src/games/spire2/index.ts';
import { hasRecordings, readRecording, recordingPath } from '../support/recordings.ts';
import { leftmostWalk, STEAM_ID, spire2History, spire2Setup } from '../support/spire2-save.ts';

async function route(file, dataUnread = true, options = {}) {
  const call = { command: 'route', options, file };
  const outcome = await execute(COMMANDS, { call, defaultGame: 2, pictures: false, dataUnread });
  if (!outcome.ok) throw new Error(outcome.error);
  return { ...outcome.reply, text: replyText(outcome.reply) };
}

const storyOf = (file) => readRunFile(file)!.run.story!();

/** An Ironclad with 80 HP less the row, who upgrades Bash on floor 4 and dies on the third floor of act 2. */
function deathInActTwo(finalUpgrades = 1) {
  const setup = spire2Setup({ ascension: 0 });
  const walks = [leftmostWalk(spire2.actMap(setup, 1)), leftmostWalk(spire2.actMap(setup, 2), 3)];
  const fields = { win: false, was_abandoned: false, killed_by_encounter: 'ENCOUNTER.CHOMPERS_NORMAL' };
  const json = JSON.parse(spire2History(walks, { setup, fields }).text);
  const [first] = json.map_point_history;
  first[1].rooms = [{ room_type: 'monster', model_id: 'ENCOUNTER.NIBBITS_WEAK' }];
  first[1].player_stats[0].damage_taken = 9;
  first[1].player_stats[0].relic_choices = [{ choice: 'RELIC.REGAL_PILLOW', was_picked: true }];
  first[3].player_stats[0].rest_site_choices = ['SMITH'];
  first[3].player_stats[0].upgraded_cards = ['CARD.BASH'];
  json.players[0].deck.at(-1).current_upgrade_level = finalUpgrades;
  json.players[0].relics.push({ id: 'RELIC.REGAL_PILLOW' });
  return { name: 'a.run', text: JSON.stringify(json) };
}

describe('the post-mortem', () => {
  it('leads with the end, the fights and the fires, and opens on the last act', async () => {
    const { headline, sections, warnings, data, followUps } = await route(deathInActTwo());
    expect(headline).toMatch(/^You died in act 2, on floor 20, to Chompers\. You went in with 79\/80 HP\. Act 2 /);
    expect(sections.slice(0, 2).map(({ lines }) => lines)).toEqual([
      ['Nibbits, floor 2: 9 damage, from 80/80 HP.'],
      ['Floor 4: upgraded Bash at 78/80 HP.'],
    ]);
    expect([warnings, data.act]).toEqual([[], 2]);
    expect(JSON.stringify(followUps)).not.toContain(STEAM_ID.slice(0, 12));
  });

  it("gives a script act 1's map, and typed rooms too", async () => {
    const { data } = await route(deathInActTwo(), false);
    expect(data).toMatchObject({ act: 1, postMortem: { outcome: 'died', act: 2, killer: 'Chompers' } });
    expect((await route(deathInActTwo(), true, { avoid: 'elite' })).data.act).toBe(1);
  });

  it('plans from a floor with the relics of that floor', async () => {
    const walk = readRunFile(deathInActTwo())!.run.acts[0]!.walked;
    const from = async (row: number) => (await route(deathInActTwo(), true, { from: walk[row]!.id })).text;
    expect(await from(0)).toContain('They count Burning Blood.');
    expect(await from(1)).toContain('They count Burning Blood and Regal Pillow.');
  });

  it('has an upgrade from its floor on', () => {
    const upgrades = storyOf(deathInActTwo()).floors.map(({ deck }) => deck!.find(({ id }) => id === 'BASH')!.upgrades);
    expect(upgrades.slice(2, 6)).toEqual([0, 0, 1, 1]);
  });

  it('says so when the deck does not end as recorded', async () => {
    const { warnings, text, data } = await route(deathInActTwo(0));
    expect(warnings).toEqual([expect.stringContaining('Your deck could not be rebuilt')]);
    expect(text).not.toContain('I rebuilt');
    expect(data.postMortem).toMatchObject({ deckRebuilt: false });
  });
});

describe.skipIf(!hasRecordings)('the post-mortem of real runs', () => {
  const recorded = (name: string) => ({ name, text: readRecording(name) });
  const histories = () =>
    ['sts1-saves', 'sts2-saves'].flatMap((folder) =>
      readdirSync(recordingPath(folder))
        .filter((name) => name.endsWith('.run'))
        .map((name) => recorded(`${folder}/${name}`)),
    );
  const cardText = ({ id, upgrades, enchantment }) =>
    `${id}${upgrades ? `+${upgrades}` : ''}${enchantment ? `@${enchantment.id}:${enchantment.amount}` : ''}`;

  it('rebuilds every history, and its anonymous copy, to the recorded deck', () => {
    expect(histories()).toHaveLength(8);
    for (const file of histories()) {
      const { run } = readRunFile(file)!;
      const story = run.story!();
      expect(story.floors.at(-1)!.deck?.map(cardText).sort(), file.name).toEqual(run.facts.deck.map(cardText).sort());
      expect(storyOf(run.anonymous), file.name).toEqual(story);
    }
  });

  it('agrees on every floor with the same runs as rebuilt elsewhere', { tags: 'long' }, () => {
    const lines = [1, 2].flatMap((game) => readRecording(`sts${game}-decisions.jsonl.gz`).split('\n'));
    let compared = 0;
    for (const file of histories()) {
      const { seed, seed_played = seed, was_abandoned } = JSON.parse(file.text);
      const story = storyOf(file);
      // One run is there twice, once marked as given up.
      const expected = lines
        .filter((line) => line.slice(0, 400).includes(`"${seed_played}"`))
        .map((line) => JSON.parse(line))
        .find(({ outcome }) => was_abandoned !== false || outcome !== 'quit');
      if (!expected) continue;
      expect(story.outcome).toBe({ win: 'won', death: 'died', quit: 'abandoned' }[expected.outcome]);
      const held = { cards: expected.start.deck, relics: expected.start.relics };
      for (const floor of expected.floors) {
        for (const part of ['cards', 'relics']) {
          held[part].push(...(floor[part]?.gain ?? []));
          for (const lost of floor[part]?.lose ?? []) held[part].splice(held[part].indexOf(lost), 1);
        }
        const { deck, relics } = story.floors[floor.floor]!;
        const where = `${file.name}, floor ${floor.floor}`;
        expect(deck!.map(cardText).sort(), where).toEqual(held.cards.toSorted());
        expect(relics!.map(({ id }) => id).sort(), where).toEqual(held.relics.toSorted());
      }
      compared++;
    }
    expect(compared).toBe(7);
  });

  it('names the killer, and the upgrade taken at low HP', async () => {
    const { headline, text } = await route(recorded('sts1-saves/death-act2-a20.run'));
    expect(headline).toMatch(/^You died in act 2, on floor 29, to Centurion and Mystic\./);
    expect(text).toContain('Floor 23: upgraded A Thousand Cuts at 21/60 HP.');
  });

  it("counts down Neow's Lament, which would otherwise make later fights free", () => {
    const { floors } = storyOf(recorded('sts1-saves/death-act2-a20.run'));
    const afterFights = floors.filter(({ fights }) => fights.length > 0).slice(0, 4);
    const laments = afterFights.map(({ relics }) => relics!.find(({ id }) => id === 'NeowsBlessing')!);
    expect(laments.map(({ counter, usedUp }) => counter ?? usedUp)).toEqual([2, 1, true, true]);
  });

  it('does not date relics whose log is missing to the start', () => {
    const json = { ...JSON.parse(readRecording('sts1-saves/abandoned-in-fight.run')), relics_obtained: undefined };
    expect(storyOf({ name: 'a.run', text: JSON.stringify(json) }).floors[0]!.relics).toBeUndefined();
  });

  it('does not explain away a card that no floor could have given', () => {
    const json = JSON.parse(readRecording('sts1-saves/abandoned-in-fight.run'));
    json.master_deck.push('Apotheosis');
    expect(storyOf({ name: 'a.run', text: JSON.stringify(json) }).floors.at(-1)!.deck).toBeUndefined();
  });
});
