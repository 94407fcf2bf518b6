// Rewrites one player's ascension and 500 picks with a rising number, and prints each number once it is written.
import { writeSync } from 'node:fs';
import { openStore } from '../../dist/src/store/store.js';

const store = openStore(process.argv[2]);
for (let round = 1; round < 100_000; round++) {
  const picks = Array.from({ length: 500 }, (_, at) => ({ fork: `${at}`, ways: [[round]] }));
  store.write('ann', { usual: { ascension: round }, picks });
  writeSync(1, `${round}\n`);
}
