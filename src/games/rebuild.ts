/** Rebuilds the deck and relics of each floor from a history's logs, and checks them against the recorded end. */
import type { DeckCard, OwnedRelic } from './api/run-facts.ts';
import type { FloorRecord, Holdings, Story } from './api/story.ts';

/** `card` is the copy as it was before the change, as far as the log tells. For `enchant`, it has the new enchantment. */
export interface CardChange {
  readonly kind: 'gain' | 'lose' | 'upgrade' | 'upgradeAgain' | 'downgrade' | 'enchant';
  readonly card: DeckCard;
}

export interface RelicChange {
  /** `set` gives a relic that is held a new counter, or uses it up. */
  readonly kind: 'gain' | 'lose' | 'set';
  readonly relic: OwnedRelic;
}

export interface FloorLog extends FloorRecord {
  readonly cards: readonly CardChange[];
  readonly relics: readonly RelicChange[];
}

/** Several times the changes of the longest real run. A file with more is not replayed. */
const MOST_CHANGES = 1500;

const formOf = ({ id, upgrades, enchantment }: DeckCard): string => `${id}+${upgrades}@${enchantment?.id ?? ''}`;

const copiesLike = (deck: readonly DeckCard[], card: DeckCard): number =>
  deck.filter((copy) => copy.id === card.id && formOf(copy) === formOf(card)).length;

const withUpgrades = (card: DeckCard, more: number): DeckCard => ({ ...card, upgrades: card.upgrades + more });

/** The copy that a change is done to. Where the log does not tell the copies apart, the final deck does. */
function copyFor({ kind, card }: CardChange, deck: readonly DeckCard[], final: readonly DeckCard[]) {
  const copies = deck.filter(({ id }) => id === card.id);
  if (kind === 'lose') {
    const alike = copies.find((copy) => formOf(copy) === formOf(card));
    return alike ?? copies.find((copy) => copiesLike(deck, copy) > copiesLike(final, copy)) ?? copies[0];
  }
  if (kind === 'enchant') {
    const plain = copies.filter((copy) => !copy.enchantment);
    return plain.find((copy) => copy.upgrades === card.upgrades) ?? plain[0];
  }
  if (kind === 'upgradeAgain') return copies.find((copy) => copy.upgrades === card.upgrades) ?? copies[0];
  const able = copies.filter((copy) => (kind === 'upgrade' ? copy.upgrades === 0 : copy.upgrades > 0));
  const isWanted = (copy: DeckCard) => {
    const changed = withUpgrades(copy, kind === 'upgrade' ? 1 : -1);
    return copiesLike(final, changed) > copiesLike(deck, changed);
  };
  const enchanted = able.find((copy) => copy.enchantment && isWanted(copy));
  return enchanted ?? able.find((copy) => !copy.enchantment) ?? able[0];
}

export function changeDeck(deck: readonly DeckCard[], change: CardChange, final: readonly DeckCard[]): DeckCard[] {
  const { kind, card } = change;
  if (kind === 'gain') return [...deck, card];
  const copy = copyFor(change, deck, final);
  if (!copy) return [...deck];
  const at = deck.indexOf(copy);
  if (kind === 'lose') return deck.toSpliced(at, 1);
  if (kind === 'enchant') return deck.with(at, { ...copy, enchantment: card.enchantment });
  return deck.with(at, withUpgrades(copy, kind === 'downgrade' ? -1 : 1));
}

/** The deck on leaving each floor. */
export function decksAlong(logs: readonly FloorLog[], final: readonly DeckCard[]): DeckCard[][] {
  let deck: DeckCard[] = [];
  return logs.map(({ cards }) => {
    for (const change of cards) deck = changeDeck(deck, change, final);
    return deck;
  });
}

function changeRelics(relics: readonly OwnedRelic[], { kind, relic }: RelicChange): readonly OwnedRelic[] {
  if (kind === 'gain') return [...relics, relic];
  const at = relics.findIndex(({ id }) => id === relic.id);
  if (at < 0) return relics;
  return kind === 'lose' ? relics.toSpliced(at, 1) : relics.with(at, relic);
}

function relicsAlong(logs: readonly FloorLog[]): (readonly OwnedRelic[])[] {
  let relics: readonly OwnedRelic[] = [];
  return logs.map((log) => {
    relics = log.relics.reduce(changeRelics, relics);
    return relics;
  });
}

const sameItems = (a: readonly string[], b: readonly string[]): boolean => a.toSorted().join() === b.toSorted().join();

export function isReplayable(logs: readonly FloorLog[], final: Holdings): boolean {
  const changes = logs.reduce((sum, { cards, relics }) => sum + cards.length + relics.length, 0);
  return changes + final.deck.length <= MOST_CHANGES;
}

/** The first log gains the starting deck and relic. */
export function rebuild(logs: readonly FloorLog[], final: Holdings): Story['floors'] {
  const replayed = isReplayable(logs, final) ? logs : [];
  const decks = decksAlong(replayed, final.deck);
  const relics = relicsAlong(replayed);
  const ids = (owned: readonly OwnedRelic[]) => owned.map(({ id }) => id);
  const deckHolds = decks.length > 0 && sameItems(decks.at(-1)!.map(formOf), final.deck.map(formOf));
  const relicsHold = relics.length > 0 && sameItems(ids(relics.at(-1)!), ids(final.relics));
  return logs.map(({ cards: _cards, relics: _relics, ...record }, at) => ({
    ...record,
    ...(deckHolds && { deck: decks[at] }),
    ...(relicsHold && { relics: relics[at] }),
  }));
}
