// Small effects that several relics, and a few potions, have in common.
import type { Card } from '../../../../combat/card.ts';
import { pickCards } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { heal } from '../../../../combat/harm.ts';
import { discard, draw, newCards, type PoolFilter, poolOf } from '../../../../combat/piles.ts';

/** The counter of a relic that is used up. */
export const SPENT = -2;

/** A draw that may come after "End turn", when the cards matter only to the next. */
export function drawUnlessSkimming(f: Fight, count: number): void {
  if (!f.arena.skims) draw(f, count);
}

/** The player discards any cards, and draws as many. */
export function gamble(f: Fight): void {
  const cards = pickCards(f, f.hand, 'discard', 0, f.hand.length);
  discard(f, cards);
  draw(f, cards.length);
}

/** The player's pick of three new cards. With `least` 0 they may take none. */
export function offerThree(f: Fight, filter: PoolFilter, least: 0 | 1): Card | undefined {
  return pickCards(f, newCards(f, poolOf(f, filter), 3), 'take', least, 1)[0];
}

/** Heals from 0 HP. False if healing is barred. The HP is charged for, or dying would look like a good way to heal. */
export function revive(f: Fight, amount: number): boolean {
  heal(f, f.player, Math.max(1, amount));
  f.prizes -= f.player.hp;
  return f.player.hp > 0;
}
