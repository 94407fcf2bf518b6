// One action can set off any amount of work, as with 9999 stacks of a power, so counting actions bounds nothing. The
// engine counts its own small steps instead, each about as dear as one handler's call, and can be stopped inside one.

/** The steps between two looks at whether to stop: about a millisecond. */
const STRIDE = 10_000;
/** Copying or scanning this many entries of a list is one step. */
const LIST_SHIFT = 3;

class Stopped extends Error {}

export class Effort {
  steps = 0;
  #nextLook = Infinity;
  #stops: (() => boolean) | undefined = undefined;

  /** One step, and more for a list of this length that it goes through. */
  spend(listLength = 0): void {
    this.steps += 1 + (listLength >> LIST_SHIFT);
    if (this.steps >= this.#nextLook) this.#look();
  }

  #look(): void {
    this.#nextLook = this.#stops ? this.steps + STRIDE : Infinity;
    if (this.#stops?.()) throw new Stopped();
  }

  /** The result of `work`, or `undefined` if `stops` cut it off. Any state that it was changing is then of no use. */
  until<T>(stops: () => boolean, work: () => T): T | undefined {
    const outer = this.#stops;
    this.#stops = stops;
    this.#nextLook = Math.min(this.#nextLook, this.steps + STRIDE);
    try {
      return work();
    } catch (error) {
      if (error instanceof Stopped) return undefined;
      throw error;
    } finally {
      this.#stops = outer;
    }
  }

  /** For work that can be done without: the stop that is already in force costs only this part. */
  optional<T>(work: () => T): T | undefined {
    return this.#stops ? this.until(this.#stops, work) : work();
  }

  /** A stop that comes `grace` steps after `due` is first found to hold, for work that winds up by itself. */
  after(due: () => boolean, grace: number): () => boolean {
    let last = Infinity;
    return () => {
      if (last === Infinity && due()) last = this.steps + grace;
      return this.steps > last;
    };
  }
}
