// A conditional logit: each way on from a fork is taken with odds of e to the sum of its weighted features.

import type { Weights } from '../styles.ts';
import type { Terms } from '../survival/model.ts';
import { FORK_FEATURES, type ForkPick, TASTES, type TasteKind } from './forks.ts';
import { solve } from './solve.ts';

/** What has been learned of a player. */
export interface Taste {
  readonly picks: number;
  /** For each of `FORK_FEATURES`, and its standard error. */
  readonly terms: Terms;
  readonly errors: Terms;
}

/** How far one player's liking for a kind of room strays from the ordinary player's. It holds a few picks near the default. */
const SPREAD = 0.3;
const COST_SPREAD = 0.02;
const ROUNDS = 6;

/** The chance of each way. */
export function chancesOf(terms: Terms, ways: ForkPick['ways']): number[] {
  const scores = ways.map((way) => way.reduce((sum, value, at) => sum + value * (terms[FORK_FEATURES[at]!] ?? 0), 0));
  const odds = scores.map((score) => Math.exp(score - Math.max(...scores)));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

const named = (values: readonly number[]): Terms =>
  Object.fromEntries(FORK_FEATURES.map((name, at) => [name, values[at]!]));

/** The likeliest terms given the picks, by Newton's method. `looseness` widens the prior round `ordinary`. */
export function learnTaste(ordinary: Terms, picks: readonly ForkPick[], looseness = 1): Taste {
  const prior = FORK_FEATURES.map((name) => ordinary[name] ?? 0);
  const firmness = FORK_FEATURES.map((name) => (looseness * (name === 'cost' ? COST_SPREAD : SPREAD)) ** -2);
  let [values, curvature] = [prior, [] as number[][]];
  for (let round = 0; round < ROUNDS; round++) {
    const terms = named(values);
    const slope = values.map((value, at) => firmness[at]! * (prior[at]! - value));
    curvature = firmness.map((firm, row) => firmness.map((_, column) => (row === column ? firm : 0)));
    for (const { ways } of picks) {
      const chances = chancesOf(terms, ways);
      const mean = prior.map((_, at) => ways.reduce((sum, way, which) => sum + chances[which]! * way[at]!, 0));
      for (const [row, line] of curvature.entries()) {
        slope[row]! += ways[0]![row]! - mean[row]!;
        for (let which = 0; which < ways.length; which++) {
          const [way, pull] = [ways[which]!, chances[which]! * (ways[which]![row]! - mean[row]!)];
          for (let column = 0; column < line.length; column++) line[column]! += pull * (way[column]! - mean[column]!);
        }
      }
    }
    const change = solve(curvature, slope);
    values = values.map((value, at) => value + change[at]!);
  }
  return { picks: picks.length, terms: named(values), errors: named(curvature.map((line, at) => line[at]! ** -0.5)) };
}

/** What to add to the balanced style's weights to choose as these terms do. */
export function leaningsOf(terms: Terms): Weights {
  const scale = Math.min(-COST_SPREAD, terms.cost ?? 0);
  // Every way passes as many rooms, so only the differences between kinds were learned.
  const level = TASTES.reduce((sum, kind) => sum + (terms[kind] ?? 0), 0) / TASTES.length;
  return Object.fromEntries(TASTES.map((kind) => [kind, ((terms[kind] ?? 0) - level) / scale]));
}

/** The kinds that the player clearly takes more or less often than ordinary players do, the clearest first. */
export function habitsOf({ terms, errors }: Taste, ordinary: Terms): { kind: TasteKind; more: boolean }[] {
  const gaps = TASTES.map((kind) => ({ kind, gap: (terms[kind] ?? 0) - (ordinary[kind] ?? 0) }));
  return gaps
    .filter(({ kind, gap }) => Math.abs(gap) > Math.max(0.15, 1.5 * (errors[kind] ?? SPREAD)))
    .sort((a, b) => Math.abs(b.gap) - Math.abs(a.gap))
    .map(({ kind, gap }) => ({ kind, more: gap > 0 }));
}
