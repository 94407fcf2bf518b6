import { describe, expect, it } from 'vitest';
import { networkKernel, packNetwork, unpackNetwork } from '../../src/models/network.ts';
import { BIAS_KEY, type Fitted, Network, untrained } from '../../src/network/network.ts';
import { randomly } from '../support/made-up.ts';

const [WIDTH, SECOND, OUTPUTS] = [64, 32, 4];
const LATER_WEIGHTS = WIDTH * SECOND + SECOND + OUTPUTS * SECOND + OUTPUTS;
const KEYS = [BIAS_KEY, 7, -123_456, 99];
const INPUTS = [1, 0.8, -1.3, 0.4];

function randomFitted(seed: number): Fitted {
  const { unit } = randomly(seed);
  const weights = Float32Array.from({ length: LATER_WEIGHTS + KEYS.length * WIDTH }, () => 0.6 * (unit() - 0.5));
  return { width: WIDTH, keys: Int32Array.from(KEYS), weights };
}

/** The same network in plain arithmetic, at double precision. */
function plainRun(weights: ArrayLike<number>): number[] {
  const layer = (inputs: number[], size: number, weightAt: (from: number, to: number) => number, biasAt?: number) =>
    Array.from({ length: size }, (_, to) =>
      inputs.reduce(
        (sum, input, from) => sum + input * weights[weightAt(from, to)]!,
        biasAt ? weights[biasAt + to]! : 0,
      ),
    );
  const rectified = (units: number[]) => units.map((unit) => Math.max(0, unit));
  const outputsAt = (WIDTH + 1) * SECOND;
  const first = rectified(layer(INPUTS, WIDTH, (from, to) => LATER_WEIGHTS + from * WIDTH + to));
  const second = rectified(layer(first, SECOND, (from, to) => from * SECOND + to, WIDTH * SECOND));
  return layer(second, OUTPUTS, (from, to) => outputsAt + to * SECOND + from, outputsAt + OUTPUTS * SECOND);
}

function described(fitted: Fitted): Network {
  const network = new Network(networkKernel(), fitted);
  network.clear();
  for (let at = 1; at < KEYS.length; at++) network.add(KEYS[at]!, INPUTS[at]!);
  return network;
}

const about = (values: number[]) => values.map((value) => expect.closeTo(value, 5));

describe('a network', () => {
  const fitted = randomFitted(1);
  const expected = about(plainRun(fitted.weights));

  it('gives what plain arithmetic does', () => {
    expect([...described(fitted).run()]).toEqual(expected);
  });

  it('ignores a feature that it never learned', () => {
    const network = described(fitted);
    network.add(555, 3);
    expect([...network.run()]).toEqual(expected);
  });

  it('gives the same with some features shared, whatever example came before', () => {
    const network = new Network(networkKernel(), fitted);
    network.clear();
    network.add(KEYS[1]!, INPUTS[1]!);
    network.share();
    network.add(KEYS[2]!, 5);
    network.run();
    network.rewind();
    for (const at of [2, 3]) network.add(KEYS[at]!, INPUTS[at]!);
    expect([...network.run()]).toEqual(expected);
  });

  it('steps down the gradient that finite differences give', () => {
    const [slopes, rate, nudge] = [[0.7, -0.4, 0.2, 1], 0.05, 1e-6];
    const loss = (weights: number[]) => plainRun(weights).reduce((sum, output, at) => sum + output * slopes[at]!, 0);
    const network = described(fitted);
    network.run();
    network.learn(slopes, rate);
    const learned = network.fitted().weights;
    const weights = [...fitted.weights];
    const lossBefore = loss(weights);
    let moved = 0;
    for (let at = 0; at < weights.length; at += 3) {
      const gradient = (loss(weights.with(at, weights[at]! + nudge)) - lossBefore) / nudge;
      // After one example, AdaGrad has scaled a feature's rate by 1 / √(1 + its value²).
      const input = INPUTS[Math.floor((at - LATER_WEIGHTS) / WIDTH)] ?? 0;
      expect((weights[at]! - learned[at]!) / rate, `weight ${at}`).toBeCloseTo(gradient / Math.hypot(1, input), 4);
      moved += Number(Math.abs(gradient) > 0.01);
    }
    expect(moved).toBeGreaterThan(100);
  });

  it('learns exclusive or, which no linear model can', () => {
    const { unit } = randomly(2);
    const network = untrained(networkKernel(), 32, unit);
    const run = (a: number, b: number) => {
      network.clear();
      network.add(1, a);
      network.add(2, b);
      return network.run()[0]!;
    };
    for (let step = 0; step < 20_000; step++) {
      const [a, b] = [Math.round(unit()), Math.round(unit())];
      network.learn([run(a, b) - (a ^ b)], 0.02);
    }
    expect([run(0, 0), run(0, 1), run(1, 0), run(1, 1)]).toEqual([0, 1, 1, 0].map((bit) => expect.closeTo(bit, 1)));
  });
});

describe("a network's file", () => {
  const fitted = randomFitted(3);

  it('keeps the keys, and each weight to within half a step of 16 bits', () => {
    const bytes = packNetwork(fitted);
    const { width, keys, weights } = unpackNetwork(bytes);
    expect(bytes).toHaveLength(12 + 4 * KEYS.length + 2 * fitted.weights.length);
    expect([width, [...keys], weights.length]).toEqual([WIDTH, [...fitted.keys], fitted.weights.length]);
    const errors = weights.map((weight, at) => Math.abs(weight - fitted.weights[at]!));
    expect(Math.max(...errors)).toBeLessThan((0.51 * 0.3) / 32_767);
  });

  it('is read from any place in a larger buffer', () => {
    const bytes = packNetwork(fitted);
    expect(unpackNetwork(Buffer.concat([Buffer.of(1), bytes]).subarray(1))).toEqual(unpackNetwork(bytes));
  });
});
