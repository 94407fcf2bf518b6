import { describe, expect, it } from 'vitest';
import { ask } from '../../../support/ask.ts';
import { hasRecordings, readRecording } from '../../../support/recordings.ts';
import { KNOWN_MISSES } from '../../../support/replay-misses.ts';
import type { Transition } from '../../../support/replay-spire1.ts';
import { type TypedResult, typedComparison, typedOptions } from '../../../support/replay-typed.ts';

/** A whole reply for every step takes minutes. Set `TYPED_EVERY=1` for that. */
const EVERY = Number(process.env.TYPED_EVERY ?? 16);

describe.skipIf(!hasRecordings)('recorded steps, typed into /turn as a line', () => {
  it('are understood, mostly certain, and then exact', {
    tags: 'long',
    timeout: 600_000 / EVERY + 30_000,
  }, async () => {
    const rows = readRecording('sts1-transitions.jsonl.gz')
      .split('\n')
      .filter((line, place) => line && place % EVERY === 0)
      .map((line): Transition => JSON.parse(line))
      .filter(({ unknown, outcome }) => unknown.length === 0 && outcome === 'continues');
    const faults: string[] = [];
    let [certain, exact] = [0, 0];
    for (const row of rows) {
      const { error, data } = await ask<{ yours?: TypedResult; unmodelled?: string[] }>(
        {
          command: 'turn',
          options: typedOptions(row),
        },
        { batch: true },
      );
      let fault = error ?? data.unmodelled?.join();
      if (data.yours?.certain) {
        const { recorded, said } = typedComparison(row, data.yours);
        certain++;
        if (said === recorded) exact++;
        else fault = `${said}, not ${recorded}`;
      }
      if (fault && !KNOWN_MISSES.includes(row.id)) faults.push(`${row.id}: ${fault}`);
    }
    expect(faults).toEqual([]);
    expect(certain / rows.length).toBeGreaterThanOrEqual(0.85);
    expect(exact / certain).toBeGreaterThanOrEqual(0.98);
  });
});
