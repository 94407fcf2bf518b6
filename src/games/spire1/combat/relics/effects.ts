// Small effects that several relics, and a few potions, have in common.
import type { Card } from '../../../../combat/card.ts';
import { pickCards } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { discard, draw, newCards, type PoolFilter, poolOf } from '../../../../combat/piles.ts';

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
