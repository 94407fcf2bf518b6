import { readFileSync } from 'node:fs';
import { pino } from 'pino';
import { COMMANDS } from '../../commands/index.ts';
import { makeInputFile } from '../../src/input/file.ts';
import { startRunner } from '../../src/jobs/start.ts';
import { readSettings } from '../../src/settings.ts';
import { recordedRows, recordingPath } from '../support/recordings.ts';
import { type Figure, percentile, timeEach } from './measure.ts';

/** Every fourth recorded screenshot, from its bytes to the reply and its picture. */
export default async function coachFigures(): Promise<Figure[]> {
  const names: string[] = recordedRows('screenshots/labels.jsonl')
    .map(({ file }) => file)
    .filter((_, index) => index % 4 === 0);
  const runner = await startRunner(readSettings({}), COMMANDS, 'one call', pino({ level: 'silent' }));
  async function answer(name: string) {
    const file = makeInputFile(name, readFileSync(recordingPath(`screenshots/${name}`)));
    const outcome = await runner.run({ call: { command: 'coach', options: {}, file }, defaultGame: 2, pictures: true });
    if (!outcome.ok) throw new Error(`${name}: ${outcome.error}`);
  }
  const [cold] = await timeEach(names.slice(0, 1), answer, 0);
  const times = await timeEach(names, answer, 0);
  await runner.close();
  return [
    { name: 'A screenshot to its reply, median', value: percentile(times, 0.5), unit: 'ms', atMost: 4000 },
    { name: 'A screenshot to its reply, slowest', value: times.at(-1)!, unit: 'ms' },
    { name: 'A fight to its reply, with the reader to start', value: cold!, unit: 'ms' },
  ];
}
