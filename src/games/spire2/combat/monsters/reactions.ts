// What powers do to the monsters that hold them.
import { type Creature, Enemy } from '../../../../combat/creature.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { forceMove, IDLE, type Monster, type Move, STUNNED, setMove } from '../../../../combat/monster.ts';
import { oddsOfNextMove } from '../../../../combat/next-move.ts';
import type { Held, Power } from '../../../../combat/power.ts';
import type { Temporary } from '../powers/common.ts';

/** A power can be typed on any enemy, so one that has no such move just loses its turn. */
export function moveOf({ monster }: Enemy, id: string): Move {
  return monster.moves.find((move) => move.id === id) ?? IDLE;
}

const STUNS: readonly Move['id'][] = ['STUNNED', 'STUN_MOVE', 'DIZZY_MOVE', 'ABOUT_TO_BLOW_MOVE'];

/** While a stun is waiting, other forced moves are dropped. */
const canBeForced = (me: Creature): me is Enemy => me instanceof Enemy && (me.acted || !STUNS.includes(me.move.id));

/** Changes its move to the one with this id. Its pattern says what follows. */
export function interrupt(f: Fight, me: Creature, id = 'STUNNED'): void {
  if (canBeForced(me)) setMove(f, me, moveOf(me, id));
}

/** It loses a turn, and then makes the move that it missed. */
export function stun(f: Fight, me: Creature): void {
  if (canBeForced(me)) forceMove(f, me, STUNNED);
}

/** It loses a turn, and the move that it missed. */
export function stunAndSkip(f: Fight, me: Creature): void {
  if (!canBeForced(me)) return;
  const [next] = oddsOfNextMove(f, me);
  forceMove(f, me, STUNNED);
  me.cancelled = next?.move;
}

/** It is dead, but rises by the move with this id. It loses every power but those `kept`. */
export function fall(f: Fight, me: Creature, id: string, kept: (held: Held) => boolean): void {
  if (!(me instanceof Enemy) || moveOf(me, id) === IDLE) return;
  me.fallen = true;
  me.powers = me.powers.filter(kept);
  setMove(f, me, moveOf(me, id));
}

export function monsterOf(f: Fight, id: string): Monster {
  return f.arena.content.monsters.get(id)!;
}

export const isTemporary = (power: Power): power is Temporary => 'stat' in power;

/** Its Strength or Dexterity without this turn's temporary changes. */
export function lasting(me: Creature, stat: Power): number {
  let amount = me.amount(stat);
  for (const held of me.powers)
    if (isTemporary(held.power) && held.power.stat === stat) amount -= held.power.sign * held.amount;
  return amount;
}
