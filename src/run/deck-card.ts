// A deck's card is plain data, and a fight's is an object of the engine. These two functions are the way between.
import { type Card, INNATE } from '../combat/card.ts';
import type { Content } from '../combat/content.ts';
import { marked } from '../combat/mark.ts';
import type { DeckCard } from '../games/api/run-facts.ts';
import { changeNotes, noted } from './text/cards.ts';

const MOST_UPGRADES = 99;

/** `undefined` if this content lacks the card. An enchantment that it lacks is left off. */
export function cardOf(content: Content, deckCard: DeckCard): Card | undefined {
  const { id, upgrades, enchantment, number, bottled, changes = [] } = deckCard;
  const def = content.cards.get(id);
  if (!def) return undefined;
  let card = def.card(Math.min(upgrades, def.spec.numbersAt ? MOST_UPGRADES : 1));
  if (number !== undefined) card = card.with({ grown: number - (card.face.damage ?? card.block) });
  const mark = enchantment && content.marks.get(enchantment.id);
  if (mark) card = marked(card, mark, enchantment.amount);
  for (const change of changes) card = noted(content.marks, card, change, false) ?? card;
  return bottled ? card.gaining(INNATE) : card;
}

export function deckCardOf(card: Card): DeckCard {
  const { id, upgrades, enchantment, grown, face } = card;
  const notes = changeNotes(card.with({ grown: 0 }), false);
  const changes = notes.filter((note) => note !== 'innate');
  return {
    id,
    upgrades,
    ...(enchantment && { enchantment: { id: enchantment.def.id, amount: enchantment.amount } }),
    ...(grown !== 0 && { number: face.damage === undefined ? card.block : card.damage }),
    ...(notes.includes('innate') && { bottled: true }),
    ...(changes.length > 0 && { changes }),
  };
}
