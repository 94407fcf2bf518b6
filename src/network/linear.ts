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

export type TermWeights = readonly (readonly [key: number, weight: number])[];

export class LinearModel implements TermSink {
  readonly #weights: ReadonlyMap<number, number>;
  #sum = 0;

  constructor(weights: TermWeights) {
    this.#weights = new Map(weights);
  }

  add(family: Family, member: number, value: number): void {
    this.#sum += value * (this.#weights.get(termKey(family, member)) ?? 0);
  }

  /** The sum over the terms that `describe` adds. A term that was never fitted counts for nothing. */
  sumOf(describe: (out: TermSink) => void): number {
    this.#sum = 0;
    describe(this);
    return this.#sum;
  }
}
