// How monsters pick their next move. One met in mid-fight may have no history, and an intent that is not its own.
import { stack } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import { rollBetween } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { type Monster, type Move, rollMove } from '../../../../combat/monster.ts';
import type { Power } from '../../../../combat/power.ts';
import { type Amount, at } from './moves.ts';

type Picker = (f: Fight, me: Enemy) => Move;

/** Makes a record whose `infer` starts from the count of its turns. */
export function monster(spec: Monster): Monster {
  return {
    ...spec,
    infer(f, me) {
      me.turns = f.turn - 1;
      spec.infer?.(f, me);
    },
  };
}

export const twice = (me: Enemy, move: Move): boolean => me.move === move && me.lastMove === move;

export const hasShown = (me: Enemy, move: Move): boolean =>
  me.move === move || me.lastMove === move || me.moveBeforeLast === move;

export const isOwnMove = (me: Enemy): boolean => me.monster.moves.includes(me.move);

/** For a power that it must have gained by now, when the position does not list it. */
export function assume(f: Fight, me: Enemy, power: Power, amount: Amount): void {
  if (!me.has(power)) stack(f, me, power, at(f, amount));
}

/** A move, its odds, and the most times that it comes in a row: 1, 2, or left out for no limit. */
type Option = readonly [move: Move, odds: number, most?: Amount];

/** Picks at these odds among the moves that have not reached their limit. */
export function within(...options: Option[]): Picker {
  const moves = options.map(([move]) => move);
  return (f, me) =>
    rollMove(
      f,
      moves,
      options.map(([move, odds, most]) => {
        const run = twice(me, move) ? 2 : Number(me.move === move);
        return most !== undefined && run >= at(f, most) ? 0 : odds;
      }),
    );
}

/** The odds that hold after a move has come once, or twice in a row. */
type Exception = readonly [after: Move, times: 1 | 2, odds: readonly number[]];

export function odds(moves: readonly Move[], plain: readonly number[], ...exceptions: Exception[]): Picker {
  return (f, me) => {
    const exception = exceptions.find(([move, times]) => (times === 2 ? twice(me, move) : me.move === move));
    return rollMove(f, moves, exception?.[2] ?? plain);
  };
}

export function fromAscension(level: number, below: Picker, above: Picker): Picker {
  return (f, me) => (f.arena.ascension < level ? below : above)(f, me);
}

/** A fixed order. Where the turn and the intent disagree, the intent wins: the turn is often only a default. */
export function script(opening: readonly Move[], loop: readonly Move[]): Picker {
  const moveAt = (turn: number): Move | undefined =>
    turn < opening.length ? opening[turn] : loop[(turn - opening.length) % loop.length];
  return (_, me) => {
    for (let gap = 0; me.turns > 0 && gap <= opening.length + loop.length; gap++) {
      const turn = [me.turns - 1 - gap, me.turns - 1 + gap].find((each) => moveAt(each) === me.move);
      if (turn === undefined) continue;
      me.turns = turn + 1;
      break;
    }
    return moveAt(me.turns)!;
  };
}

/** Two moves in random order, then a third. `due` is the count of turns taken, modulo 3, when the third comes. */
export function pairThen(pair: readonly [Move, Move], third: Move, due: number): Picker {
  return (f, me) => {
    const place = pair.indexOf(me.move);
    if ((place < 0 && isOwnMove(me)) || me.turns === 0) return rollMove(f, pair, [1, 1]);
    if (place >= 0 && me.lastMove ? pair.includes(me.lastMove) : me.turns % 3 === due) return third;
    return place >= 0 ? pair[1 - place]! : rollMove(f, pair, [1, 1]);
  };
}

/** For an attack of one hit whose damage is rolled once for each monster, from `least` to `least + spread`. */
export function rolledOnce(
  least: Amount,
  spread: number,
): {
  damage(f: Fight, me: Enemy): number;
  picking(attack: Move, pick: Picker): Picker;
} {
  return {
    damage: (f, me) => me.recall(0) || at(f, least) + spread / 2,
    picking: (attack, pick) => (f, me) => {
      if (me.hits === 1) me.remember(0, me.damage);
      const next = pick(f, me);
      if (next === attack && !me.recall(0)) me.remember(0, rollBetween(f, at(f, least), at(f, least) + spread, 'move'));
      return next;
    },
  };
}

/** An `infer` for an attack whose numbers vary, so that an intent may have failed to match it. */
export function recognise(attack: Move, fits: (me: Enemy) => boolean): (f: Fight, me: Enemy) => void {
  return (_, me) => {
    if (me.attacks && !isOwnMove(me) && fits(me)) me.move = attack;
  };
}

/** The moves of a monster that keeps to a fixed order. */
export function inOrder(opening: readonly Move[], loop: readonly Move[]): Pick<Monster, 'moves' | 'next'> {
  return { moves: [...new Set([...opening, ...loop])], next: script(opening, loop) };
}

export const only = (move: Move): Pick<Monster, 'moves' | 'next'> => inOrder([], [move]);
