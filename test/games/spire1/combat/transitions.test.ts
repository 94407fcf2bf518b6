// @module-tag long
import { beforeAll, describe, expect, it } from 'vitest';
import { END_TURN } from '../../../../src/combat/actions.ts';
import type { Fight } from '../../../../src/combat/fight.ts';
import { hasRecordings, recordedRows } from '../../../support/recordings.ts';
import { type Facts, replay } from '../../../support/replay.ts';
import { KNOWN_MISSES } from '../../../support/replay-misses.ts';
import { replayTransition, type Transition } from '../../../support/replay-spire1.ts';
import { scene } from '../../../support/spire1-scene.ts';

describe('a replay', () => {
  const factsOf = (f: Fight) => ({ hp: f.enemies.map(({ hp }) => hp).join(), hand: f.hand.map(({ id }) => id) });
  const lightning = (expected: Facts) =>
    replay(scene({ orbs: ['Lightning', 'Lightning'], draw: ['Zap'], enemies: [{}, {}] }).f, {
      action: END_TURN,
      expected,
      factsOf,
      keyOf: ({ id }) => id,
      arrivals: [],
      drawPile: [],
    });

  it.each(['94,100', '97,97', '100,94'])('allows %s, which chance can give', (hp) => {
    expect(lightning({ hp, hand: ['Zap'] })).toEqual([]);
  });

  it('reports what no roll can give', () => {
    expect(lightning({ hp: '98,96' })).toHaveLength(1);
    expect(lightning({ hand: ['Bash'] })).toEqual(['hand lacks [Bash] and has [Zap]']);
  });
});

describe.skipIf(!hasRecordings)('steps recorded in the real game', () => {
  let rows: Transition[];
  let misses: { row: Transition; differences: string[] }[];

  beforeAll(() => {
    rows = recordedRows('sts1-transitions.jsonl.gz').filter(({ unknown }) => unknown.length === 0);
    misses = rows.map((row) => ({ row, differences: replayTransition(row) })).filter((step) => step.differences.length);
  }, 60_000);

  it('end as recorded, but for the known misses', () => {
    const fresh = misses.filter(({ row }) => !KNOWN_MISSES.includes(row.id));
    expect(fresh.map(({ row, differences }) => `${row.id}: ${differences.join('; ')}`)).toEqual([]);
    expect(misses.map(({ row }) => row.id).sort()).toEqual(KNOWN_MISSES.toSorted());
  });

  it("match in 99.5% of the mod's own messages, and in 99% of all", () => {
    const isNative = ({ fidelity }: Transition) => fidelity === 'native';
    expect(misses.filter(({ row }) => isNative(row)).length / rows.filter(isNative).length).toBeLessThan(0.005);
    expect(misses.length / rows.length).toBeLessThan(0.01);
  });
});
