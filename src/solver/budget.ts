import type { Effort } from '../combat/effort.ts';

/** A turn with chance in it is an estimate however long it is searched, so it gets only this share of the work. */
const CHANCE_SHARE = 0.05;
const LEAST_FOR_CHANCE = 600;
/** The engine's steps for a usual action. One that takes far more is charged as the many that it is worth. */
const USUAL_STEPS = 25;
const HEAVY_STEPS = 10_000;

/** Counts a search's work in simulated actions, so that it stops at the same point on any machine. */
export class Budget {
  work = 0;
  spent = false;
  /** Some card or potion has had more than one result. */
  chancy = false;

  readonly #outOfTime: (() => boolean) | undefined;
  readonly #chanceShare: number;
  #limit = Infinity;
  #chanceLimit = Infinity;
  #nextClockCheck = 0;
  #stepsSeen: number | undefined = undefined;

  constructor(outOfTime?: () => boolean, chanceShare: number = CHANCE_SHARE) {
    this.#chanceShare = chanceShare;
    this.#outOfTime = outOfTime;
  }

  /** Allows `work` more. */
  open(work: number): void {
    this.#limit = this.work + work;
    this.#chanceLimit = this.work + Math.max(work * this.#chanceShare, Math.min(work, LEAST_FOR_CHANCE));
    this.#stepsSeen = undefined;
    this.spent = this.#outOfTime?.() ?? false;
  }

  /** Lifts the limit, for reading off what was found. */
  close(): void {
    this.#limit = Infinity;
    this.#chanceLimit = Infinity;
    this.spent = false;
  }

  /** For one simulated action. */
  charge({ steps }: Effort): void {
    const taken = steps - (this.#stepsSeen ?? steps);
    this.#stepsSeen = steps;
    this.work += taken > HEAVY_STEPS ? Math.floor(taken / USUAL_STEPS) : 1;
    this.spent ||= this.work >= (this.chancy ? this.#chanceLimit : this.#limit);
    if (steps < this.#nextClockCheck) return;
    this.#nextClockCheck = steps + HEAVY_STEPS;
    this.spent ||= this.#outOfTime?.() ?? false;
  }
}
