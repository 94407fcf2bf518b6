// Successive halving over the turn's leading lines. Each is played on for a few turns on the same luck, and the worse half
// is dropped after each round, so most work goes to the close calls.
import { mix } from '../combat/hash.ts';
import { put } from '../combat/piles.ts';
import { mean, sum } from '../maths/mean.ts';
import { calibratedChange } from './calibration.ts';
import type { Line } from './line.ts';
import { gamble, isSure } from './outcomes.ts';
import { type Estimate, estimateOf, type PlayOutStyle, PlayOuts } from './play-out.ts';
import type { Valuation } from './valuation.ts';

/** How many play-outs the learned value's own ranking counts for. */
const TRUST = 7;
const MOST_PLAY_OUTS_A_ROUND = 40;
const MOST_COMPARED = 16;

/** A line is beaten once it trails by this many standard errors, with gaps under `NO_MATTER` HP counted as settled. */
const CLEAR = 2;
const NO_MATTER = 0.3;
const LEAST_PLAY_OUTS = 6;
/** Spreads the play-outs evenly over the ways that a line can go. */
const GOLDEN_RATIO = 0.618034;

const NO_SURPRISE: Estimate = { value: 0, hpLost: 0, death: 0 };

export interface LookaheadStyle extends PlayOutStyle {
  /** Simulated actions. */
  readonly work: number;
  /** Multiplies the work, and the play-outs that a round may have. */
  readonly thoroughness: number;
  readonly outOfTime?: () => boolean;
}

interface Entrant {
  readonly line: Line;
  /** By how much each play-out differed from what the learned value expected. */
  readonly surprises: Estimate[];
}

/** The mean of the first `count` surprises, drawn towards none. */
function correction({ surprises }: Entrant, figure: keyof Estimate, count: number = surprises.length): number {
  const figures = surprises.slice(0, count).map((surprise) => surprise[figure]);
  return sum(figures) / (count + TRUST);
}

function standingOf(entrant: Entrant, count?: number): number {
  return gamble(entrant.line.value) + correction(entrant, 'value', count);
}

const bestFirst = (a: Entrant, b: Entrant): number => standingOf(b) - standingOf(a);

function isBeaten(entrant: Entrant, leader: Entrant): boolean {
  const count = entrant.surprises.length;
  if (count < LEAST_PLAY_OUTS) return false;
  const gaps = entrant.surprises.map(({ value }, at) => leader.surprises[at]!.value - value);
  const meanGap = mean(gaps);
  const variance = sum(gaps.map((gap) => (gap - meanGap) ** 2)) / (count - 1);
  return standingOf(leader, count) - standingOf(entrant) + NO_MATTER >= CLEAR * Math.sqrt(variance / count);
}

/** `line` with its forecast moved by `by`. */
export function shifted(line: Line, by: Estimate): Line {
  const goesOn = 1 - line.win - line.death;
  if (goesOn < 1e-9) return line;
  return {
    ...line,
    value: line.value + by.value,
    laterCost: line.laterCost + by.hpLost,
    laterDeath: Math.max(0, Math.min(goesOn, line.laterDeath + by.death)),
  };
}

export class Lookahead {
  readonly #playOuts: PlayOuts;
  readonly #valuation: Valuation;
  readonly #outlook: LookaheadStyle;
  #winner: Entrant | undefined;

  constructor(valuation: Valuation, outlook: LookaheadStyle) {
    // A play-out is dealt the unseen cards themselves, so its evaluator need assume none.
    this.#playOuts = new PlayOuts(valuation.origin, valuation.evaluator.assuming(undefined), outlook);
    this.#valuation = valuation;
    this.#outlook = outlook;
  }

  #surpriseOf({ line, surprises }: Entrant): Estimate {
    const nth = surprises.length;
    const seed = mix(nth, 77);
    const ending = line.endingAt(((nth + 0.5) * GOLDEN_RATIO) % 1).copy();
    const expected = estimateOf(ending, this.#valuation, seed);
    for (const card of this.#valuation.evaluator.unseen?.(nth) ?? []) {
      ending.arena.watchCard(card);
      put(ending, card, 'draw');
    }
    const found = this.#playOuts.from(ending, seed);
    const surprise = {
      value: found.value - expected.value,
      hpLost: found.hpLost - expected.hpLost,
      death: found.death - expected.death,
    };
    return calibratedChange(surprise, this.#valuation.evaluator.calibration);
  }

  /** One more play-out each, or none if time runs out, so that entrants with equally many have met the same luck. */
  #playOn(entrants: readonly Entrant[]): void {
    const { effort } = this.#valuation.origin.arena;
    const stops = this.#outlook.outOfTime ?? (() => false);
    const round = effort.until(stops, () => entrants.map((entrant) => this.#surpriseOf(entrant)));
    for (const [at, surprise] of round?.entries() ?? []) entrants[at]!.surprises.push(surprise);
  }

  /** What the play-outs made of the best line. It is the best guess for a line that had none. */
  get commonShift(): Estimate {
    return this.#winner ? this.#shiftOf(this.#winner) : NO_SURPRISE;
  }

  /** A line is measured against the winner, on the luck that both met. */
  #shiftOf(entrant: Entrant): Estimate {
    const winner = this.#winner!;
    const count = entrant.surprises.length;
    const shift = (figure: keyof Estimate): number =>
      correction(winner, figure) + correction(entrant, figure) - correction(winner, figure, count);
    return { value: shift('value'), hpLost: shift('hpLost'), death: shift('death') };
  }

  /** `lines`, with their values and forecasts corrected. */
  rank(lines: readonly Line[]): Line[] {
    const { work, thoroughness, outOfTime } = this.#outlook;
    const entrants: Entrant[] = lines.map((line) => ({ line, surprises: [] }));
    const rounds = Math.ceil(Math.log2(lines.length));
    let left = entrants.toSorted(bestFirst);
    for (let round = 1; round <= rounds; round++) {
      const kept = Math.ceil(left.length / 2);
      const goesOn = (): boolean =>
        this.#playOuts.work < (thoroughness * work * round) / rounds &&
        left[0]!.surprises.length < thoroughness * MOST_PLAY_OUTS_A_ROUND * round &&
        !left.slice(kept).every((entrant) => isBeaten(entrant, left[0]!));
      while (goesOn() && !outOfTime?.()) {
        this.#playOn(left);
        left.sort(bestFirst);
      }
      left = left.slice(0, kept);
    }
    this.#winner = left[0]!;
    return entrants.map((entrant) => shifted(entrant.line, this.#shiftOf(entrant)));
  }

  /** A line that took no part in `rank`, on the scale of those that did. */
  compare(line: Line): Line {
    if (!this.#winner || isSure(line.value)) return line;
    const entrant: Entrant = { line, surprises: [] };
    const count = Math.min(MOST_COMPARED, this.#winner.surprises.length);
    while (entrant.surprises.length < count && !this.#outlook.outOfTime?.()) this.#playOn([entrant]);
    return shifted(line, this.#shiftOf(entrant));
  }
}
