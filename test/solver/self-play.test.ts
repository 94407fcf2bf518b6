import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import type { FightSetup } from '../../src/combat/setup.ts';
import { content } from '../../src/games/spire1/combat/content.ts';
import { spire1Combat } from '../../src/games/spire1/combat/index.ts';
import { LINE_UPS } from '../../src/games/spire1/combat/line-ups.ts';
import { evaluatorOf } from '../../src/models/solver.ts';
import { adviseTurn } from '../../src/solver/advise.ts';
import { playerOf } from '../../src/solver/players.ts';
import { playFight, SelfPlay } from '../../src/solver/self-play.ts';
import { ask } from '../support/ask.ts';
import { recordedFights } from '../support/fights.ts';
import { hasRecordings, recordedRows } from '../support/recordings.ts';

// The search's emergency stop reads the clock, and would make these answers depend on how busy the machine is.
beforeAll(() => void vi.spyOn(performance, 'now').mockReturnValue(0));
afterAll(() => void vi.restoreAllMocks());

const deck = ['Bash', 'Pommel Strike', 'Shrug It Off', 'Inflame', 'Strike_R', 'Defend_R'].flatMap((id) => [id, id]);
const setup: FightSetup = {
  content,
  character: 'IRONCLAD',
  ascension: 0,
  floor: 3,
  room: 'monster',
  hp: 60,
  maxHp: 80,
  draw: deck.map((id) => content.cards.get(id)!.card()),
};
const firstLine = (f: Parameters<typeof adviseTurn>[0]) => {
  const { steps, value } = adviseTurn(f, { goal: 'balanced', evaluator: evaluatorOf(1) }).lines[0]!;
  return { plays: steps.map(({ card, action }) => `${card?.name} ${action.target}`), value };
};

describe('self-play', () => {
  it('repeats a seed, and differs between seeds', () => {
    const play = (seed: number) =>
      playFight(setup, LINE_UPS.get('Gremlin Nob')!, playerOf('quick', evaluatorOf(1)), seed);
    expect(play(1)).toEqual(play(1));
    expect(new Set([1, 2, 3, 4, 5].map((seed) => play(seed).hpLost)).size).toBeGreaterThan(1);
  });

  it('gives the same advice in games that look alike but hold other draws and rolls', { tags: 'long' }, () => {
    const games = Array.from({ length: 300 }, (_, seed) => new SelfPlay(setup, LINE_UPS.get('Jaw Worm')!, seed));
    const look = ({ f }: SelfPlay) => `${f.hand.map(({ id }) => id)} ${f.enemies[0]!.hp}`;
    const pairs = games.flatMap((game, at) =>
      games
        .slice(0, at)
        .filter((other) => look(other) === look(game))
        .map((other) => [game, other]),
    );
    expect(pairs.length).toBeGreaterThan(1);
    const futures = pairs.slice(0, 3).map((pair) => {
      expect(firstLine(pair[0]!.f)).toEqual(firstLine(pair[1]!.f));
      for (const game of pair) game.endTurn();
      return new Set(pair.map(look)).size;
    });
    expect(futures).toContain(2);
  });

  it.each([0, 20])('plays every encounter to its end at ascension %i', { tags: 'long' }, (ascension) => {
    for (const encounter of LINE_UPS.entries) {
      const { turns } = playFight(
        { ...setup, ascension, room: encounter.room },
        encounter,
        playerOf('greedy', evaluatorOf(1)),
        1,
      );
      expect(turns, encounter.id).toBeLessThan(60);
    }
  });
});

describe('looking past the turn', () => {
  const plays = async (typed: string) => {
    const { data, text } = await ask<{ lines: { plays: { id: string }[] }[] }>(`/turn ${typed}`);
    return { ids: data.lines[0]!.plays.map(({ id }) => id), text };
  };

  it('takes damage to play Demon Form in a long fight, and names the trade', async () => {
    const position = 'game:1 hand:Demon Form, Defend x2, Strike x2 enemies:The Guardian 240, attack 6 hp:70/80';
    const { ids, text } = await plays(position);
    expect(ids).toEqual(['Demon Form']);
    expect(text).toMatch(/take 6.*saves about \d+/i);
    expect((await plays(`${position} goal:safe`)).ids).not.toContain('Demon Form');
  });

  it('does not feed Gremlin Nob a small block', async () => {
    const { ids } = await plays(
      'game:1 hand:Defend x2, Strike x3 enemies:Gremlin Nob 80/82, attack 6, Enrage 2 hp:70/80',
    );
    expect(ids).toEqual(['Strike_R', 'Strike_R', 'Strike_R']);
  });

  it.each([
    [1, 'Demon Form'],
    [2, 'DEMON_FORM'],
  ])('plays a power early against an unnamed enemy in Spire %i, but not in a short fight', async (game, id) => {
    const hand = `game:${game} hand:Demon Form, Defend x2, Strike x2 hp:70/80`;
    expect((await plays(`${hand} enemies:300 hp, attack 8`)).ids).toEqual([id]);
    expect((await plays(`${hand} enemies:14 hp, attack 8`)).ids).not.toContain(id);
  });
});

describe.skipIf(!hasRecordings)('against the recordings', () => {
  it('plays all 279 fights to the end', { tags: 'long' }, () => {
    const fights = recordedFights();
    expect(fights).toHaveLength(279);
    for (const { row, setup, encounter } of fights) {
      expect(
        setup.relics!.every(({ relic }) => relic),
        row.id,
      ).toBe(true);
      expect(playFight(setup, encounter, playerOf('greedy', evaluatorOf(1)), 1).turns, row.id).toBeLessThanOrEqual(60);
    }
  });

  it("ignores the order of a dump's draw pile", { tags: 'long' }, async () => {
    const rows = recordedRows('sts1-positions.jsonl.gz').filter(
      ({ state }) => spire1Combat.readDump(state)!.setup.draw!.length > 8,
    );
    for (const { state } of rows.slice(0, 4)) {
      const advice = async () => (await ask({ command: 'turn', options: { state: JSON.stringify(state) } })).data;
      const before = await advice();
      (state.game_state ?? state).combat_state.draw_pile.reverse();
      expect(await advice()).toEqual(before);
    }
  });
});
