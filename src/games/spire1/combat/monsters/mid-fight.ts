// For a monster met in mid-fight, which may have no history, and an intent that is not its own.
import { stack } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import type { Fight } from '../../../../combat/fight.ts';
import type { Move } from '../../../../combat/monster.ts';
import { type Amount, at } from '../../../../combat/move-parts.ts';
import type { Power } from '../../../../combat/power.ts';

export const hasShown = (me: Enemy, move: Move): boolean =>
  me.move === move || me.lastMove === move || me.moveBeforeLast === move;

export const isOwnMove = (me: Enemy): boolean => me.monster.moves.includes(me.move);

/** For a power that it must have gained by now, when the position does not list it. */
export function assume(f: Fight, me: Enemy, power: Power, amount: Amount): void {
  if (!me.has(power)) stack(f, me, power, at(f, amount));
}

/** An `infer` for an attack whose numbers vary, so that an intent may have failed to match it. */
export function recognise(attack: Move, fits: (me: Enemy) => boolean): (f: Fight, me: Enemy) => void {
  return (_, me) => {
    if (me.attacks && !isOwnMove(me) && fits(me)) me.move = attack;
  };
}

/** Of two moves that come in either order, the last move tells whether this is the first. That one is step `first`. */
export function placeInPair(me: Enemy, pair: readonly Move[], first: number): void {
  if (me.lastMove && pair.includes(me.move)) me.step = pair.includes(me.lastMove) ? first + 1 : first;
}
