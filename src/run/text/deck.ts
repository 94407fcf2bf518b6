import type { Card } from '../../combat/card.ts';
import { withoutCards } from '../../input/deck-sum.ts';
import { type Owners, settleCards } from './cards.ts';
import type { Draft } from './draft.ts';
import type { Lexicon } from './scan.ts';

/** The typed deck, with the starting cards if it names them. */
export function settleDeck(lexicon: Lexicon, draft: Draft, owners: Owners): Card[] | undefined {
  const typed = draft.cards.deck && settleCards(lexicon, draft, draft.cards.deck, owners, false);
  if (!draft.starterLess) return typed;
  const { startingDeck } = lexicon.characters.get(owners.character)!;
  const starters = startingDeck.flatMap((id) => lexicon.cards.get(id)?.card() ?? []);
  const removed = settleCards(lexicon, draft, draft.starterLess, owners, false);
  return withoutCards([...starters, ...(typed ?? [])], removed, (id) => lexicon.cards.nameOf(id));
}
