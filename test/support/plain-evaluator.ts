import type { Evaluator } from '../../src/solver/evaluator.ts';

/** Four of an enemy's HP cost the player one. */
export const COST_OF_ENEMY_HP = 0.25;

/** For tests of the search itself, whose expected values can then be worked out by hand. */
export const PLAIN_EVALUATOR: Evaluator = {
  horizon: () => (f) => ({
    hpLost: COST_OF_ENEMY_HP * f.living.reduce((sum, { hp }) => sum + hp, 0),
    death: 0,
    spending: 0,
  }),
  preferences: (_, actions) => actions.map(() => 0),
  assuming: () => PLAIN_EVALUATOR,
};
