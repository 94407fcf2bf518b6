// An enemy's past moves in a written position, and what they and the turn say of the move that it shows.
import type { Enemy } from '../../combat/creature.ts';
import type { Fight } from '../../combat/fight.ts';
import { IDLE, type Move, numberOf, setMove } from '../../combat/monster.ts';
import { bitOf, isAmongLast, patternAt } from '../../combat/move-rules.ts';
import { movesOnTurn, oddsOfNextMove } from '../../combat/next-move.ts';
import type { TypedHistory } from '../../run/text/draft.ts';

export type MoveHistory = Pick<Enemy, 'lastMove' | 'moveBeforeLast' | 'cancelled'>;

export function readHistory(enemy: Enemy, typed: TypedHistory): void {
  const named = (name?: string): Move | undefined => enemy.monster.moves.find((move) => move.name === name);
  enemy.lastMove = named(typed.lastMove);
  enemy.moveBeforeLast = named(typed.moveBeforeLast);
  enemy.cancelled = named(typed.cancelled);
  const picked = [...(typed.used ?? []).map(named), enemy.lastMove, enemy.moveBeforeLast, enemy.cancelled];
  for (const move of picked) if (move) enemy.used |= bitOf(enemy, move);
}

function looksAlike(f: Fight, me: Enemy, one: Move, other: Move): boolean {
  if (one.damage === undefined || other.damage === undefined)
    return one.damage === other.damage && !!one.shows?.some((icon) => other.shows?.includes(icon));
  const sameHits = numberOf(f, me, one.hits ?? 1) === numberOf(f, me, other.hits ?? 1);
  return sameHits && numberOf(f, me, one.damage) === numberOf(f, me, other.damage);
}

/** As much as its rules read, or as tells apart two moves that its next intent might be. */
export function neededHistory(f: Fight, me: Enemy): MoveHistory {
  const { moves = [], depth = 0, repeats = false } = me.monster.pattern ?? {};
  const isOpen =
    me.move === IDLE && moves.some((one, at) => moves.slice(0, at).some((other) => looksAlike(f, me, one, other)));
  const own = (move?: Move): Move | undefined => me.monster.moves.find((each) => each === move);
  return {
    lastMove: depth > 1 || repeats || isOpen ? own(me.lastMove) : undefined,
    moveBeforeLast: depth > 2 ? own(me.moveBeforeLast) : undefined,
    cancelled: own(me.cancelled),
  };
}

export function writeHistory(f: Fight, me: Enemy): (string | undefined)[] {
  const history = neededHistory(f, me);
  const { lastMove, moveBeforeLast, cancelled } = history;
  const written = Object.assign(me.copy(), history);
  const used = (me.monster.pattern?.watched ?? []).filter(
    (move) => me.used & bitOf(me, move) && !isAmongLast(written, move, 3),
  );
  return [
    cancelled && `will resume ${cancelled.name}`,
    lastMove && `last move ${lastMove.name}`,
    moveBeforeLast && `move before ${moveBeforeLast.name}`,
    ...used.map(({ name }) => `has used ${name}`),
  ];
}

/** After a skimmed turn: the move that it made becomes its past. A stun that is waiting, or a way back, stays. */
export function clearIntent(f: Fight, me: Enemy): void {
  const { acted, fallen, cancelled } = me;
  if (!acted && (fallen || cancelled)) return;
  if (acted) setMove(f, me, IDLE);
  else Object.assign(me, { move: IDLE, damage: 0, hits: 0 });
  // It now makes the move that the stun cancelled, which its past would seem to rule out.
  if (cancelled) me.lastMove = undefined;
}

export interface Expected {
  readonly moves: readonly Move[];
  /** They follow from its last move, and not just from the turn, which is often only a default. */
  readonly sure: boolean;
}

/** The moves that its rules would have it show now. */
export function expectedMoves(f: Fight, me: Enemy): Expected {
  const { pattern } = me.monster;
  if (!pattern) return { moves: [], sure: false };
  if (!me.lastMove) return { moves: movesOnTurn(patternAt(pattern, f.arena.ascension), f.turn), sure: false };
  const before = Object.assign(me.copy(), {
    move: me.lastMove,
    lastMove: me.moveBeforeLast,
    moveBeforeLast: undefined,
    cancelled: undefined,
    acted: true,
    turns: f.turn - 1,
  });
  return { moves: oddsOfNextMove(f, before).map(({ move }) => move), sure: true };
}
