// The fast path against the plain code, over millions of seeds. `npm run check:seeds -- 2000000 0.107.1 maps` runs two parts.
import { disagreements, ERAS } from '../seeds/agreement.ts';
import { mapDisagreements } from '../seeds/map-agreement.ts';

const FIRST = 123_456_789_012_345n;
const [count = '2000000', ...chosen] = process.argv.slice(2);

// The first five have one each of the hashes, generators and shuffles.
const parts = ERAS.slice(0, 5).map((era) => ({
  name: era.version ?? 'spire1',
  run: () => disagreements(era, FIRST, Number(count), (at) => at < 60 || at % 9 === 0),
}));
parts.push({ name: 'maps', run: () => mapDisagreements(FIRST, Number(count)) });

for (const { name, run } of parts.filter(({ name }) => chosen.length === 0 || chosen.includes(name))) {
  const { faults, checked } = run();
  console.log(`${name}: ${count} seeds, ${checked} matches, ${faults.length} faults`, ...faults.slice(0, 10));
  if (faults.length > 0) process.exitCode = 1;
}
