/** A binary heap. The lowest priority leaves first, and equal priorities leave in arrival order. */
export class Heap<T> {
  /** Every item pushed, so an item's place here is its arrival. */
  readonly #items: T[] = [];
  /** The heap itself, as two flat arrays: comparing objects would cost a cache miss each in a large heap. */
  readonly #priorities: number[] = [];
  readonly #arrivals: number[] = [];

  get size(): number {
    return this.#arrivals.length;
  }

  push(item: T, priority: number): void {
    const arrival = this.#items.push(item) - 1;
    let at = this.size;
    this.#put(at, priority, arrival);
    for (let parent = (at - 1) >> 1; at > 0 && !this.#precedes(parent, priority, arrival); parent = (at - 1) >> 1) {
      this.#put(at, this.#priorities[parent]!, this.#arrivals[parent]!);
      at = parent;
    }
    this.#put(at, priority, arrival);
  }

  pop(): T | undefined {
    if (this.size === 0) return undefined;
    const first = this.#items[this.#arrivals[0]!];
    const priority = this.#priorities.pop()!;
    const arrival = this.#arrivals.pop()!;
    if (this.size === 0) return first;
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && this.#precedes(child + 1, this.#priorities[child]!, this.#arrivals[child]!)) child++;
      if (!this.#precedes(child, priority, arrival)) break;
      this.#put(at, this.#priorities[child]!, this.#arrivals[child]!);
      at = child;
    }
    this.#put(at, priority, arrival);
    return first;
  }

  /** The items as they would leave. It only looks at the top of the heap, so it is for the first few. */
  *inOrder(): Generator<T> {
    const open = new Set(this.size > 0 ? [0] : []);
    while (open.size > 0) {
      const at = [...open].reduce((a, b) => (this.#precedes(a, this.#priorities[b]!, this.#arrivals[b]!) ? a : b));
      open.delete(at);
      for (const child of [2 * at + 1, 2 * at + 2]) if (child < this.size) open.add(child);
      yield this.#items[this.#arrivals[at]!]!;
    }
  }

  #precedes(at: number, priority: number, arrival: number): boolean {
    const own = this.#priorities[at]!;
    return own < priority || (own === priority && this.#arrivals[at]! < arrival);
  }

  #put(at: number, priority: number, arrival: number): void {
    this.#priorities[at] = priority;
    this.#arrivals[at] = arrival;
  }
}
