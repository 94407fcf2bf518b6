// A list that may mix cards, relics and potions: `Carnage+, 2x Strike, Pen Nib 4, Fire Potion`.
import type { CardDef } from '../../combat/card.ts';
import type { OwnedRelic } from '../../games/api/run-facts.ts';
import { InputError } from '../../input/error.ts';
import { countingBrackets, takeCard } from '../../input/lists.ts';
import { Catalog, type Named } from '../../input/names.ts';
import { listOf, quote } from '../../input/text.ts';
import { type Found, Words } from '../../input/words.ts';
import { LIMITS, type TypedCard, within } from './draft.ts';
import { ownedRelic, takeRelicState } from './relic-state.ts';
import type { Lexicon } from './scan.ts';

export interface Items {
  readonly cards: TypedCard[];
  readonly relics: OwnedRelic[];
  /** An id for each copy. */
  readonly potions: string[];
  readonly assumptions: string[];
}

const KINDS = ['cards', 'relics', 'potions'] as const;
type Kind = (typeof KINDS)[number];

/** They have options of their own, and `50 gold` is not short for Gold-Plated Cables. */
const FIELDS = ['gold', 'hp', 'floor'];

/** The longest name wins, then one that is spelled right, then a card. */
function nameAt(words: Words, lexicon: Lexicon): { kind: Kind; found: Found<Named> } | undefined {
  const names = KINDS.flatMap((kind) => {
    const found = words.bestName(lexicon[kind] as Catalog<Named>);
    return found ? { kind, found } : [];
  });
  // The relic Claws is not the plural of the card Claw.
  const looseness = ({ kind, found }: (typeof names)[number]): number =>
    Number(found.guessed) + Number(lexicon[kind].exact(found.typed).length === 0);
  return names.sort((a, b) => b.found.length - a.found.length || looseness(a) - looseness(b))[0];
}

function unknownName(words: Words, lexicon: Lexicon): InputError {
  const all = KINDS.flatMap((kind): readonly Named[] => lexicon[kind].entries);
  return new Catalog('card, relic or potion', all).unknown(words.unknown().typed);
}

function onlyMatch({ matches, typed, guessed }: Found<Named>, { assumptions }: Items): Named {
  const names = [...new Set(matches.map(({ name }) => name))];
  if (names.length > 1)
    throw new InputError(`${quote(typed)} could be ${listOf(names.slice(0, 8), 'or')}.`, {
      word: typed,
      suggestion: 'Type the whole name.',
    });
  if (guessed) assumptions.push(`I read ${quote(typed)} as ${names[0]}.`);
  return matches[0]!;
}

function takeItem(words: Words, lexicon: Lexicon, option: string, items: Items): void {
  const count = words.take('number', 'times')?.numbers[0];
  const upgraded = words.skip(/^upgraded$/);
  const name = nameAt(words, lexicon);
  const field = words.peek().text.toLowerCase();
  if (FIELDS.includes(field) && (!name || name.found.guessed) && (name?.found.length ?? 1) === 1)
    throw new InputError(`${quote(field)} is no card, relic or potion.`, {
      suggestion: `Give the total as ${field}:40.`,
    });
  if (!name) throw unknownName(words, lexicon);
  const { kind, found } = name;
  if (kind === 'cards') {
    const { start } = words.peek();
    const entry = takeCard(words, found as Found<CardDef>, count, upgraded);
    items.cards.push(countingBrackets({ ...entry, source: { option, text: words.text }, start }));
    return;
  }
  const named = onlyMatch(found, items);
  words.at += found.length;
  if (kind === 'relics') {
    items.relics.push(ownedRelic(named, takeRelicState(words)));
    return;
  }
  const copies = count ?? words.take('times')?.numbers[0] ?? 1;
  items.potions.push(...Array<string>(within('A count of potions', copies, 1, LIMITS.potions)).fill(named.id));
}

/** Every word is either used or refused by name. */
export function readItems(lexicon: Lexicon, option: string, text = ''): Items {
  const words = new Words(text);
  const items: Items = { cards: [], relics: [], potions: [], assumptions: [] };
  while (!words.is(0, 'end')) {
    const isJoin = words.is(0, 'comma', 'line') || (!nameAt(words, lexicon) && words.phrase(/^(and|an?|the|my)$/) > 0);
    if (isJoin) words.at++;
    else takeItem(words, lexicon, option, items);
  }
  return items;
}
