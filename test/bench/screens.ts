// How well screenshots are read. `npm run bench:screens -- held-out shrunk` runs some parts or variants, and `misses`
// lists each miss.
import { readFileSync } from 'node:fs';
import { createScreenReader } from '../../src/jobs/screen-reader.ts';
import { recordedRows, recordingPath } from '../support/recordings.ts';
import { type Label, type Mark, marksOf, WRONG_AS_CERTAIN } from './screens/score.ts';
import { spoilt, VARIANTS } from './screens/spoil.ts';

/** No rule or threshold was chosen with a picture from these sources in view. Keep it so. */
const HELD_OUT = [
  'casey-c/infomod2',
  'casey-c/DarkMap',
  'pagrochowski/Slay_The_Spire',
  'IgorWarzocha/AI-plays-Slay-The-Spire-2',
  'davekalina/spire2-hypergeo',
  'davekalina/spire2-pathing-plus',
];

const words = process.argv.slice(2);
const chosen = (all: string[]) =>
  all.some((word) => words.includes(word)) ? all.filter((word) => words.includes(word)) : all;

function cell(marks: readonly Mark[], measure: string) {
  const own = marks.filter((mark) => mark.measure === measure);
  const counted = own.filter(({ isRight }) => isRight !== (measure === WRONG_AS_CERTAIN));
  return `${counted.length}/${own.length}`;
}

const reader = createScreenReader();
const labels: Label[] = recordedRows('screenshots/labels.jsonl');
for (const part of chosen(['tuning', 'held-out'])) {
  const own = labels.filter(({ repo }) => HELD_OUT.includes(repo) === (part === 'held-out'));
  const variants = chosen(VARIANTS);
  const columns: Mark[][] = [];
  for (const variant of variants) {
    const column: Mark[] = [];
    for (const label of own) {
      const picture = await spoilt(readFileSync(recordingPath(`screenshots/${label.file}`)), variant);
      const marks = marksOf(label, await reader.read(picture));
      column.push(...marks);
      if (!words.includes('misses')) continue;
      for (const { measure, wanted, got } of marks.filter(({ isRight }) => !isRight)) {
        console.log(`${label.file}, ${variant}. ${measure}: ${JSON.stringify(got)}, not ${JSON.stringify(wanted)}`);
      }
    }
    columns.push(column);
  }
  console.log(`\n| ${part}, ${own.length} pictures | ${variants.join(' | ')} |`);
  console.log(`|${' --- |'.repeat(variants.length + 1)}`);
  for (const measure of new Set(columns.flat().map((mark) => mark.measure))) {
    console.log(`| ${measure} | ${columns.map((marks) => cell(marks, measure)).join(' | ')} |`);
  }
}
await reader.close();
