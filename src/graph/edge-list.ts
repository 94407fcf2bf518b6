import { withRoom } from './with-room.ts';

/** `from` and `to` are places in `LevelGraph.nodes`. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
  readonly directed: boolean;
}

/** Edges in the order typed, in flat arrays: an object for each makes garbage collection grow faster than the graph. */
export class EdgeList {
  length = 0;
  /** Three numbers an edge: from, to, and 1 if it is directed. */
  #ends = new Int32Array(0);
  #weights = new Float64Array(0);

  push({ from, to, weight, directed }: Edge): void {
    const place = this.length++;
    this.#ends = withRoom(this.#ends, 3 * this.length);
    this.#weights = withRoom(this.#weights, this.length);
    this.#ends[3 * place] = from;
    this.#ends[3 * place + 1] = to;
    this.#ends[3 * place + 2] = Number(directed);
    this.setWeight(place, weight);
  }

  setWeight(place: number, weight: number): void {
    this.#weights[place] = weight;
  }

  at(place: number): Edge {
    return {
      from: this.#ends[3 * place]!,
      to: this.#ends[3 * place + 1]!,
      weight: this.#weights[place]!,
      directed: this.#ends[3 * place + 2] === 1,
    };
  }

  *[Symbol.iterator](): Generator<Edge> {
    for (let place = 0; place < this.length; place++) yield this.at(place);
  }
}
