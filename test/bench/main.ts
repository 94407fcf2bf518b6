// Prints each figure beside its target. `npm run bench -- route` runs one group.
import type { Figure } from './measure.ts';

const GROUPS = ['route', 'level-graph', 'pick', 'neow', 'turn', 'turn-spire2', 'fight', 'seeds', 'coach'];

const chosen = process.argv.slice(2);
for (const group of GROUPS.filter((name) => chosen.length === 0 || chosen.includes(name))) {
  const figures: Figure[] = await (await import(`./${group}.js`)).default();
  for (const { name, value, unit, atMost, atLeast } of figures) {
    const missed = value > (atMost ?? Infinity) || value < (atLeast ?? -Infinity);
    const target = atMost === undefined ? atLeast && `at least ${atLeast.toLocaleString('en')}` : `at most ${atMost}`;
    const shown = `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;
    console.log(`${name.padEnd(68)} ${shown.padEnd(20)} ${target ?? ''}${missed ? '  MISSED' : ''}`);
    if (missed) process.exitCode = 1;
  }
}
