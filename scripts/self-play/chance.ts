import { mix } from '../../src/combat/hash.ts';

/** Repeatable luck for the trainer's own choices. */
export class Chance {
  readonly #seed: number;
  #count = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  seed(): number {
    this.#count++;
    return mix(mix(this.#seed, this.#count), 0x2545f491);
  }

  unit = (): number => (this.seed() >>> 0) / 2 ** 32;

  happens(chance: number): boolean {
    return this.unit() < chance;
  }

  /** From 0 up to but not including `count`. */
  below(count: number): number {
    return Math.floor(this.unit() * count);
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const placed = items.map((item) => ({ item, place: this.unit() }));
    return placed.sort((a, b) => a.place - b.place).map(({ item }) => item);
  }
}
