// A chunk thread that answers with the bytes in its old generation.
import { getHeapSpaceStatistics } from 'node:v8';
import work from '../../dist/src/jobs/chunk-worker.js';

/** The test's chunks are tiny, so the clock is moved on as by a real one. */
const CHUNK_MS = 80;
let now = performance.now();
performance.now = () => now;

export default async function weigh(chunk) {
  now += CHUNK_MS;
  await work(chunk);
  return getHeapSpaceStatistics().find((space) => space.space_name === 'old_space').space_used_size;
}
