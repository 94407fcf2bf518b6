import type { Monster } from '../../../../combat/monster.ts';
import { type MoveCondition, when } from '../../../../combat/move-rules.ts';
import { FRAIL, WEAK } from '../powers/common.ts';
import { ANGRY } from '../powers/monsters.ts';
import { ALONE, monster } from './makers.ts';
import { action, inflicts, shields, strike, UNKNOWN } from './moves.ts';

const GREMLIN = { rank: 'normal', act: 1 } as const;

const MAD = monster({
  ...GREMLIN,
  id: 'GremlinWarrior',
  name: 'Mad Gremlin',
  hp: { 0: [20, 24], 7: [21, 25] },
  powers: [[ANGRY, { 0: 1, 17: 2 }]],
  pattern: { loop: [strike(1, 'Scratch', { 0: 4, 2: 5 })] },
});

const SNEAKY = monster({
  ...GREMLIN,
  id: 'GremlinThief',
  name: 'Sneaky Gremlin',
  hp: { 0: [10, 14], 7: [11, 15] },
  pattern: { loop: [strike(1, 'Puncture', { 0: 9, 2: 10 })] },
});

const FAT = monster({
  ...GREMLIN,
  id: 'GremlinFat',
  name: 'Fat Gremlin',
  hp: { 0: [13, 17], 7: [14, 18] },
  pattern: { loop: [strike(2, 'Smash', { 0: 4, 2: 5 }, inflicts(WEAK), inflicts(FRAIL, { 0: 0, 17: 1 }))] },
});

function shieldGremlin(): Monster {
  const protect = action(1, 'Protect', shields({ 0: 7, 7: 8, 17: 11 }));
  const bash = strike(2, 'Shield Bash', { 0: 6, 2: 8 });
  const leftAlone: MoveCondition = { ...ALONE, holds: (f, me) => me.attacks || ALONE.holds(f, me) };
  return monster({
    ...GREMLIN,
    id: 'GremlinTsundere',
    name: 'Shield Gremlin',
    hp: { 0: [12, 15], 7: [13, 17] },
    pattern: { opening: [protect], loop: [when(leftAlone, bash, protect)] },
  });
}

function wizard(): Monster {
  const charging = action(2, 'Charging', UNKNOWN);
  const blast = strike(1, 'Ultimate Blast', { 0: 25, 2: 30 });
  const opening = [charging, charging, blast];
  return monster({
    ...GREMLIN,
    id: 'GremlinWizard',
    name: 'Gremlin Wizard',
    hp: { 0: [21, 25], 7: [22, 26] },
    pattern: { opening, loop: [charging, ...opening], harder: { level: 17, loop: [blast] } },
    // A summoned one is younger than the fight.
    infer(f, me) {
      if (me.lastMove)
        me.turns = me.lastMove === blast ? 3 : me.moveBeforeLast === blast ? 4 : me.moveBeforeLast ? 5 : 1;
      else if (me.isMinion && f.turn > 2 && !me.attacks) me.turns = 0;
    },
  });
}

/** What a gang or a Rally draws from. */
export const GREMLIN_BAG: readonly Monster[] = [SNEAKY, SNEAKY, MAD, MAD, FAT, FAT, shieldGremlin(), wizard()];

export const GREMLINS: readonly Monster[] = [...new Set(GREMLIN_BAG)];
