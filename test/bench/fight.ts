import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { COMMANDS } from '../../commands/index.ts';
import { execute } from '../../src/command-kit/execute.ts';
import { createChunkPool } from '../../src/jobs/chunk-pool.ts';
import { readRecording, recordingPath } from '../support/recordings.ts';
import type { Figure } from './measure.ts';

/** Thirty quick tries of each elite and the boss, for every recorded save, from cold threads. */
export default async function fightFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const name of readdirSync(recordingPath('sts1-saves')).filter((each) => each.endsWith('.autosave'))) {
    const spread = createChunkPool(availableParallelism(), false);
    const call = {
      command: 'fight',
      options: { tries: '30' },
      file: { name, text: readRecording(`sts1-saves/${name}`) },
    };
    const start = performance.now();
    const outcome = await execute(COMMANDS, { call, defaultGame: 1, pictures: true }, { spread, seedsSeconds: 0 });
    if (!outcome.ok) throw new Error(outcome.error);
    figures.push({ name: `/fight on ${name}`, value: (performance.now() - start) / 1000, unit: 's', atMost: 15 });
    await spread.close();
  }
  return figures;
}
