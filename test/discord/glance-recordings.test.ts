// @module-tag long
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ask } from '../support/ask.ts';
import { expectReadAtAGlance } from '../support/glance.ts';
import { hasRecordings, readRecording, recordedRows, recordingPath } from '../support/recordings.ts';

const POSITIONS = 8;

const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(recordingPath(folder))
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: readRecording(`${folder}/${name}`) }));

const runFiles = (pattern: RegExp) => [...filesIn('sts1-saves', pattern), ...filesIn('sts2-saves', pattern)];

describe.skipIf(!hasRecordings)('Discord shows at a glance', () => {
  it('the route of each recorded save and history', async () => {
    for (const file of runFiles(/(save|\.run)$/)) expectReadAtAGlance((await ask('/route', { file })).reply);
  });

  it('a pick for the deck of each recorded save', async () => {
    const questions = ['upgrade:true', 'remove:true', 'fire:true'];
    for (const [at, file] of runFiles(/save$/).entries()) {
      const { reply, error } = await ask(`/pick ${questions[at % questions.length]}`, { file });
      expect(error, file.name).toBeUndefined();
      expectReadAtAGlance(reply);
    }
  });

  it('the turn in recorded positions', async () => {
    const rows = recordedRows('sts1-positions.jsonl.gz');
    for (let sample = 0; sample < POSITIONS; sample++) {
      const { state } = rows[Math.floor((sample * rows.length) / POSITIONS)];
      expectReadAtAGlance((await ask('/turn', { file: { name: 'state.json', text: JSON.stringify(state) } })).reply);
    }
  });
});
