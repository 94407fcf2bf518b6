import { describe, expect, it } from 'vitest';
import { END_TURN, perform, prepare } from '../../../../src/combat/actions.ts';
import { dice } from '../../../../src/combat/dice.ts';
import type { Fight } from '../../../../src/combat/fight.ts';
import { makeFight } from '../../../../src/combat/setup.ts';
import { readDump } from '../../../../src/games/spire1/combat/dump.ts';
import { LINE_UPS } from '../../../../src/games/spire1/combat/line-ups.ts';
import { plainPick } from '../../../../src/solver/greedy.ts';
import { hasRecordings, recordedRows } from '../../../support/recordings.ts';
import { isLiving, type Transition } from '../../../support/replay-spire1.ts';

const luck = (seed: number) => ({ decider: { roll: dice(seed), pick: plainPick } });
/** The rarest move has a chance of 1 in 10. */
const SEEDS = [...Array(150).keys()];

describe.skipIf(!hasRecordings)("Spire 1's monsters against the recordings", () => {
  const rows = (): Transition[] =>
    recordedRows('sts1-transitions.jsonl.gz').filter(({ fidelity }) => ['native', 'recorder'].includes(fidelity));

  it('allows every move that was picked as a turn ended', { tags: 'long' }, () => {
    const refused: string[] = [];
    let picks = 0;
    for (const row of rows().filter(({ kind, outcome }) => kind === 'end' && outcome === 'continues')) {
      const start = makeFight(readDump(row.before)!.setup);
      for (const { id, move_id: move } of row.after.game_state.combat_state.monsters.filter(isLiving)) {
        if (move === undefined) continue;
        picks++;
        const allowed = SEEDS.some((seed) => {
          const f = start.copy();
          perform(f, END_TURN, luck(seed));
          return f.living.some((enemy) => enemy.monster.id === id && enemy.move.id === move);
        });
        if (!allowed) refused.push(`${row.id} ${id} ${move}`);
      }
    }
    expect(picks).toBeGreaterThan(1800);
    expect(refused).toEqual([]);
  });

  it('has a line-up for the opening of every recorded fight', { tags: 'long' }, () => {
    const openings = rows().filter(
      ({ before, earlier_this_turn: played }) => before.game_state.combat_state.turn === 1 && played?.length === 0,
    );
    const { setup } = readDump(openings[0]!.before)!;
    const names = (f: Fight) => f.enemies.map(({ monster }) => monster.id).join();
    const possible = new Set(
      LINE_UPS.entries.flatMap((encounter) =>
        Array.from({ length: /Gang|Slimes|Shapes/.test(encounter.id) ? 6000 : 300 }, (_, seed) => {
          const f = makeFight({ ...setup, enemies: [] });
          prepare(f, luck(seed));
          encounter.lineUp(f);
          return names(f);
        }),
      ),
    );
    expect(openings.length).toBeGreaterThan(100);
    expect(
      openings.map(({ before }) => names(makeFight(readDump(before)!.setup))).filter((shown) => !possible.has(shown)),
    ).toEqual([]);
  });
});
