interface Entry<T> {
  readonly item: T;
  readonly priority: number;
  readonly arrival: number;
}

const precedes = <T>(a: Entry<T>, b: Entry<T>) =>
  a.priority < b.priority || (a.priority === b.priority && a.arrival < b.arrival);

/** A binary heap. The lowest priority leaves first, and equal priorities leave in arrival order. */
export class Heap<T> {
  readonly #entries: Entry<T>[] = [];
  #arrivals = 0;

  get size(): number {
    return this.#entries.length;
  }

  push(item: T, priority: number): void {
    const entries = this.#entries;
    const entry = { item, priority, arrival: this.#arrivals++ };
    let at = entries.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (!precedes(entry, entries[parent]!)) break;
      entries[at] = entries[parent]!;
      at = parent;
    }
    entries[at] = entry;
  }

  pop(): T | undefined {
    const entries = this.#entries;
    const first = entries[0];
    const last = entries.pop();
    if (!last || last === first) return first?.item;
    let at = 0;
    for (let child = 1; child < entries.length; child = 2 * at + 1) {
      if (child + 1 < entries.length && precedes(entries[child + 1]!, entries[child]!)) child++;
      if (!precedes(entries[child]!, last)) break;
      entries[at] = entries[child]!;
      at = child;
    }
    entries[at] = last;
    return first?.item;
  }
}
