import { h32 } from '../random/hashes.ts';

/** Folds `value` into a running 32-bit hash. */
export function mix(hash: number, value: number): number {
  const stirred = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(stirred ^ (stirred >>> 15), 0x85ebca6b) ^ (stirred >>> 13);
}

/** From the id and not from a counter, so that hashes, and the samples that they seed, never depend on load order. */
export function hashOfId(id: string): number {
  return mix(h32(id), id.length);
}
