import { type Card, EXHAUST } from '../../combat/card.ts';
import { deckLess, type FightSetup } from '../../combat/setup.ts';
import { listOf } from '../../input/text.ts';
import { type Owners, settleCards } from '../../run/text/cards.ts';
import { settleDeck } from '../../run/text/deck.ts';
import { CARD_LISTS, type CardList, type Draft } from '../../run/text/draft.ts';
import type { Lexicon } from '../../run/text/scan.ts';

type Piles = Pick<FightSetup, 'hand' | 'draw' | 'discard' | 'exhaust' | 'played'>;

/** Stand-ins for plays that were given only as counts. */
function countedPlays({ stats, lastPlayed }: Draft, { cards }: Lexicon): Card[] | undefined {
  const { 'attacks played': attacks = 0, 'skills played': skills = 0, 'cards played': all = attacks + skills } = stats;
  const some = (type: Card['type'], length: number): Card[] =>
    Array<Card>(Math.max(0, length)).fill(cards.entries.find((def) => def.type === type)!.card());
  const plays = [...some('attack', attacks), ...some('skill', skills), ...some('power', all - attacks - skills)];
  return plays.length > 0 ? plays.sort((a, b) => +(a.type === lastPlayed) - +(b.type === lastPlayed)) : undefined;
}

export function settlePiles(
  draft: Draft,
  lexicon: Lexicon,
  owners: Owners,
  dump?: Piles,
): Piles & { drawAssumed?: string } {
  const given: Partial<Record<CardList, readonly Card[]>> = { ...dump };
  for (const list of CARD_LISTS) {
    const entries = draft.cards[list];
    if (entries && list !== 'deck') given[list] = settleCards(lexicon, draft, entries, owners, list === 'hand');
  }
  const deck = settleDeck(lexicon, draft, owners);
  const { hand = [], played = [] } = given;
  const spent = played.filter(({ type }) => type !== 'power');
  const { discard = spent.filter((card) => !card.is(EXHAUST)), exhaust = spent.filter((card) => card.is(EXHAUST)) } =
    given;
  const { name, startingDeck } = lexicon.characters.get(owners.character)!;
  const seen = [...hand, ...discard, ...exhaust, ...played.filter(({ type }) => type === 'power')];
  const draw = given.draw ?? deckLess(deck ?? startingDeck.flatMap((id) => lexicon.cards.get(id)?.card() ?? []), seen);
  // On the first turn, nothing has reached the open piles but what was played.
  const opening = draft.stats.turn === 1;
  const drawKnown = given.draw !== undefined || (deck !== undefined && (given.discard !== undefined || opening));
  const known = {
    hand: true,
    draw: drawKnown,
    discard: !!given.discard || opening,
    exhaust: !!given.exhaust || opening,
  };
  for (const card of hand) {
    const read = lexicon.pilesRead[card.id] ?? [];
    const unknown =
      deck && read.includes('draw') && read.includes('discard') ? [] : read.filter((pile) => !known[pile]);
    if (unknown.length > 0)
      draft.warnings.add(`${card.def.name} depends on your ${listOf(unknown)} pile, which I had to guess.`);
  }
  const drawAssumed = drawKnown
    ? undefined
    : `I took your draw pile to be the rest of ${deck ? 'your deck' : `the ${name}'s starting deck`}.`;
  const plays = draft.cards.played ? played : (countedPlays(draft, lexicon) ?? dump?.played);
  return { hand, draw, discard, exhaust, played: plays, drawAssumed };
}
