import {
  type Card,
  type CardDef,
  ETHEREAL,
  EXHAUST,
  FREE_ONCE,
  FREE_THIS_TURN,
  INNATE,
  RETAIN,
  RETAIN_THIS_TURN,
  SLY,
  SLY_THIS_TURN,
} from '../../combat/card.ts';
import type { Content } from '../../combat/content.ts';
import type { Potion } from '../../combat/items.ts';
import { type Mark, marked } from '../../combat/mark.ts';
import { InputError } from '../../input/error.ts';
import { type CardEntry, countingBrackets, readCardList } from '../../input/lists.ts';
import { listOf, quote } from '../../input/text.ts';
import { Words } from '../../input/words.ts';
import { type Draft, LIMITS, type TypedCard, within } from './draft.ts';
import { LACKING, LackingError } from './lexicon.ts';

const KEYWORDS: Readonly<Record<string, number>> = {
  exhaust: EXHAUST,
  ethereal: ETHEREAL,
  innate: INNATE,
  retain: RETAIN,
  retained: RETAIN_THIS_TURN,
  free: FREE_ONCE,
  'free this turn': FREE_THIS_TURN,
  sly: SLY,
  'sly this turn': SLY_THIS_TURN,
};

const COST = /^(?:costs?\s*[:=]?\s*)?(\d+)(?:\s*(?:cost|energy|e))?(?: (?:this|for the|all) (turn|fight|combat))?$/;
const GROWTH = /^(?:(?:damage|dmg|block)\s*[:=]?\s*(\d+)|(\d+)\s*(?:damage|dmg|block))$/;

/** `undefined` if the note is none of ours. A cost seen in the hand is taken to last for this turn. */
export function noted(marks: Content['marks'], card: Card, note: string, inHand: boolean): Card | undefined {
  const [, cost, span = inHand ? 'turn' : 'fight'] = COST.exec(note) ?? [];
  if (cost !== undefined) {
    const value = within(`The cost of ${card.name}`, Number(cost), 0, 99);
    return card.cost < 0 ? card : card.with(span === 'turn' ? { turnCost: value } : { cost: value });
  }
  const [, after, before = after] = GROWTH.exec(note) ?? [];
  const printed = card.face.damage ?? card.face.block;
  if (before !== undefined && printed !== undefined && note.includes('block') === (card.face.damage === undefined))
    return card.with({ grown: within(`The number on ${card.name}`, Number(before), 0) - printed });
  const [, used, name = '', amount] = /^(used )?(\D+?)\s*(\d+)?$/.exec(note) ?? [];
  if (name === 'bottled') return card.gaining(INNATE);
  if (name === 'replay') return card.with({ replay: within('Replay', Number(amount ?? 1), 0, 99) });
  const [mark] = marks.match(name);
  if (mark?.counted && amount === undefined)
    throw new InputError(`How much ${mark.name} has ${card.name}?`, {
      suggestion: `Add its number, such as "${card.name} (${mark.name} 2)".`,
    });
  if (mark && !Object.hasOwn(KEYWORDS, name))
    return marked(card, mark, within(mark.name, Number(amount ?? 1), 0), used !== undefined);
  const [, lost, word = ''] = /^(no )?(.+)$/.exec(note) ?? [];
  if (!Object.hasOwn(KEYWORDS, word)) return undefined;
  return lost ? card.losing(KEYWORDS[word]!) : card.gaining(KEYWORDS[word]!);
}

export function makeCard(
  { marks }: Content,
  def: CardDef,
  entry: CardEntry<CardDef>,
  inHand: boolean,
  unmodelled?: Set<string>,
): Card {
  let card = def.card(within(`The upgrades of ${def.name}`, entry.upgrades, 0, def.spec.numbersAt ? 99 : 1));
  for (const note of entry.notes) {
    const changed = noted(marks, card, note.toLowerCase(), inHand);
    if (!changed) unmodelled?.add(note.slice(0, 40));
    card = changed ?? card;
  }
  return card;
}

const marksOn = (card: Card): Mark[] => [card.enchantment, card.affliction].filter((mark) => mark !== undefined);

/** How the card differs from a fresh copy with the same marks. What a mark does to it is not written again. */
export function changeNotes(card: Card, inHand: boolean): string[] {
  const plain = marksOn(card).reduce((bare, mark) => marked(bare, mark.def, mark.amount), card.def.card(card.upgrades));
  return [
    card.replay !== plain.replay && `replay ${card.replay}`,
    card.cost !== plain.cost && `cost ${card.cost}${inHand ? ' this fight' : ''}`,
    card.turnCost !== undefined && `cost ${card.turnCost}${inHand ? '' : ' this turn'}`,
    card.grown !== 0 && (card.face.damage === undefined ? `block ${card.block}` : `damage ${card.damage}`),
    ...Object.entries(KEYWORDS).map(
      ([word, bit]) => ((card.keywords ^ plain.keywords) & bit) !== 0 && (card.is(bit) ? word : `no ${word}`),
    ),
  ].filter((note) => note !== false);
}

function markNote({ def, amount, spent }: Mark): string {
  return `${spent ? 'used ' : ''}${def.name}${def.counted || amount !== 1 ? ` ${amount}` : ''}`;
}

/** The card as `makeCard` reads it back, for a player of this character. */
export function writeCard(content: Content, character: string, card: Card, inHand: boolean): string {
  const { def } = card;
  const byId = def.owner !== character && content.cards.exact(def.name).length > 1;
  const name = byId ? def.id + card.name.slice(def.name.length) : card.name;
  const notes = [...marksOn(card).map(markNote), ...changeNotes(card, inHand)];
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

export interface Owners {
  readonly character: string;
  /** The character was given or shown, and is no mere default. */
  readonly sure: boolean;
  isCharacter(owner: string): boolean;
}

function settleName({ matches, typed, source, start }: TypedCard, { character, sure, isCharacter }: Owners): CardDef {
  const names = (defs: readonly CardDef[]): string[] => [...new Set(defs.map(({ name }) => name))];
  const usable = matches.filter(({ owner }) => owner === character || !isCharacter(owner));
  const left = usable.length > 0 && (sure || names(matches).length === 1) ? usable : matches;
  if (names(left).length === 1) return left[0]!;
  const fixes = names(left)
    .slice(0, 5)
    .map((name) => ({
      label: name,
      options: { [source.option]: source.text.slice(0, start) + name + source.text.slice(start + typed.length) },
    }));
  const problem = `${quote(typed)} could be ${listOf(names(left).slice(0, 8), 'or')}.`;
  throw new InputError(problem, {
    word: typed,
    suggestion: 'Which is it?',
    fixes: source.option === 'file' ? [] : fixes,
  });
}

export function settleCards(
  content: Content,
  draft: Draft,
  typed: readonly TypedCard[],
  owners: Owners,
  inHand: boolean,
): Card[] {
  const entries = inHand ? typed : typed.map(countingBrackets);
  const total = entries.reduce((sum, { copies }) => sum + within('A count of cards', copies, 0, LIMITS.pile), 0);
  const [what, most] = inHand ? ['A hand', LIMITS.hand] : ['A pile', LIMITS.pile];
  if (total > most) throw new InputError(`${what} holds at most ${most} cards, and I read ${total}.`);
  return entries.flatMap((entry) => {
    const def = settleName(entry, owners);
    if (def.owner === LACKING && draft.skipsUnknownCards) {
      draft.unmodelled.add(def.name);
      draft.skip(def.name, entry);
      return [];
    }
    if (def.owner === LACKING) throw new LackingError(def.spec.unsure!, { word: entry.typed });
    draft.typos += Number(entry.guessed);
    if (entry.guessed || entry.matches.some(({ name }) => name !== def.name))
      draft.assumptions.add(`I read ${quote(entry.typed)} as ${def.name}.`);
    const { copies } = countingBrackets(entry);
    if (copies > entry.copies && copies !== def.card(entry.upgrades && 1).cost)
      draft.warnings.add(`I took the (${copies}) after ${def.name} as its cost. For copies, type x${copies}.`);
    return Array<Card>(entry.copies).fill(makeCard(content, def, entry, inHand, draft.unmodelled));
  });
}

/**
 * The place among `cards` of the one that `typed` means, such as `bash`, `fnp+` or `Defend (cost 0)`; -1 for none.
 * A plain name takes a plain copy if there is one, and else any.
 */
export function findCard(content: Content, typed: string, cards: readonly Card[]): number {
  const [entry, another] = readCardList(content.cards, typed.slice(0, LIMITS.text));
  if (!entry || another) return -1;
  const named = cards.filter(({ def }) => entry.matches.includes(def));
  const names = [...new Set(named.map(({ def }) => def.name))];
  if (names.length > 1)
    throw new InputError(`${quote(typed)} could be ${listOf(names, 'or')}.`, {
      word: typed,
      suggestion: 'Type the whole name.',
    });
  const upgraded = named.filter(({ upgrades }) => upgrades === entry.upgrades);
  const asNoted = (card: Card): boolean =>
    entry.notes.every((note) => (noted(content.marks, card, note.toLowerCase(), true) ?? card).hash === card.hash);
  const found =
    upgraded.find((card) => card.hash === makeCard(content, card.def, entry, true).hash) ??
    upgraded.find(asNoted) ??
    named.find((card) => entry.upgrades <= Math.min(1, card.upgrades) && asNoted(card));
  return found ? cards.indexOf(found) : -1;
}

/** The slot of the potion that `typed` means; -1 for none. */
export function findPotion(content: Content, typed: string, potions: readonly (Potion | undefined)[]): number {
  const words = new Words(typed.slice(0, LIMITS.text));
  const found = words.bestName(content.potions);
  return found && words.is(found.length, 'end')
    ? potions.findIndex((held) => held && found.matches.includes(held))
    : -1;
}
