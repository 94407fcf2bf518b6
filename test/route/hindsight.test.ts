import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { COMBAT_GAMES } from '../../src/games/combat-games.ts';
import { readRunFile } from '../../src/games/index.ts';
import { spire2 } from '../../src/games/spire2/index.ts';
import { withHindsight } from '../../src/route/hindsight.ts';
import { ask } from '../support/ask.ts';
import { pricedForecast } from '../support/priced-forecast.ts';
import { hasRecordings, readRecording, recordingPath } from '../support/recordings.ts';
import { leftmostWalk, spire2History, spire2Setup } from '../support/spire2-save.ts';

function review(file, prices) {
  const { game, run } = readRunFile(file)!;
  const advice = { source: { run, story: run.story!(), setting: { game } }, postMortem: {} };
  return withHindsight(advice, pricedForecast(prices), 'ordinary').postMortem!.hindsight!;
}

/** On floor 2 an Ironclad takes `damage` from Nibbits, and Anger over Bludgeon. On floor 4 he upgrades a Strike. */
function history(damage: number, hp = 80) {
  const setup = spire2Setup({ ascension: 0 });
  const json = JSON.parse(spire2History([leftmostWalk(spire2.actMap(setup, 1), 6)], { setup }).text);
  const [neow, fight, , fire] = json.map_point_history[0];
  neow.player_stats[0].current_hp = hp;
  fight.rooms = [{ room_type: 'monster', model_id: 'ENCOUNTER.NIBBITS_WEAK' }];
  Object.assign(fight.player_stats[0], {
    damage_taken: damage,
    cards_gained: [{ id: 'CARD.ANGER' }],
    card_choices: [
      { card: { id: 'CARD.ANGER' }, was_picked: true },
      { card: { id: 'CARD.BLUDGEON' }, was_picked: false },
    ],
  });
  Object.assign(fire.player_stats[0], { rest_site_choices: ['SMITH'], upgraded_cards: ['CARD.STRIKE_IRONCLAD'] });
  json.players[0].deck.find(({ id }) => id === 'CARD.STRIKE_IRONCLAD').current_upgrade_level = 1;
  json.players[0].deck.push({ id: 'CARD.ANGER' });
  return { name: 'a.run', text: JSON.stringify(json) };
}

it('names the picks that cost most, the worst first', () => {
  expect(review(history(0), { BLUDGEON: 1, 'BASH+': 2 }).picks).toMatchObject([
    { floor: 4, kind: 'upgrade', taken: 'Strike', better: 'Bash', gap: expect.closeTo(2) },
    { floor: 2, kind: 'card', taken: 'Anger', better: 'Bludgeon', gap: expect.closeTo(1) },
  ]);
});

it('knows that a skip can be best, and passes over a close call', () => {
  expect(review(history(0), { ANGER: -1, 'ANGER+': -1, BLUDGEON: -2 }).picks).toMatchObject([
    { taken: 'Anger', better: undefined },
  ]);
  expect(review(history(0), { BLUDGEON: 0.4 }).picks).toEqual([]);
});

it('names a fight only if it cost far more than usual', () => {
  expect(review(history(15), {}).fights).toEqual([{ floor: 2, name: 'Nibbits', damage: 15, expected: 5 }]);
  expect(review(history(14), {}).fights).toEqual([]);
  expect(review(history(15, 6), {}).fights).toEqual([]);
});

it('tells a player of 60 damage from the easiest fight', async () => {
  const { text, data } = await ask('/route', { file: history(60) });
  expect(text).toMatch(/Nibbits, floor 2: 60 damage, where your deck takes about \d+\./);
  expect(data.postMortem).toMatchObject({ badFights: [{ floor: 2, damage: 60 }] });
});

describe.skipIf(!hasRecordings)('real runs', () => {
  const recorded = (name: string) => ({ name, text: readRecording(name) });

  it("reads Spire 1's rewards and boss chests", () => {
    const { picks } = review(recorded('sts1-saves/abandoned-in-fight.run'), { 'Calling Bell': 3, 'Dual Wield': 2 });
    expect(picks[0]).toMatchObject({ floor: 17, kind: 'relic', taken: 'Mark of Pain', better: 'Calling Bell' });
    expect(picks).toContainEqual(expect.objectContaining({ floor: 1, taken: 'Anger', better: 'Dual Wield' }));
  });

  it("reads Spire 2's Ancients", () => {
    const { picks } = review(recorded('sts2-saves/schema9-winged-boots.run'), { PAELS_BLOOD: 1 });
    expect(picks).toMatchObject([{ floor: 18, taken: "Pael's Tears", better: "Pael's Blood" }]);
  });

  it('knows the encounter of every single fight', () => {
    for (const folder of ['sts1-saves', 'sts2-saves']) {
      for (const name of readdirSync(recordingPath(folder)).filter((each) => each.endsWith('.run'))) {
        const { game, run } = readRunFile(recorded(`${folder}/${name}`))!;
        const ids = run.story!().floors.flatMap(({ fights }) => fights.flatMap(({ id }) => id ?? []));
        expect(
          ids.filter((id) => COMBAT_GAMES[game.id].encounters.exact(id).length === 0),
          name,
        ).toEqual([]);
      }
    }
  });
});
