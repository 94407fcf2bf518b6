// A picture of the deck, added to those before it and checked against the count in the top bar.
import { GAMES } from '../games/index.ts';
import type { RawOptions } from '../input/error.ts';
import { countOf } from '../input/text.ts';
import type { Run } from '../run/run.ts';
import { namesOf } from '../run/write-text.ts';
import { withStretch } from './deck-rows.ts';
import type { Identity } from './identity.ts';
import type { CoachPlan } from './plan.ts';

/** A shop or an event takes no more cards than this at once. */
const FEW_CARDS = 2;

/** Titles show no enchantment or growth, so a card keeps what its copy in the remembered deck has. */
function withKnownDetails(cards: readonly string[], run: Run): string[] {
  if (!run.game || !run.deck) return [...cards];
  const names = namesOf(GAMES[run.game], run);
  const copies = run.deck.map((card) => ({
    title: names.card({ id: card.id, upgrades: Math.min(1, card.upgrades) }),
    written: names.card(card),
  }));
  const special = copies.filter(({ title, written }) => title !== written);
  return cards.map((card) => {
    const at = special.findIndex(({ title }) => title === card);
    return at < 0 ? card : special.splice(at, 1)[0]!.written;
  });
}

export function planDeck({ seen, run, write }: Identity, facts: RawOptions): CoachPlan {
  const { cards: shown = [], deckSize, unreadCards = 0 } = seen;
  const added = withStretch(run.deckRows ?? [], shown);
  const startsOver = shown.length === deckSize || added.flat().length > (deckSize ?? Infinity);
  const deckRows = startsOver ? [shown] : added;
  const cards = deckRows.flat();
  const options = { ...facts, deck: withKnownDetails(cards, run).join(', ') };
  const plan: CoachPlan = { command: 'run', options, restsOn: ['cards', 'deckSize'] };
  if (shown.length === 0) return { ...plan, lacking: "I couldn't read the cards." };
  if (cards.length === deckSize) return plan;
  if (cards.length > (deckSize ?? Infinity))
    return { ...plan, lacking: `I read ${cards.length} cards, but the top bar counts ${deckSize}.` };

  const seemsShort = unreadCards > 0 || cards.length < (run.deck?.length ?? 0) - FEW_CARDS;
  if (deckSize === undefined && !seemsShort)
    return {
      ...plan,
      deckRows,
      warnings: ["I couldn't read the deck's count. If there are more cards, send them too."],
    };
  const soFar = deckSize === undefined ? countOf(cards.length, 'card') : `${cards.length} of your ${deckSize} cards`;
  const isAgain = startsOver && run.deckRows !== undefined;
  return {
    ...plan,
    deckRows,
    lacking: write ? `I have ${soFar}. Scroll, and send the rest.` : `I read only ${soFar}.`,
    warnings: isAgain ? ['Your pictures added up to too many cards, so I began again with this one.'] : [],
  };
}
