import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { END_TURN, legalActions, perform } from '../../src/combat/actions.ts';
import type { Card } from '../../src/combat/card.ts';
import type { Decider } from '../../src/combat/decider.ts';
import type { Fight } from '../../src/combat/fight.ts';
import { evaluatorOf } from '../../src/models/solver.ts';
import { adviseTurn, scorePolicy } from '../../src/solver/advise.ts';
import { GOALS } from '../../src/solver/line.ts';
import { gamble, SURE_WIN } from '../../src/solver/outcomes.ts';
import { Valuation } from '../../src/solver/valuation.ts';
import { PLAIN_EVALUATOR } from '../support/plain-evaluator.ts';
import type { SceneSpec } from '../support/scene.ts';
import { scene } from '../support/spire1-scene.ts';

class Fork {
  constructor(
    readonly shares: readonly number[] | undefined,
    readonly count: number,
  ) {}
}

const subsets = (cards: readonly Card[]): Card[][] =>
  cards.reduce<Card[][]>((sets, card) => sets.flatMap((set) => [set, [...set, card]]), [[]]);

/** The best value by plain recursion: every order, target, pick and roll, with nothing merged or sampled. */
function bruteForce(f: Fight, valuation: Valuation, potions: boolean): number {
  if (f.result) return valuation.score(f);
  const values = [END_TURN, ...legalActions(f, potions)].map((action) => {
    const given = (script: readonly number[]): number => {
      const left = [...script];
      const next = (fork: Fork) => {
        if (left.length === 0) throw fork;
        return left.shift()!;
      };
      const decider: Decider = {
        roll: (_, options, weights) => next(new Fork(weights ?? options.map(() => 1 / options.length), options.length)),
        pick({ cards, least, most }) {
          const choices = subsets(cards).filter(({ length }) => length >= least && length <= most);
          return choices[next(new Fork(undefined, choices.length))]!;
        },
      };
      const after = f.copy();
      try {
        perform(after, action, { decider, skims: action === END_TURN });
      } catch (fork) {
        if (!(fork instanceof Fork)) throw fork;
        const results = Array.from({ length: fork.count }, (_, choice) => given([...script, choice]));
        if (!fork.shares) return Math.max(...results);
        const sure = results.map((value) => value > SURE_WIN / 2);
        const mean = results.reduce(
          (sum, value, at) => sum + fork.shares![at]! * (value - (sure[at] ? SURE_WIN : 0)),
          0,
        );
        return mean + (sure.every(Boolean) ? SURE_WIN : 0);
      }
      return action === END_TURN ? valuation.score(after) : bruteForce(after, valuation, potions);
    };
    return given([]);
  });
  return Math.max(...values);
}

const PLAIN = [
  'Strike',
  'Defend',
  'Bash',
  'Body Slam',
  'Whirlwind',
  'Flex',
  'Inflame',
  'Neutralize',
  'Deadly Poison',
  'Burn',
];
const ODD = [
  'Survivor',
  'True Grit',
  'Armaments',
  'Sword Boomerang',
  'Pommel Strike',
  'Zap',
  'Dualcast',
  'Eruption',
  'Vigilance',
  'Feed',
];

const position = fc.record<SceneSpec>({
  hand: fc.array(fc.constantFrom(...PLAIN, ...ODD), { minLength: 1, maxLength: 4 }),
  draw: fc.array(fc.constantFrom(...PLAIN), { maxLength: 2 }),
  energy: fc.integer({ min: 1, max: 3 }),
  hp: fc.integer({ min: 5, max: 40 }),
  orbSlots: fc.constant(1),
  relics: fc.subarray(['Kunai', 'Orichalcum', 'Pen Nib 9']),
  potions: fc.subarray(['Fire Potion']),
  enemies: fc.array(
    fc.record({
      hp: fc.integer({ min: 3, max: 30 }),
      attack: fc.nat(14),
      powers: fc.constantFrom<Record<string, number>>({}, { Thorns: 2 }, { 'Curl Up': 4 }, { Artifact: 1 }),
    }),
    { minLength: 1, maxLength: 2 },
  ),
});

const best = (spec: SceneSpec) => adviseTurn(scene(spec).f, { goal: 'balanced', evaluator: PLAIN_EVALUATOR });
const names = (steps: readonly { card?: Card }[]) => steps.map(({ card }) => card?.name);

describe('the turn search', () => {
  it.each([
    ['plain', PLAIN_EVALUATOR],
    ['learned', evaluatorOf(1)],
  ])('equals brute force on small positions, under the %s evaluator', (_, evaluator) => {
    fc.assert(
      fc.property(position, fc.constantFrom(...GOALS), (spec, goal) => {
        const { f } = scene(spec);
        const { lines, complete } = adviseTurn(f, { goal, evaluator, looksAhead: false });
        fc.pre(!lines.some(({ sampled }) => sampled));
        expect(complete).toBe(true);
        // A line that drinks takes any sure win that it can, and is then weighed at the potion's price.
        const dry = bruteForce(f, new Valuation(f, goal, evaluator), false);
        const drinking = bruteForce(f, new Valuation(f, goal, evaluator, { winsAtAnyPrice: true }), true);
        expect(lines[0]!.value).toBeCloseTo(Math.max(dry, gamble(drinking)), 6);
      }),
      { numRuns: 200 },
    );
  });

  it('gives a line up to its draw, then what to do in each case', () => {
    const spec = { hand: ['Pommel Strike', 'Defend'], draw: ['Strike', 'Wound', 'Wound', 'Wound'], energy: 2 };
    const [line] = best({ ...spec, enemies: [{ hp: 15, attack: 8 }] }).lines;
    expect(names(line!.steps)).toEqual(['Pommel Strike']);
    expect(line!.branches.map(({ chance, gained, steps }) => [chance, gained[0]!.name, names(steps)])).toEqual([
      [0.75, 'Wound', ['Defend']],
      [0.25, 'Strike', ['Strike']],
    ]);
    expect(line).toMatchObject({ win: 0.25, hpLost: 0.75 * 3, certain: false });
  });

  it('counts random targets as chance', () => {
    const { f } = scene({ hand: ['Sword Boomerang'], enemies: [{ hp: 9, attack: 8 }, { hp: 50 }] });
    const line = scorePolicy(f, { next: (state) => legalActions(state)[0] ?? END_TURN }, 'balanced', PLAIN_EVALUATOR);
    expect(line).toMatchObject({ damage: 9, hpLost: 8 * (7 / 8), certain: false });
  });

  it('prefers a sure kill that costs HP to a free turn', () => {
    const [line] = best({ hand: ['Hemokinesis', 'Defend'], energy: 1, enemies: [{ hp: 2, attack: 5 }] }).lines;
    expect(line).toMatchObject({ win: 1, hpLost: 2 });
  });

  it('stops an endless combo at the budget, and never does worse with more', () => {
    const combo = {
      hand: ['Flash of Steel', 'Finesse', 'Strike', 'Bash'],
      enemies: [{ hp: 5000, attack: 900 }],
      hp: 999,
      maxHp: 999,
    };
    const runs = [10, 100, 1000, 10_000, 100_000].map((budget) =>
      adviseTurn(scene(combo).f, { goal: 'balanced', evaluator: PLAIN_EVALUATOR, budget, looksAhead: false }),
    );
    const values = runs.map(({ lines }) => lines[0]!.value);
    expect(runs.map(({ complete }) => complete)).not.toContain(true);
    expect(values).toEqual(values.toSorted((a, b) => a - b));
    expect(runs.at(-1)!.lines[0]!.damage).toBeGreaterThan(100);
  });

  it('never gives a worse line for more budget', () => {
    fc.assert(
      fc.property(position, fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 200 }), (spec, budget, more) => {
        const value = (work: number) =>
          adviseTurn(scene(spec).f, { goal: 'balanced', evaluator: PLAIN_EVALUATOR, budget: work, looksAhead: false })
            .lines[0]!.value;
        expect(value(budget + more)).toBeGreaterThanOrEqual(value(budget) - 1e-7);
      }),
    );
  });
});
