import { expect, it } from 'vitest';
import type { Room } from '../../src/map/act-map.ts';
import { Crowd } from '../../src/route/survival/crowd.ts';
import { forkRule } from '../../src/route/survival/fork-rule.ts';
import { HP_POINTS, StateGrid } from '../../src/route/survival/grid.ts';
import type { RouteMove } from '../../src/route/survival/planner.ts';
import type { Terrain } from '../../src/route/survival/terrain.ts';

// The grid has a point at each HP from 1 to 25, and the crowd is spread evenly over them.
const start = { hp: 25, strength: 0, gold: 0 };
const grid = new StateGrid(25, start);
const crowd = new Crowd({ grid, start } as unknown as Terrain, new Float64Array(HP_POINTS).fill(1 / HP_POINTS));

const move = (id: string, chanceAt: (hp: number) => number) =>
  ({ to: { room: { id } }, factor: 1, table: grid.tabulate(({ hp }) => chanceAt(hp)) }) as RouteMove;

function hpOfRules(taken: RouteMove, other: RouteMove) {
  return forkRule(grid, crowd, { id: '1a' } as Room, taken, [taken, other]).map(({ hp }) => hp);
}

it('names the HP from which a way is better, though it is certain death below that', () => {
  const elite = move('2a', (hp) => (hp < 10 ? 0 : 0.8));
  const fire = move('2b', () => 0.4);
  expect(hpOfRules(elite, fire)).toEqual([10]);
});

it('gives no rule where both ways are certain death at low HP, and one is better above it', () => {
  const better = move('2a', (hp) => (hp < 10 ? 0 : 0.8));
  const worse = move('2b', (hp) => (hp < 10 ? 0 : 0.4));
  expect(hpOfRules(better, worse)).toEqual([]);
});
