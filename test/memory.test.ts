import { getHeapSpaceStatistics } from 'node:v8';
import { expect, it, onTestFinished, vi } from 'vitest';
import { collectGarbage, compactEvery } from '../src/memory.ts';

const MINUTE_MS = 60_000;

function megabytesInGaps() {
  const old = getHeapSpaceStatistics().find((space) => space.space_name === 'old_space')!;
  return (old.physical_space_size - old.space_used_size) / 1e6;
}

it('packs the gaps that a collection leaves, once it is due', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  // Every other one of 20,000 arrays of 800 bytes is dropped, which leaves 8 MB of gaps.
  const kept: (number[] | undefined)[] = Array.from({ length: 20_000 }, () => new Array(100).fill(0));
  collectGarbage();
  for (let at = 0; at < kept.length; at += 2) kept[at] = undefined;

  await compactEvery(MINUTE_MS);
  collectGarbage();
  expect(megabytesInGaps()).toBeGreaterThan(6);

  now.mockReturnValue(60 * MINUTE_MS);
  await compactEvery(MINUTE_MS);
  expect(megabytesInGaps()).toBeLessThan(4);
  expect(kept.filter(Boolean)).toHaveLength(10_000);
});
