import { withRoom } from './with-room.ts';

export interface NodePosition {
  readonly x: number;
  readonly y: number;
}

export interface GraphNode {
  readonly name: string;
  readonly position?: NodePosition;
}

export const nodeKey = (name: string): string => name.toLowerCase();

const EMPTY = -1;
/** Nobody can write names that all land in one slot without knowing it. */
const SALT = Math.floor(Math.random() * 2 ** 31);

/** FNV-1a, with its high bits folded into the low ones that choose a slot. */
function hashOf(key: string): number {
  let hash = SALT;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** Nodes in order of first mention, in flat arrays. A million of them as strings in a `Map` take five times the memory. */
export class NodeList {
  length = 0;
  /** Every name, end to end. That of node `n` runs from `#starts[n]` up to `#starts[n + 1]`. */
  #letters = new Uint16Array(0);
  #starts = new Int32Array(1);
  #hashes = new Int32Array(0);
  /** A hash table of nodes, with linear probing. */
  #slots = new Int32Array(16).fill(EMPTY);
  /** Three numbers a node: 1 if it has a position, x and y. */
  #positions = new Float64Array(0);

  /** Gives the new node's place. */
  add(name: string): number {
    const place = this.length++;
    const start = this.#starts[place]!;
    this.#letters = withRoom(this.#letters, start + name.length);
    for (let at = 0; at < name.length; at++) this.#letters[start + at] = name.charCodeAt(at);
    this.#starts = withRoom(this.#starts, this.length + 1);
    this.#starts[this.length] = start + name.length;
    this.#hashes = withRoom(this.#hashes, this.length);
    this.#hashes[place] = hashOf(nodeKey(name));
    if (2 * this.length > this.#slots.length) {
      this.#slots = new Int32Array(2 * this.#slots.length).fill(EMPTY);
      for (let earlier = 0; earlier < place; earlier++) this.#slot(earlier);
    }
    this.#slot(place);
    return place;
  }

  #slot(place: number): void {
    const mask = this.#slots.length - 1;
    let slot = this.#hashes[place]! & mask;
    while (this.#slots[slot] !== EMPTY) slot = (slot + 1) & mask;
    this.#slots[slot] = place;
  }

  /** Ignores case. */
  placeOf(name: string): number | undefined {
    const key = nodeKey(name);
    const hash = hashOf(key);
    const mask = this.#slots.length - 1;
    for (let slot = hash & mask; this.#slots[slot] !== EMPTY; slot = (slot + 1) & mask) {
      const place = this.#slots[slot]!;
      if (this.#hashes[place] === hash && nodeKey(this.nameOf(place)) === key) return place;
    }
    return undefined;
  }

  nameOf(place: number): string {
    const codes: number[] = [];
    for (let at = this.#starts[place]!; at < this.#starts[place + 1]!; at++) codes.push(this.#letters[at]!);
    return String.fromCharCode(...codes);
  }

  positionOf(place: number): NodePosition | undefined {
    if (!this.#positions[3 * place]) return undefined;
    return { x: this.#positions[3 * place + 1]!, y: this.#positions[3 * place + 2]! };
  }

  setPosition(place: number, { x, y }: NodePosition): void {
    this.#positions = withRoom(this.#positions, 3 * (place + 1));
    this.#positions.set([1, x, y], 3 * place);
  }

  *[Symbol.iterator](): Generator<GraphNode> {
    for (let place = 0; place < this.length; place++) {
      yield { name: this.nameOf(place), position: this.positionOf(place) };
    }
  }
}
