import type { Card } from '../../combat/card.ts';
import type { Content } from '../../combat/content.ts';
import { marked } from '../../combat/mark.ts';
import { reset } from '../../combat/piles.ts';
import { changeNotes, noted } from '../../run/text/cards.ts';

/** From the surest match to the loosest. A card that was upgraded in the fight still stands for its copy. */
const MATCHES: readonly ((typed: Card, copy: Card) => boolean)[] = [
  (typed, copy) => reset(typed).hash === copy.hash,
  (typed, copy) => typed.upgrades === copy.upgrades && typed.enchantment?.def === copy.enchantment?.def,
  (typed, copy) => typed.enchantment !== undefined && typed.enchantment.def === copy.enchantment?.def,
  (typed, copy) => typed.enchantment === undefined && typed.upgrades === copy.upgrades,
  () => true,
];

export interface Matched {
  /** For each card that was seen, its copy in the deck, unless the fight made it. */
  readonly copies: readonly (Card | undefined)[];
  readonly rest: readonly Card[];
}

export function matchCopies(deck: readonly Card[], seen: readonly Card[]): Matched {
  const rest = [...deck];
  const copies = seen.map((): Card | undefined => undefined);
  for (const matches of MATCHES) {
    for (const [place, typed] of seen.entries()) {
      if (copies[place]) continue;
      const found = rest.findIndex((copy) => copy.def === typed.def && matches(typed, copy));
      if (found >= 0) copies[place] = rest.splice(found, 1)[0];
    }
  }
  return { copies, rest };
}

/** The typed card with the enchantment and growth of its copy. What was typed of it holds. */
export function likeCopy({ marks }: Content, typed: Card, copy: Card | undefined): Card {
  if (!copy || reset(typed).hash === copy.hash) return typed;
  const { enchantment } = copy;
  const lacksMark = enchantment !== undefined && typed.enchantment === undefined;
  let card = lacksMark ? marked(typed, enchantment.def, enchantment.amount, enchantment.spent) : typed;
  for (const note of [...changeNotes(copy, false), ...changeNotes(typed, false)])
    card = noted(marks, card, note, false) ?? card;
  return card;
}
