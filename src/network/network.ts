// The typed face of `kernel/network.ts`. A feature is named by a 32-bit key, so a model needs no list of what exists.
import { hashOfId } from '../combat/hash.ts';

interface Constant {
  readonly value: number;
}

export interface NetworkKernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly MOST_INPUTS: Constant;
  readonly SECOND: Constant;
  readonly OUTPUTS: Constant;
  readonly INPUT_KEYS: Constant;
  readonly INPUT_VALUES: Constant;
  readonly SLOPES: Constant;
  readonly RESULTS: Constant;
  readonly ROW_KEYS: Constant;
  create(width: number): number;
  enrol(key: number): void;
  enrolled(): number;
  share(count: number): void;
  forward(shared: number, count: number): void;
  backward(count: number, rate: number, decay: number): void;
}

export interface Fitted {
  /** Of the first hidden layer: a multiple of 32, up to 256. */
  readonly width: number;
  readonly keys: Int32Array;
  /** The later layers, then a row of `width` for each key. */
  readonly weights: Float32Array;
}

/** Takes the description of one example. Values should be about 1 in size. */
export interface Features {
  add(key: number, value: number): void;
}

/** One example's features, kept for training. */
export interface Example {
  readonly keys: Int32Array;
  readonly values: Float32Array;
}

/** A key for each name, apart from those of any other group. */
export function featureKeys<Name extends string>(group: string, names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, hashOfId(`${group} ${name}`)])) as Record<Name, number>;
}

/** Present in every example, so its row is the first layer's bias. */
export const BIAS_KEY: number = hashOfId('bias');

export class Network implements Features {
  /** The four results of the last `run`. */
  readonly outputs: Float32Array;
  readonly #kernel: NetworkKernel;
  readonly #width: number;
  readonly #weightsAt: number;
  readonly #keys: Int32Array;
  readonly #values: Float32Array;
  readonly #slopes: Float32Array;
  #count = 0;
  #shared = 0;

  /** Each network needs a kernel of its own. */
  constructor(kernel: NetworkKernel, { width, keys, weights }: Fitted) {
    this.#kernel = kernel;
    this.#width = width;
    this.#weightsAt = kernel.create(width);
    const { buffer } = kernel.memory;
    this.#keys = new Int32Array(buffer, kernel.INPUT_KEYS.value, kernel.MOST_INPUTS.value);
    this.#values = new Float32Array(buffer, kernel.INPUT_VALUES.value, kernel.MOST_INPUTS.value);
    this.#slopes = new Float32Array(buffer, kernel.SLOPES.value, kernel.OUTPUTS.value);
    this.outputs = new Float32Array(buffer, kernel.RESULTS.value, kernel.OUTPUTS.value);
    for (const key of keys) kernel.enrol(key);
    new Float32Array(buffer, this.#weightsAt).set(weights);
  }

  /** Starts a new example. */
  clear(): void {
    this.#count = 0;
    this.#shared = 0;
    this.add(BIAS_KEY, 1);
  }

  add(key: number, value: number): void {
    // One infinite feature would spoil every weight in training.
    if (value === 0 || !Number.isFinite(value) || this.#count === this.#keys.length) return;
    this.#keys[this.#count] = key;
    this.#values[this.#count] = value;
    this.#count++;
  }

  /** The features so far are common to several examples, each of which starts with `rewind`. They are summed once. */
  share(): void {
    this.#shared = this.#count;
    this.#kernel.share(this.#count);
  }

  rewind(): void {
    this.#count = this.#shared;
  }

  run(): Float32Array {
    this.#kernel.forward(this.#shared, this.#count);
    return this.outputs;
  }

  /** The features added since `share`, or all of them if nothing is shared. */
  example(): Example {
    return { keys: this.#keys.slice(this.#shared, this.#count), values: this.#values.slice(this.#shared, this.#count) };
  }

  /** Starts again from a whole example. */
  load(example: Example): void {
    this.#count = 0;
    this.#shared = 0;
    this.append(example);
  }

  append({ keys, values }: Example): void {
    this.#keys.set(keys, this.#count);
    this.#values.set(values, this.#count);
    this.#count += keys.length;
  }

  /** One step of gradient descent after `run`. `slopes` are the loss's, by output. New features are enrolled. */
  learn(slopes: readonly number[], rate: number, decay = 0): void {
    this.#slopes.fill(0);
    this.#slopes.set(slopes);
    this.#kernel.backward(this.#count, rate, decay);
  }

  fitted(): Fitted {
    const { memory, ROW_KEYS, SECOND, OUTPUTS } = this.#kernel;
    const width = this.#width;
    const rows = this.#kernel.enrolled();
    const later = (width + 1) * SECOND.value + OUTPUTS.value * (SECOND.value + 1);
    return {
      width,
      keys: new Int32Array(memory.buffer, ROW_KEYS.value, rows).slice(),
      weights: new Float32Array(memory.buffer, this.#weightsAt, later + rows * width).slice(),
    };
  }
}

/** A network that has learned nothing. Random later layers and biases let its units grow apart. */
export function untrained(kernel: NetworkKernel, width: number, unit: () => number): Network {
  const second = kernel.SECOND.value;
  const noise = (count: number, size: number): number[] => Array.from({ length: count }, () => size * (2 * unit() - 1));
  const weights = [
    ...noise(width * second, Math.sqrt(6 / width)),
    ...Array<number>(second).fill(0.1),
    ...noise(kernel.OUTPUTS.value * second, 0.2),
    ...Array<number>(kernel.OUTPUTS.value).fill(0),
    ...noise(width, 0.03).map((bias) => bias + 0.03),
  ];
  return new Network(kernel, { width, keys: Int32Array.of(BIAS_KEY), weights: Float32Array.from(weights) });
}
