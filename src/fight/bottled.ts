import type { Game } from '../games/api/game.ts';
import type { DeckCard } from '../games/api/run-facts.ts';
import { InputError } from '../input/error.ts';

/** Each bottle takes a copy that is not in one yet, at the same level of upgrade if there is one. */
export function withBottled(game: Game, deck: readonly DeckCard[], bottled: readonly DeckCard[]): DeckCard[] {
  const cards = [...deck];
  for (const { id, upgrades } of bottled) {
    const copies = cards.filter((card) => card.id === id);
    copies.sort((a, b) => Number(a.bottled === true) - Number(b.bottled === true));
    const copy = copies.find((card) => card.upgrades === upgrades) ?? copies[0];
    if (!copy)
      throw new InputError(`${game.cards.nameOf(id)} is bottled, but is not in the deck.`, {
        suggestion: 'Add it to deck.',
      });
    cards[cards.indexOf(copy)] = { ...copy, bottled: true };
  }
  return cards;
}
