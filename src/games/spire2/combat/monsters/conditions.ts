// What this game's monsters ask as they pick a move.
import type { Move } from '../../../../combat/monster.ts';
import { hasPicked, type MoveCondition, runOf } from '../../../../combat/move-rules.ts';
import type { Power } from '../../../../combat/power.ts';

export const ALONE: MoveCondition = { says: 'it is alone', holds: (f) => f.living.length <= 1 };

export const CROWDED: MoveCondition = { says: 'four or more enemies are alive', holds: (f) => f.living.length >= 4 };

/** Asked before its turn, the power has yet to count down. */
export function sleepsOn(power: Power): MoveCondition {
  return { says: 'it is still asleep', holds: (_, me) => me.amount(power) > (me.acted ? 0 : 1) };
}

export function firstBelowHalf(move: Move): MoveCondition {
  return {
    says: `it is below half its HP and has not used ${move.name} yet`,
    holds: (_, me) => me.hp < Math.floor(me.maxHp / 2) && !hasPicked(me, move),
    watches: move,
  };
}

export function notJustMade(move: Move): MoveCondition {
  return { says: `it has not just used ${move.name}`, holds: (_, me) => runOf(me, move) === 0 };
}
