import { hasRecordings } from './recordings.ts';

export default function announceSkips() {
  if (hasRecordings) return;
  const missing = 'No recordings in ../shared/data';
  if (process.env.REQUIRE_ALL_TESTS) throw new Error(`${missing}, and this run may not skip tests.`);
  console.log(`${missing}: the tests against the real games are skipped.`);
}
