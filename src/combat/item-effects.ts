// What both games' relics and potions have in common.

import type { Fight } from './fight.ts';
import { heal } from './harm.ts';
import { draw } from './piles.ts';
import { prize } from './prize.ts';

/** The counter of a relic that is used up. */
export const SPENT = -2;

/** A draw that may come after "End turn", when the cards matter only to the next. */
export function drawUnlessSkimming(f: Fight, count: number): void {
  if (!f.arena.skims) draw(f, count);
}

export function gainMaxHp(f: Fight, amount: number): void {
  f.player.maxHp += amount;
  heal(f, f.player, amount);
  prize(f, { kind: 'maxHp', amount });
}

/** Meat on the Bone. */
export function healIfBloodied(f: Fight, amount: number, percent = 50): void {
  if (f.player.hp * 100 <= f.player.maxHp * percent) heal(f, f.player, amount);
}

/** Heals from 0 HP. False if healing is barred. The HP is charged for, or dying would look like a good way to heal. */
export function revive(f: Fight, amount: number): boolean {
  heal(f, f.player, Math.max(1, amount));
  f.prizeWorth -= f.player.hp;
  return f.player.hp > 0;
}
