// When a turn's work has to stop. A count of the engine's steps is the same on any machine, and the clock is not, so
// the clock is only an emergency stop, and a stop by it is remembered.
import type { Effort } from '../combat/effort.ts';

export interface SearchAllowance {
  readonly steps: number;
  readonly ms: number;
}

export class Cutoff {
  /** The clock has stopped some work that still had steps left. */
  byClock = false;
  readonly #effort: Effort;
  readonly #firstStep: number;
  readonly #elapsedMs: () => number;

  constructor(effort: Effort, elapsedMs: () => number) {
    this.#effort = effort;
    this.#firstStep = effort.steps;
    this.#elapsedMs = elapsedMs;
  }

  /** Tells whether the allowance is used up. */
  past({ steps, ms }: SearchAllowance): () => boolean {
    return () => {
      if (this.#effort.steps - this.#firstStep > steps) return true;
      const late = this.#elapsedMs() > ms;
      this.byClock ||= late;
      return late;
    };
  }
}
