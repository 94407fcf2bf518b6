import type { Evidence } from './evidence.ts';
import type { PickWalk } from './pick-draws.ts';

/** What came of taking one pick in every sampled run, as weights. */
export interface Tally {
  /** Without and with a potion from the first fight. */
  readonly potion: Float64Array;
  /** By the curse that `niche` would give next. */
  readonly curses: Float64Array;
  /** The same, in the runs where the pick left `niche` alone. */
  readonly firstCurses: Float64Array;
  readonly margin: number;
}

/** Takes all the picks in one pass, since building a run costs more than taking a pick in it. */
export function tallyPicks(evidence: Evidence, walks: readonly PickWalk[], curseCount: number): Tally[] {
  if (walks.length === 0) return [];
  const tallies = walks.map(() => ({
    potion: new Float64Array(2),
    curses: new Float64Array(curseCount),
    firstCurses: new Float64Array(curseCount),
  }));
  const margin = evidence.sample((sample, weight) => {
    for (let at = 0; at < walks.length; at++) {
      const walk = walks[at]!;
      const { potion, curses, firstCurses } = tallies[at]!;
      potion[walk.take(sample) ? 1 : 0]! += weight;
      const curse = Math.floor(sample.niche(walk.niche) * curseCount);
      curses[curse]! += weight;
      if (walk.niche === 0) firstCurses[curse]! += weight;
    }
  });
  return tallies.map((tally) => ({ ...tally, margin }));
}
