import { type Card, EXHAUST } from '../../combat/card.ts';
import type { FightSetup } from '../../combat/setup.ts';
import { listOf } from '../../input/text.ts';
import { type Owners, settleCards, writeCard } from '../../run/text/cards.ts';
import { CARD_LISTS, type CardList, type Draft } from '../../run/text/draft.ts';
import type { Lexicon } from '../../run/text/scan.ts';
import { likeCopy, matchCopies } from './deck-copies.ts';

type Piles = Pick<FightSetup, 'hand' | 'draw' | 'discard' | 'exhaust' | 'played'>;

/** Stand-ins for plays that were given only as counts. */
function countedPlays({ stats, lastPlayed }: Draft, { cards }: Lexicon): Card[] | undefined {
  const { 'attacks played': attacks = 0, 'skills played': skills = 0, 'cards played': all = attacks + skills } = stats;
  const some = (type: Card['type'], length: number): Card[] =>
    Array<Card>(Math.max(0, length)).fill(cards.entries.find((def) => def.type === type)!.card());
  const plays = [...some('attack', attacks), ...some('skill', skills), ...some('power', all - attacks - skills)];
  return plays.length > 0 ? plays.sort((a, b) => +(a.type === lastPlayed) - +(b.type === lastPlayed)) : undefined;
}

function noteCopies(
  draft: Draft,
  lexicon: Lexicon,
  character: string,
  hand: readonly Card[],
  copies: readonly (Card | undefined)[],
): void {
  for (const [place, typed] of hand.entries()) {
    const copy = copies[place];
    const card = likeCopy(lexicon, typed, copy);
    if (card.hash !== typed.hash)
      draft.assumptions.add(`I took ${typed.name} to be your deck's ${writeCard(lexicon, character, card, true)}.`);
    if (copy && copy.upgrades > typed.upgrades)
      draft.warnings.add(`Your deck has ${copy.name}, but I played ${typed.name} as you typed it.`);
  }
}

export function settlePiles(
  draft: Draft,
  lexicon: Lexicon,
  owners: Owners,
  deck: readonly Card[] | undefined,
  dump?: Piles,
): Piles & { drawAssumed?: string } {
  const given: Partial<Record<CardList, readonly Card[]>> = { ...dump };
  for (const list of CARD_LISTS) {
    const entries = draft.cards[list];
    if (entries && list !== 'deck') given[list] = settleCards(lexicon, draft, entries, owners, list === 'hand');
  }
  const { played = [] } = given;
  const spent = played.filter(({ type }) => type !== 'power');
  const { name, startingDeck } = lexicon.characters.get(owners.character)!;
  const open = [
    given.hand ?? [],
    given.discard ?? spent.filter((card) => !card.is(EXHAUST)),
    given.exhaust ?? spent.filter((card) => card.is(EXHAUST)),
    given.draw ?? [],
    played.filter(({ type }) => type === 'power'),
  ];
  const whole = deck ?? startingDeck.flatMap((id) => lexicon.cards.get(id)?.card() ?? []);
  const { copies, rest } = matchCopies(whole, open.flat());
  // A dump shows each card as it is.
  const lending = deck && !dump ? copies : [];
  const [hand = [], discard, exhaust, typedDraw] = open.map((pile, index) => {
    const start = open.slice(0, index).flat().length;
    return pile.map((card, place) => likeCopy(lexicon, card, lending[start + place]));
  });
  noteCopies(draft, lexicon, owners.character, open[0]!, lending);
  const draw = given.draw ? typedDraw : rest;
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
