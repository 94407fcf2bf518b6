import { expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { routeModel } from '../../src/models/route.ts';
import { findRoutes } from '../../src/route/search.ts';
import { makeStyle, type StyleName } from '../../src/route/styles.ts';
import { habitsOf, leaningsOf, learnTaste } from '../../src/route/taste/learn.ts';
import { picksAlong } from '../../src/route/taste/lessons.ts';
import { solve } from '../../src/route/taste/solve.ts';
import { settle } from '../../src/run/setup.ts';

const { forks } = routeModel();
const condition = { hp: 70, maxHp: 80, gold: 99, strength: 0 };

function walk(seed: number, name: StyleName, terms = forks) {
  const setting = settle({ game: 1, seed: `T${seed}` }, 1);
  const map = GAMES[1].actMap(setting.setup, 1);
  const input = { name, weights: {}, condition, fromRow: -1, rows: map.rows.length, wantsBurning: false };
  const style = makeStyle({ ...input, leanings: name === 'mine' ? leaningsOf(terms) : undefined });
  const { ahead } = findRoutes({ map, style, walked: [] }, 1).routes[0]!;
  return {
    picks: picksAlong(setting, map, ahead, 0, condition),
    elites: ahead.filter(({ kind }) => kind === 'elite').length,
  };
}
const seeds = (from: number) => Array.from({ length: 25 }, (_, at) => from + at);

it.each([
  ['elites', true],
  ['safe', false],
] as const)('learns from one who always walks the %s route', { tags: 'long' }, (style, more) => {
  const taste = learnTaste(
    forks,
    seeds(0).flatMap((seed) => walk(seed, style).picks),
  );
  expect(habitsOf(taste, forks)).toContainEqual({ kind: 'elite', more });
  const [usual, learned] = [forks, taste.terms].map((terms) =>
    seeds(100).reduce((sum, seed) => sum + walk(seed, 'mine', terms).elites, 0),
  );
  expect(Math.sign(learned! - usual!)).toBe(more ? 1 : -1);
});

it('stays near the default with few picks', () => {
  expect(learnTaste(forks, []).terms).toEqual(forks);
  const taste = learnTaste(forks, walk(0, 'safe').picks.slice(0, 2));
  expect(habitsOf(taste, forks)).toEqual([]);
});

it('solves a linear system', () => {
  const [x, y] = solve(
    [
      [2, 1],
      [1, 3],
    ],
    [5, 10],
  );
  expect([x, y].map((value) => value!.toFixed(9))).toEqual(['1.000000000', '3.000000000']);
});
