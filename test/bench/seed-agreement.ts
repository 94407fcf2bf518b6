// The test of the fast path against the plain code, over millions of seeds: `npm run check:seeds -- 2000000`.
import { disagreements, ERAS } from '../seeds/agreement.ts';

const count = Number(process.argv[2] ?? 2_000_000);
// One for each pair of hash and generator.
for (const era of ERAS.slice(0, 4)) {
  const { faults, checked } = disagreements(era, 123_456_789_012_345n, count, (at) => at < 60 || at % 9 === 0);
  console.log(
    `Spire ${era.game} ${era.version ?? ''}: ${count} seeds, ${checked} matches, ${faults.length} faults`,
    ...faults.slice(0, 10),
  );
  if (faults.length > 0) process.exitCode = 1;
}
