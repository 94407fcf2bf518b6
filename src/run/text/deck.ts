import type { Card } from '../../combat/card.ts';
import { withoutCards } from '../../input/deck-sum.ts';
import { type Owners, settleCards } from './cards.ts';
import type { Draft } from './draft.ts';
import type { Lexicon } from './scan.ts';

/** The typed deck, with the starting cards if it names them. `curses` are those of the ascension. */
export function settleDeck(
  lexicon: Lexicon,
  draft: Draft,
  owners: Owners,
  curses: readonly string[],
): Card[] | undefined {
  const typed = draft.cards.deck && settleCards(lexicon, draft, draft.cards.deck, owners, false);
  if (!draft.starterLess) return typed;
  const { startingDeck } = lexicon.characters.get(owners.character)!;
  // `starter + Ascender's Bane` means one copy.
  const untyped = curses.filter((id) => !typed?.some((card) => card.id === id));
  const starters = [...startingDeck, ...untyped].flatMap((id) => lexicon.cards.get(id)?.card() ?? []);
  const removed = settleCards(lexicon, draft, draft.starterLess, owners, false);
  const warn = draft.skipsUnknownCards ? (warning: string) => draft.warnings.add(warning) : undefined;
  return withoutCards([...starters, ...(typed ?? [])], removed, (id) => lexicon.cards.nameOf(id), warn);
}
