// What powers do to the monsters that hold them.
import { type Creature, Enemy } from '../../../../combat/creature.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { IDLE, type Monster, type Move, setMove } from '../../../../combat/monster.ts';
import type { Held, Power } from '../../../../combat/power.ts';
import type { Temporary } from '../powers/common.ts';

/** A power can be typed on any enemy, so one that has no such move just loses its turn. */
export function moveOf({ monster }: Enemy, id: string): Move {
  return monster.moves.find((move) => move.id === id) ?? IDLE;
}

export function interrupt(f: Fight, me: Creature, id = 'STUNNED'): void {
  if (me instanceof Enemy && me.move.id !== id) setMove(f, me, moveOf(me, id));
}

/** It is dead, but rises by the move with this id. It loses every power but those `kept`. */
export function fall(f: Fight, me: Creature, id: string, kept: (held: Held) => boolean): void {
  if (!(me instanceof Enemy) || moveOf(me, id) === IDLE) return;
  me.fallen = true;
  me.powers = me.powers.filter(kept);
  interrupt(f, me, id);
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
