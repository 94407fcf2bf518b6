import type { Card, CardType, Pile } from '../../../../combat/card.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { changeCards, create, newCards, poolOf } from '../../../../combat/piles.ts';

const IN_PLAY: readonly Pile[] = ['hand', 'draw', 'discard'];

/** Changes every copy of a card, by default all but the exhausted ones. */
export function changeCopies(
  f: Fight,
  id: string,
  change: (copy: Card) => Card,
  piles: readonly Pile[] = IN_PLAY,
): void {
  changeCards(f, piles, (card) => (card.id === id ? change(card) : card));
}

/** A random card of the player's character joins the hand, and costs nothing this turn. */
export function addFreeCard(f: Fight, type: CardType): void {
  for (const card of newCards(f, poolOf(f, { type }))) create(f, card.with({ turnCost: 0 }), 'hand');
}
