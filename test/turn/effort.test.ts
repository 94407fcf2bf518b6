import { describe, expect, it } from 'vitest';
import { Effort } from '../../src/combat/effort.ts';
import { evaluatorOf } from '../../src/models/solver.ts';
import { readPosition } from '../../src/turn/read/position.ts';
import { SEARCH_MS, STEPS, solve } from '../../src/turn/solve.ts';

const USUAL = {
  character: 'defect',
  me: '60/80 hp',
  hand: 'Strike, Defend, Defragment, Zap',
  orbs: 'Lightning, Frost, Dark',
  enemies: '300 hp, attack 5x3; 300 hp, attack 6',
};
const CROWD = { me: '9999/9999 hp', enemies: Array(10).fill('9999 hp, attack 1x99').join('; ') };
const PILES = { draw: 'Strike x150, Defend x150', discard: 'Strike x150, Bash x150' };

/** Under this clock, 300 of the engine's steps take a millisecond. */
const STEPS_PER_MS = 300;
/** A stop is looked for only now and then. */
const SLACK = 100_000;

function solved(game, changes, stepsPerMs = STEPS_PER_MS) {
  const position = readPosition({ ...USUAL, ...changes, game }, game);
  const { effort } = position.fight.arena;
  const run = () =>
    solve(position, { method: 'best', goal: 'balanced' }, evaluatorOf(game), () => effort.steps / stepsPerMs);
  return { run, effort };
}

describe('the time limit of a turn', () => {
  it.each([
    [1, { powers: 'Hello World 9999' }],
    [2, { powers: 'Hello World 9999' }],
    [1, { powers: 'Creative AI 9999' }],
    [1, { powers: 'Infinite Blades 9999' }],
    [1, { powers: 'Study 9999' }],
    [1, { powers: 'Hex 9999' }],
    [2, { powers: 'Calamity 9999' }],
    [1, CROWD],
    [1, { ...PILES, energy: 999, hand: 'Whirlwind, Skim, Seek+' }],
  ])('holds, with an answer, in Spire %i with %o', { tags: 'long' }, (game, changes) => {
    const { run, effort } = solved(game, changes);
    expect(run().best.steps.length).toBeGreaterThan(0);
    expect(effort.steps).toBeLessThan(SEARCH_MS * STEPS_PER_MS + 2 * STEPS.grace + SLACK);
  });

  it('holds by the count of steps when the clock stands still', { tags: 'long' }, () => {
    const { run, effort } = solved(1, { powers: 'Infinite Blades 9999, Battle Hymn 9999' }, Infinity);
    expect(run().best.steps.length).toBeGreaterThan(0);
    expect(effort.steps).toBeLessThan(STEPS.search + STEPS.grace + SLACK);
  });

  it('refuses a turn that cannot even be ended in time', () => {
    const { run, effort } = solved(1, { ...CROWD, powers: 'Static Discharge 9999' });
    expect(run).toThrow('more effects than I can work out');
    expect(effort.steps).toBeLessThan(SEARCH_MS * STEPS_PER_MS + 3 * STEPS.grace + SLACK);
  });
});

describe('Effort', () => {
  const forEver = (effort: Effort) => () => {
    for (;;) effort.spend();
  };

  it('cuts off endless work, and goes back to the stop that was in force', () => {
    const effort = new Effort();
    let inner: unknown = 'not run';
    const outer = effort.until(
      () => effort.steps > 200_000,
      () => {
        inner = effort.until(() => effort.steps > 50_000, forEver(effort));
        return forEver(effort)();
      },
    );
    expect([inner, outer]).toEqual([undefined, undefined]);
    expect(effort.steps).toBeGreaterThan(200_000);
    expect(effort.steps).toBeLessThan(200_000 + SLACK);
  });

  it('lets any other error through', () => {
    const failing = () => JSON.parse('{');
    expect(() => new Effort().until(() => true, failing)).toThrow(SyntaxError);
  });
});
