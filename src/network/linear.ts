// A weighted sum of named terms.
import { hashOfId, mix } from '../combat/hash.ts';

/** Terms of one kind, such as one for each card. */
export interface Family {
  readonly name: string;
  readonly hash: number;
  /** How far from 0 its weights are expected to lie, before any evidence. Fitting draws them back by this. */
  readonly prior: number;
}

export function families<Name extends string>(group: string, priors: Record<Name, number>): Record<Name, Family> {
  const entries = Object.entries<number>(priors).map(([name, prior]) => [
    name,
    { name, hash: hashOfId(`${group} ${name}`), prior },
  ]);
  return Object.fromEntries(entries);
}

/** Takes the description of one example. `member` tells a family's terms apart. */
export interface TermSink {
  add(family: Family, member: number, value: number): void;
}

/** For a family of one term. */
export const ONLY = 0;

/** 30 bits, which V8 keeps as a small integer. */
export const termKey = ({ hash }: Family, member: number): number => mix(hash, member) >> 2;

/** Two lists of one length, which take far less memory to read than a list of pairs. */
export interface TermWeights {
  readonly keys: readonly number[];
  readonly weights: readonly number[];
}

export const NO_WEIGHTS: TermWeights = { keys: [], weights: [] };

/** No key is this large. */
const EMPTY_SLOT = 2 ** 31 - 1;
const SLOTS_A_KEY = 1.5;

/** Its weights are in a hash table with linear probing, since a `Map` would box each of them. */
export class LinearModel implements TermSink {
  readonly #keys: Int32Array;
  readonly #weights: Float64Array;
  #sum = 0;

  constructor({ keys, weights }: TermWeights) {
    const slots = 2 ** Math.ceil(Math.log2(SLOTS_A_KEY * keys.length + 1));
    this.#keys = new Int32Array(slots).fill(EMPTY_SLOT);
    this.#weights = new Float64Array(slots);
    for (let at = 0; at < keys.length; at++) {
      const slot = this.#slotOf(keys[at]!);
      this.#keys[slot] = keys[at]!;
      this.#weights[slot] = weights[at]!;
    }
  }

  /** The key's own slot, or an empty one, whose weight is 0. */
  #slotOf(key: number): number {
    const mask = this.#keys.length - 1;
    let slot = key & mask;
    while (this.#keys[slot] !== key && this.#keys[slot] !== EMPTY_SLOT) slot = (slot + 1) & mask;
    return slot;
  }

  add(family: Family, member: number, value: number): void {
    this.#sum += value * this.#weights[this.#slotOf(termKey(family, member))]!;
  }

  /** The sum over the terms that `describe` adds. A term that was never fitted counts for nothing. */
  sumOf(describe: (out: TermSink) => void): number {
    this.#sum = 0;
    describe(this);
    return this.#sum;
  }
}
