import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { type ActMap, makeActMap, type Room } from '../../src/map/act-map.ts';
import { jumpsIn } from '../../src/map/walks.ts';
import { findRoutes, type RouteSearch } from '../../src/route/search.ts';
import { makeStyle, STYLES, type StyleInput } from '../../src/route/styles.ts';
import { settle } from '../../src/run/setup.ts';

const generatedMap = fc
  .record({
    game: fc.constantFrom(1 as const, 2 as const),
    seed: fc.nat(),
    act: fc.integer({ min: 1, max: 3 }),
    ascension: fc.constantFrom(0, 10),
  })
  .map(({ game, seed, act, ascension }) =>
    GAMES[game].actMap(settle({ game, seed: `S${seed}`, ascension }, game).setup, act),
  );

const condition = fc.record({
  hp: fc.integer({ min: 1, max: 80 }),
  maxHp: fc.constant(80),
  gold: fc.nat(600),
  strength: fc.integer({ min: -10, max: 10 }).map((tenths) => tenths / 10),
});
const weights = fc.dictionary(fc.constantFrom('elite', 'shop', 'rest', 'monster'), fc.integer({ min: -9, max: 9 }), {
  maxKeys: 2,
});

function allPaths(map: ActMap, from: Room | undefined, jumps: number): Room[][] {
  const floor = map.rows[(from?.row ?? -1) + 1];
  if (!floor) return [[]];
  return floor.flatMap((room) => {
    const left = jumps - (from && !from.next.includes(room) ? 1 : 0);
    return left < 0 ? [] : allPaths(map, room, left).map((rest) => [room, ...rest]);
  });
}

/** A path's total from the definition: every room weighed after the whole of what came before it. */
function total({ style, walked, recalls }: RouteSearch, path: readonly Room[]) {
  const fires = recalls ? path.filter((room) => room.kind === 'rest') : [undefined];
  const totals = fires.map((recallAt) =>
    path.reduce((sum, room, step) => {
      const before = path.slice(0, step);
      const trail = {
        elites: Math.min(2, [...walked, ...before].filter(({ kind }) => kind === 'elite').length),
        rested: before.some((earlier) => earlier.kind === 'rest' && earlier !== recallAt),
        shopped: before.some(({ kind }) => kind === 'shop'),
      };
      return sum + style.weigh(room, trail, room === recallAt);
    }, 0),
  );
  return Math.min(...totals) + style.jumpCost * jumpsIn([...walked.slice(-1), ...path]);
}

function bruteForce(search: RouteSearch) {
  const { map, walked, jumps = 0, via = [], viaKinds = [], avoid } = search;
  return allPaths(map, walked.at(-1), jumps).filter(
    (path) =>
      via.every((room) => path.includes(room)) &&
      viaKinds.every((kind) => path.some((room) => room.kind === kind)) &&
      !path.some((room) => avoid?.has(room)) &&
      total(search, path) < Infinity,
  );
}

function expectBest(search: RouteSearch) {
  const paths = bruteForce(search);
  const { routes } = findRoutes(search);
  expect(routes.length > 0).toBe(paths.length > 0);
  const legal = new Set(paths.map((path) => path.map(({ id }) => id).join()));
  for (const { ahead, cost } of routes) {
    expect(legal).toContain(ahead.map(({ id }) => id).join());
    expect(cost).toBeCloseTo(total(search, ahead), 5);
  }
  if (routes[0]) expect(routes[0].cost).toBeCloseTo(Math.min(...paths.map((path) => total(search, path))), 5);
  expect(routes.map(({ cost }) => cost.toFixed(5))).toEqual(
    routes.toSorted((a, b) => a.cost - b.cost).map(({ cost }) => cost.toFixed(5)),
  );
}

const styleFor = (map: ActMap, input: Partial<StyleInput>) =>
  makeStyle({
    name: 'balanced',
    weights: {},
    condition: { hp: 80, maxHp: 80, gold: 99, strength: 0 },
    fromRow: -1,
    rows: map.rows.length,
    wantsBurning: false,
    ...input,
  });

describe('the route search', () => {
  it.each(STYLES)('%s equals brute force over all paths', (name) => {
    fc.assert(
      fc.property(generatedMap, condition, weights, (map, condition, weights) => {
        expectBest({ map, walked: [], style: styleFor(map, { name, condition, weights }) });
      }),
      { numRuns: 25 },
    );
  });

  it('equals brute force from mid-act, with jumps, stops, closed rooms and a Recall', () => {
    const asked = fc.record({
      name: fc.constantFrom(...STYLES),
      jumps: fc.nat(2),
      recalls: fc.boolean(),
      shop: fc.boolean(),
      pick: fc.nat(),
    });
    fc.assert(
      fc.property(generatedMap, condition, asked, (map, condition, { name, jumps, recalls, shop, pick }) => {
        const paths = allPaths(map, undefined, 0);
        const walked = paths[pick % paths.length]!.slice(0, 8);
        const above = map.rooms.filter((room) => room.row > 8);
        expectBest({
          map,
          walked,
          jumps,
          recalls,
          style: styleFor(map, { name, condition, fromRow: 7 }),
          via: pick % 3 === 0 ? [above[pick % above.length]!] : [],
          viaKinds: shop ? ['shop'] : [],
          avoid: new Set([above[(pick >> 8) % above.length]!]),
        });
      }),
      { numRuns: 120 },
    );
  });

  it('meets the most elites, or the fewest, that any path does', () => {
    const elites = (path: readonly Room[]) => path.filter(({ kind }) => kind === 'elite').length;
    fc.assert(
      fc.property(generatedMap, condition, (map, condition) => {
        const counts = allPaths(map, undefined, 0).map(elites);
        const met = (name: 'elites' | 'safe') =>
          elites(findRoutes({ map, walked: [], style: styleFor(map, { name, condition }) }).routes[0]!.ahead);
        expect([met('safe'), met('elites')]).toEqual([Math.min(...counts), Math.max(...counts)]);
      }),
      { numRuns: 30 },
    );
  });

  it('gives a tie to the room queued first, and keeps a jump that gains nothing', () => {
    const cells = [0, 1].flatMap((column) =>
      [0, 1].map((row) => ({ row, column, kind: 'monster' as const, exits: [column] })),
    );
    const map = makeActMap(cells, 1);
    const { routes, settled } = findRoutes({ map, walked: [], jumps: 3, style: styleFor(map, { name: 'classic' }) });
    expect(routes[0]!.ahead.map(({ id }) => id)).toEqual(['1a', '2a']);
    expect(settled.map(({ room, cost }) => [room.id, cost])).toEqual([
      ['1a', 5],
      ['1b', 5],
      ['2a', 10],
    ]);
  });
});
