import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import type { SeedRules } from '../games/api/seeds.ts';
import { SEED_RULES } from '../games/index.ts';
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
/** No chunk says that its search has ended, so the scans are dropped now and then, and those still in use made again. */
const MOST_CHUNKS_REMEMBERED = 100;
const scans = new Map<string, SeedScan>();
let chunks = 0;
let latest: (Omit<Quest, 'wish'> & { readonly rules: SeedRules }) | undefined;

/** A setup's rules take 0.4 MB, and a search that finds nothing goes on to try each condition alone. */
function rulesFor({ game, setup }: Quest): SeedRules {
  if (latest?.game !== game || !isDeepStrictEqual(latest.setup, setup)) {
    latest = { game, setup, rules: SEED_RULES[game](setup) };
  }
  return latest.rules;
}

export function scanChunk({ key, quest, first, count, most }: SeedChunk): { finds: Find[]; ms: number } {
  const scan = scans.get(key) ?? scanFor(quest, rulesFor(quest), kernel);
  chunks++;
  if (scans.size >= MOST_SCANS || chunks % MOST_CHUNKS_REMEMBERED === 0) scans.clear();
  scans.set(key, scan);
  const start = performance.now();
  return { finds: scan(first, count, most), ms: performance.now() - start };
}
