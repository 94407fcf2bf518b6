// A fitted network as a file: three 32-bit numbers (width, keys, scale), the keys, and the weights as 16-bit integers.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Fitted, Network, type NetworkKernel } from '../network/network.ts';

// TypeScript declares this only with the browser's library.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: NetworkKernel };
};

const HEADER_BYTES = 12;
const LARGEST_INT16 = 32_767;

const { resolve } = createRequire(import.meta.url);
let compiled: object | undefined;

export function networkKernel(): NetworkKernel {
  compiled ??= new WebAssembly.Module(readFileSync(resolve('#network')));
  return new WebAssembly.Instance(compiled, {}).exports;
}

export function packNetwork({ width, keys, weights }: Fitted): Uint8Array {
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / LARGEST_INT16;
  const whole = Int16Array.from(weights, (weight) => Math.round(weight / scale));
  const parts = [Int32Array.of(width, keys.length), Float32Array.of(scale), keys.slice(), whole];
  return Buffer.concat(parts.map(({ buffer }) => new Uint8Array(buffer)));
}

export function unpackNetwork(bytes: Uint8Array): Fitted {
  const { buffer } = new Uint8Array(bytes);
  const header = new DataView(buffer);
  const keys = new Int32Array(buffer, HEADER_BYTES, header.getInt32(4, true));
  const scale = header.getFloat32(8, true);
  const weights = new Float32Array(new Int16Array(buffer, HEADER_BYTES + keys.byteLength));
  return { width: header.getInt32(0, true), keys, weights: weights.map((weight) => weight * scale) };
}

export function readNetwork(path: string): Network {
  return new Network(networkKernel(), unpackNetwork(readFileSync(path)));
}

/** `name` is a file in `assets/`. */
export function assetNetwork(name: string): Network {
  return readNetwork(resolve(`#assets/${name}`));
}
