// A chunk thread that answers with the bytes in its old generation.
import { getHeapSpaceStatistics } from 'node:v8';
import work from '../../dist/src/jobs/chunk-worker.js';

export default async function weigh(chunk) {
  await work(chunk);
  return getHeapSpaceStatistics().find((space) => space.space_name === 'old_space').space_used_size;
}
