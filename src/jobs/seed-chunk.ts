import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { KernelExports } from '../seeds/kernel.ts';
import { type Find, type Quest, type SeedScan, scanFor } from '../seeds/scan.ts';

export interface SeedChunk {
  /** The same for every chunk of one quest. */
  readonly key: string;
  readonly quest: Quest;
  readonly first: bigint;
  readonly count: number;
  readonly most: number;
}

// TypeScript declares this only with the browser's library.
declare const WebAssembly: { instantiate(bytes: Uint8Array): Promise<{ instance: { exports: KernelExports } }> };

const wasm = readFileSync(createRequire(import.meta.url).resolve('#sieve'));
export const kernel: KernelExports = (await WebAssembly.instantiate(wasm)).instance.exports;

/** As many as can be running at once. */
const MOST_SCANS = 16;
const scans = new Map<string, SeedScan>();

export function scanChunk({ key, quest, first, count, most }: SeedChunk): { finds: Find[]; ms: number } {
  const scan = scans.get(key) ?? scanFor(quest, kernel);
  if (scans.size >= MOST_SCANS) scans.clear();
  scans.set(key, scan);
  const start = performance.now();
  return { finds: scan(first, count, most), ms: performance.now() - start };
}
