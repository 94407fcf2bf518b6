// Monsters that join a fight, and the slots that they take.
import type { Enemy } from '../../../../combat/creature.ts';
import { isInFight } from '../../../../combat/creature.ts';
import { tellAll } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { ON } from '../../../../combat/moments.ts';
import { addEnemy, type Monster, pickMove, type Summons } from '../../../../combat/monster.ts';
import type { Part } from '../../../../combat/move-parts.ts';
import { monsterOf } from './reactions.ts';

/** An encounter with slots, numbered from 1 at the front. */
export interface SummonSlots {
  readonly slots: number;
  /** The summoner's slot. Without one, the line starts in the last slots. */
  readonly own?: number;
  /** Which free slot a newcomer takes. */
  readonly fills: 'lowest' | 'highest';
}

export const ILLUSION_ROOM: SummonSlots = { slots: 2, own: 2, fills: 'lowest' };

/** One that comes in the enemies' turn picks its first move as the player's turn starts. */
export function arrive(f: Fight, monster: Monster, summons?: Summons): Enemy {
  const enemy = addEnemy(f, monster, summons);
  if (f.phase !== 'enemies') pickMove(f, enemy);
  tellAll(f, ON.enemySummoned, enemy);
  return enemy;
}

export const hasRoom = (f: Fight, { slots }: SummonSlots): boolean => f.enemies.filter(isInFight).length < slots;

/** No position gives slots, so the line is taken to have no gaps but those that the order of filling leaves. */
function seatAll(f: Fight, me: Enemy, { slots, own, fills }: SummonSlots): void {
  const anchor = own === undefined ? f.enemies.length - 1 : f.enemies.indexOf(me);
  for (const [place, enemy] of f.enemies.entries())
    enemy.slot = fills === 'lowest' && place < anchor ? place + 1 : (own ?? slots) + place - anchor;
}

/** Nothing comes when no slot is free. */
export function summonInto(f: Fight, me: Enemy, id: string, room: SummonSlots): Enemy | undefined {
  if (f.result || !hasRoom(f, room)) return undefined;
  if (me.slot === undefined) seatAll(f, me, room);
  const slots = Array.from({ length: room.slots }, (_, before) => before + 1);
  const free = slots.filter((slot) => !f.enemies.some((enemy) => isInFight(enemy) && enemy.slot === slot));
  const slot = room.fills === 'lowest' ? free[0]! : free.at(-1)!;
  const place = f.enemies.findLastIndex((enemy) => (enemy.slot ?? 0) < slot) + 1;
  const newcomer = arrive(f, monsterOf(f, id), { place });
  newcomer.slot = slot;
  return newcomer;
}

export function summons(id: string, room: SummonSlots, count = 1): Part {
  return {
    shows: 'unknown',
    says: (words) => `summons ${words.monster(id)}${count > 1 ? ` ×${count}` : ''}`,
    act(f, me) {
      for (let made = 0; made < count; made++) summonInto(f, me, id, room);
    },
  };
}
