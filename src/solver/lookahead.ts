// The search finds the good lines of this turn, and the evaluator ranks them. Here the leading ones are played on to the
// end of the fight on the same luck, and the worse half is dropped after each round, so most work goes to the close calls.
import type { Card } from '../combat/card.ts';
import { mix } from '../combat/hash.ts';
import { put } from '../combat/piles.ts';
import type { Line } from './line.ts';
import { gamble, isSure } from './outcomes.ts';
import { Rollouts } from './rollout.ts';
import type { Valuation } from './valuation.ts';

/** How many rollouts the evaluator's own ranking counts for, the most that one round needs, and the most for a comparison. */
const TRUST = 4;
const MOST_ROLLOUTS = 40;
const MOST_COMPARED = 16;
/** Later turns will be played better than a rollout plays them, and cost about this share of what it loses. */
const LATER = 0.7;

/** A line is beaten once it trails by this many standard errors, with gaps under `NO_MATTER` HP counted as settled. */
const CLEAR = 2;
const NO_MATTER = 0.4;
const LEAST_ROLLOUTS = 8;

export interface Outlook {
  readonly outOfTime?: () => boolean;
  /** Cards that the deck may hold besides those known. */
  readonly unseen?: (seed: number) => readonly Card[];
}

interface Entrant {
  readonly line: Line;
  readonly results: number[];
}

function blended({ line, results }: Entrant, count: number): number {
  const sum = results.slice(0, count).reduce((total, result) => total + result, 0);
  return (sum + TRUST * gamble(line.value)) / (count + TRUST);
}

const byBlend = (a: Entrant, b: Entrant): number => blended(b, b.results.length) - blended(a, a.results.length);

function isBeaten(entrant: Entrant, leader: Entrant): boolean {
  const count = entrant.results.length;
  if (count < LEAST_ROLLOUTS) return false;
  const gaps = entrant.results.map((result, at) => leader.results[at]! - result);
  const mean = gaps.reduce((sum, gap) => sum + gap) / count;
  const error = Math.sqrt(gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0) / (count - 1) / count);
  return blended(leader, count) - blended(entrant, count) + NO_MATTER >= CLEAR * error;
}

export class Lookahead {
  readonly #rollouts: Rollouts;
  readonly #valuation: Valuation;
  readonly #outlook: Outlook;
  #winner: Entrant | undefined;

  constructor(valuation: Valuation, outlook: Outlook) {
    this.#rollouts = new Rollouts(valuation.evaluator);
    this.#valuation = valuation;
    this.#outlook = outlook;
  }

  /** One more rollout each, or none if time runs out, so that entrants with equally many have met the same luck. */
  #playOn(entrants: readonly Entrant[]): void {
    const { effort } = entrants[0]!.line.ending.before.arena;
    const stops = this.#outlook.outOfTime ?? (() => false);
    const round = effort.until(stops, () => this.#roundOf(entrants));
    for (const [at, result] of round?.entries() ?? []) entrants[at]!.results.push(result);
  }

  #roundOf(entrants: readonly Entrant[]): number[] {
    const count = entrants[0]!.results.length;
    const extra = this.#outlook.unseen?.(count) ?? [];
    return entrants.map(({ line }) => {
      const ending = line.endingAt(((count + 0.5) * 0.618034) % 1).copy();
      for (const card of extra) {
        ending.arena.watchCard(card);
        put(ending, card, 'draw');
      }
      const now = gamble(line.value) + line.laterCost;
      return now + LATER * (this.#rollouts.value(ending, this.#valuation, mix(count, 77)) - now);
    });
  }

  /** A line is measured against the winner, on the luck that both met. */
  #corrected(entrant: Entrant, leastGap: number): Line {
    const winner = this.#winner!;
    const { line, results } = entrant;
    const gap = Math.max(leastGap, blended(winner, results.length) - blended(entrant, results.length));
    const value = blended(winner, winner.results.length) - gap;
    return { ...line, value, laterCost: Math.max(0, line.laterCost + gamble(line.value) - value) };
  }

  /** `lines` in a better order, with their values and later costs corrected. `budget` counts simulated actions. */
  rank(lines: readonly Line[], budget: number): Line[] {
    const rounds = Math.ceil(Math.log2(lines.length));
    let left: Entrant[] = lines.map((line) => ({ line, results: [] }));
    const dropped: Entrant[] = [];
    for (let round = 1; round <= rounds; round++) {
      const kept = Math.ceil(left.length / 2);
      const goesOn = (): boolean =>
        this.#rollouts.work < (budget * round) / rounds &&
        left[0]!.results.length < MOST_ROLLOUTS * round &&
        !left.slice(kept).every((entrant) => isBeaten(entrant, left[0]!));
      left.sort(byBlend);
      while (goesOn() && !this.#outlook.outOfTime?.()) {
        this.#playOn(left);
        left.sort(byBlend);
      }
      dropped.unshift(...left.slice(kept));
      left = left.slice(0, kept);
    }
    this.#winner = left[0]!;
    return [this.#corrected(this.#winner, 0), ...dropped.map((entrant) => this.#corrected(entrant, 1e-6))];
  }

  /** A line that took no part in `rank`, on the scale of those that did. */
  compare(line: Line): Line {
    if (!this.#winner || isSure(line.value)) return line;
    const entrant: Entrant = { line, results: [] };
    const count = Math.min(MOST_COMPARED, this.#winner.results.length);
    while (entrant.results.length < count && !this.#outlook.outOfTime?.()) this.#playOn([entrant]);
    return this.#corrected(entrant, -Infinity);
  }
}
