// A thread with gaps in its heap, and no other test's garbage. It answers with their megabytes at a minute of its clock.
import { getHeapSpaceStatistics } from 'node:v8';
import { collectGarbage, compactWhenDue } from '../../dist/src/memory.js';

export const kept = Array.from({ length: 20_000 }, () => new Array(100).fill(0));
collectGarbage();
for (let at = 0; at < kept.length; at += 2) kept[at] = undefined;

export default async function gapsAt(minute) {
  performance.now = () => minute * 60_000;
  await compactWhenDue();
  collectGarbage();
  const old = getHeapSpaceStatistics().find((space) => space.space_name === 'old_space');
  return (old.physical_space_size - old.space_used_size) / 1e6;
}
