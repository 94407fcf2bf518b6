import { describe, expect, it } from 'vitest';
import { ask } from '../../../support/ask.ts';
import { hasRecordings, recordedRows } from '../../../support/recordings.ts';
import { hpAtEnd, replayStep, type Step, typedOptions } from '../../../support/replay-spire2.ts';

const steps = (): Step[] => ['sts2-transitions.jsonl.gz', 'sts2-transitions-2.jsonl.gz'].flatMap(recordedRows);

const UNSEEN_HITS = { "Gang Up counts Osty's earlier hit, which the row does not hold": ['b77450443c3e'] };

/** The rows that do not match, by cause. */
const MISSES: Record<string, string[]> = {
  'recorded while the card before was still in the air, so it is in no pile': [
    'c895587ea499',
    'e624658d29b6',
    '11c0c8f6740d',
    'dae7f797e58c',
    '551454cdffbf',
  ],
  ...UNSEEN_HITS,
};

/** The rows that do not match when typed, by cause. */
const TYPED_MISSES: Record<string, string[]> = UNSEEN_HITS;

interface Yours {
  hpLost: number;
  after: { hp: number; block: number; energy: number; enemies: { hp: number; block: number }[] };
}

function agrees(step: Step, { hpLost, after }: Yours) {
  const { before, after: recorded, outcome, action } = step;
  if (outcome !== 'continues') return hpAtEnd(step).includes(before.player.hp - hpLost);
  if (action.type === 'end_turn') return hpLost === before.player.hp - recorded.player.hp;
  const sides = (enemies: Yours['after']['enemies']) =>
    enemies.flatMap(({ hp, block }) => (hp > 0 ? `${hp} ${block}` : [])).sort();
  const facts = [after.hp, after.block, after.energy, sides(after.enemies)];
  return facts.join() === [recorded.player.hp, recorded.player.block, recorded.energy, sides(recorded.enemies)].join();
}

describe.skipIf(!hasRecordings)("Spire 2's recorded steps", () => {
  it('are allowed by the engine, but for the known misses', { tags: 'long' }, () => {
    const all = steps();
    const misses = all
      .map((step) => ({ id: step.id, differences: replayStep(step) }))
      .filter(({ differences }) => differences.length > 0);
    const known = Object.values(MISSES).flat();
    expect(misses.filter(({ id }) => !known.includes(id))).toEqual([]);
    expect(misses.map(({ id }) => id).sort()).toEqual(known.sort());
    expect(1 - misses.length / all.length).toBeGreaterThanOrEqual(0.99);
  });

  it('give the recorded result when typed as text and run through line', {
    tags: 'long',
    timeout: 120_000,
  }, async () => {
    const all = steps();
    const misses: string[] = [];
    for (const step of all) {
      const { data, error } = await ask<{ yours: Yours }>(
        {
          command: 'turn',
          options: { ...typedOptions(step), method: 'greedy' },
        },
        { batch: true },
      );
      if (error || !agrees(step, data.yours)) misses.push(error ? `${step.id}: ${error}` : step.id);
    }
    expect(misses.sort()).toEqual(Object.values(TYPED_MISSES).flat().sort());
    expect(1 - misses.length / all.length).toBeGreaterThanOrEqual(0.97);
  });
});
