import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { LONE_CREW } from '../../src/command-kit/crew.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { replyText } from '../../src/command-kit/reply.ts';
import { GAMES } from '../../src/games/index.ts';
import type { Room } from '../../src/map/act-map.ts';
import { sketchOf } from '../../src/map/sketch.ts';
import { settle } from '../../src/run/setup.ts';
import { hasPath } from '../../src/seeds/paths.ts';
import { readQuest } from '../../src/seeds/quest.ts';
import { conditionText } from '../../src/seeds/wish.ts';
import { ask } from '../support/ask.ts';
import { bestRooms, press } from '../support/route-data.ts';

interface Neow {
  act1: string;
  bosses: string[];
  lament: { elites: number };
  offers: { id: string; cost?: string; gives: string[]; firstFight: { cards: string[]; potion: string | null } }[];
}
const seeds = (typed: string) => ask<{ seeds: string[]; searched: number }>(`/seeds ${typed} start:WHALE`);
const read = (want: string) => readQuest({ want }, 2).quest.wish.conditions.map(conditionText).join('; ');

describe('a wish', () => {
  it.each([
    [
      'Undredocks and bones, curse Clumsy or Debt',
      "act 1 is Underdocks; Neow's Bones is offered; Neow's Bones gives Clumsy or Neow's Bones gives Debt",
    ],
    ['not Lava Rock or Pomander', 'Lava Rock is not offered; Pomander is not offered'],
    ['HEFTY TABLET: Feed and Offering', 'Hefty Tablet gives Feed; Hefty Tablet gives Offering'],
    ['bones, curse not Debt', "Neow's Bones is offered; Neow's Bones does not give Debt"],
    ['swap into Snecko Eye; Donu and Deca', "Boss swap gives Snecko Eye; act 3's boss is Donu and Deca"],
    ['rare relic for a curse', 'Rare relic is offered; Curse is offered'],
    ['first reward has Anger and a potion', 'the first fight offers Anger; the first fight drops a potion'],
    [
      'a path with four elites, 3+ rests and no shops in act 2',
      'a path through act 2 with at least 4 elites, at least 3 rests and no shop',
    ],
    ['at most 2 fights', 'a path through act 1 with at most 2 fights'],
    ['no elite in the first three fights', 'not 1 elite within the first three fights'],
  ])('%s is read as %s', (typed, echo) => expect(read(typed)).toBe(echo));

  it.each([
    ['Underdocks, Lava Rock, Overgrowth', '"act 1 is Underdocks" and "act 1 is Overgrowth" together'],
    ['Cursed Pearl, Underdocks, Golden Pearl', '"Cursed Pearl is offered" and "Golden Pearl is offered" together'],
    [
      'Pomander, Lava Rock, Winged Boots',
      '"Pomander is offered", "Lava Rock is offered" and "Winged Boots is offered"',
    ],
    ["curse Clumsy, no Neow's Bones", '"Neow\'s Bones is not offered" together'],
    ['curse Clumsy, curse Debt', 'Debt" together'],
    ['250 gold, lose all gold', 'together'],
    ['Hexaghost, Slime Boss', 'together'],
    ['4 elites, not a path with 3 elites', 'together'],
    ['a path with 9 elites and 8 rests', 'needs 19 rooms'],
    ['Arcane Scroll gives Anger', 'never gives Anger'],
    ['Dowsing Rod version:0.107.1', 'never offers Dowsing Rod'],
    ['swap Snecko Eye platform:phone', 'only the map'],
    ['swap Snecko Eye, bananas', '"bananas" as a wish in Spire 1'],
    [Array(21).fill('Underdocks').join(), 'at most 20 parts'],
  ])('%s is refused', async (typed, reason) => expect((await seeds(typed)).error).toContain(reason));
});

describe('/seeds', () => {
  it.each(['0.107.0', '0.107.1', '0.111.1'])('finds what /neow then shows, on %s', async (version) => {
    const found = await seeds(`Underdocks, Neow's Bones, curse Debt, not Lava Rock version:${version} count:4`);
    expect(new Set(found.data.seeds).size).toBe(4);
    for (const seed of found.data.seeds) {
      const { data, text } = await press<Neow>(found, `Neow ${seed}`);
      expect([data.act1, data.offers.at(-1)!.id]).toEqual(['UNDERDOCKS', 'NEOWS_BONES']);
      expect(text).toContain('Debt');
      expect(data.offers.map(({ id }) => id)).not.toContain('LAVA_ROCK');
    }
  });

  it('finds a Spire 1 start and map that /neow and /route then show', async () => {
    const found = await seeds(
      'swap Snecko Eye, Hexaghost, lament, an elite within the first three fights, 4 elites count:2',
    );
    for (const seed of found.data.seeds) {
      const { data } = await press<Neow>(found, `Neow ${seed}`);
      expect([data.offers[3]!.gives, data.bosses[0], data.lament.elites > 0]).toEqual([
        ['Snecko Eye'],
        'Hexaghost',
        true,
      ]);
      const route = await press(await press(found, `Map ${seed}`), 'Most elites');
      expect(bestRooms(route).filter(({ kind }) => kind === 'elite').length).toBeGreaterThanOrEqual(4);
    }
    expect(found.data.seeds).toHaveLength(2);
  });

  it('repeats from a start, goes on from where it ended, and otherwise starts anywhere', async () => {
    const [two, four] = [await seeds('Pomander count:2'), await seeds('Pomander count:4')];
    const next = await press<{ seeds: string[] }>(two, 'Search on');
    expect([...two.data.seeds, ...next.data.seeds]).toEqual(four.data.seeds);
    expect((await ask('/seeds Pomander')).data.seeds).not.toEqual((await ask('/seeds Pomander')).data.seeds);
  });

  it('names the rarest condition when time runs out', { tags: 'long' }, async () => {
    const call = { command: 'seeds', options: { want: 'lament, a path with 7 elites', ascension: '0' } };
    const outcome = await execute(
      COMMANDS,
      { call, defaultGame: 2, pictures: false },
      { ...LONE_CREW, seedsSeconds: 0.3 },
    );
    expect(outcome.ok && replyText(outcome.reply)).toMatch(
      /^No seed fits, of [\d,]+ tried.*rarest condition is "a path through/s,
    );
  });
});

it('finds a path with given rooms exactly when listing every path does', { tags: 'long' }, () => {
  const count = fc.record({
    kind: fc.constantFrom('elite', 'rest', 'shop', 'monster'),
    least: fc.nat(4),
    more: fc.nat(5),
  });
  const walks = (room: Room): Room[][] =>
    (room.next.length > 0 ? room.next.flatMap(walks) : [[]]).map((rest) => [room, ...rest]);
  fc.assert(
    fc.property(
      fc.constantFrom(1, 2),
      fc.nat(),
      fc.uniqueArray(count, { selector: ({ kind }) => kind }),
      (game, seed, some) => {
        const map = GAMES[game].actMap(settle({ game, seed: `P${seed}` }, game).setup, 1);
        const counts = some.map(({ kind, least, more }) => ({ kind, least, most: least + more }));
        const fits = (walk: Room[]) =>
          counts.every(({ kind, least, most }) => {
            const { length } = walk.filter((room) => room.kind === kind);
            return length >= least && length <= most;
          });
        expect(hasPath(sketchOf(map), counts)).toBe(map.rows[0]!.flatMap(walks).some(fits));
      },
    ),
    { numRuns: 200 },
  );
});
