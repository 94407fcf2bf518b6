import { spawnSync } from 'node:child_process';
import { hasRecordings } from './recordings.ts';

export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

export default function announceSkips() {
  const needs = [
    [hasRecordings, 'No recordings in ../shared/data', 'against the real games'],
    [hasRedis, 'No redis-server on the PATH', 'of the workers'],
  ] as const;
  for (const [met, missing, tests] of needs) {
    if (!met && process.env.REQUIRE_ALL_TESTS) throw new Error(`${missing}, and this run may not skip tests.`);
    if (!met) console.log(`${missing}: the tests ${tests} are skipped.`);
  }
}
