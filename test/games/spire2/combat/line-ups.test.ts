import { describe, expect, it } from 'vitest';
import { prepare } from '../../../../src/combat/actions.ts';
import { dice } from '../../../../src/combat/dice.ts';
import { LINE_UPS } from '../../../../src/games/spire2/combat/line-ups.ts';
import { readPosition } from '../../../../src/turn/read/position.ts';
import { hasRecordings, readRecording } from '../../../support/recordings.ts';

interface Listed {
  id: string;
  name: string;
  summons?: string[];
  lineups: { monsters: { monster: string; opening?: string }[] }[];
}

describe.skipIf(!hasRecordings)("Spire 2's line-ups", () => {
  it('are those of the game, with their first moves', () => {
    const listed: Listed[] = JSON.parse(readRecording('sts2-content/encounters.json')).encounters;
    expect(LINE_UPS.entries).toHaveLength(listed.length);
    const { fight } = readPosition({ game: 2, hand: 'Strike', enemies: '9 hp' }, 2);
    const decider = { roll: dice(1), pick: () => [] };
    for (const { id, name, summons, lineups } of listed) {
      const encounter = LINE_UPS.get(id)!;
      const rolled = Array.from({ length: lineups.length * 16 }, () => {
        const f = Object.assign(fight.copy(), { enemies: [] as typeof fight.enemies });
        prepare(f, { decider });
        encounter.lineUp(f);
        return f.enemies.map(({ monster, move }) => `${monster.id} ${move.id}`).join();
      });
      const expected = lineups.map(({ monsters }) => monsters.map((each) => `${each.monster} ${each.opening}`).join());
      expect([encounter.name, encounter.summons, new Set(rolled)], id).toEqual([name, summons, new Set(expected)]);
    }
  });
});
