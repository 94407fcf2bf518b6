// A card's text in a dump shows its hits or its whole damage, from which the count that it reads is worked out.
import type { Card } from '../../../../combat/card.ts';
import type { HiddenCount } from '../../../../combat/counts.ts';
import { Held } from '../../../../combat/power.ts';
import { type FightSetup, makeFight } from '../../../../combat/setup.ts';
import { HIDDEN_COUNTS } from '../counts.ts';
import { shownBy } from './cards.ts';
import type { Spire2DumpedCard } from './formats.ts';

const MOST = 300;

/** `undefined` for a count that no card's text shows. */
function withCount(setup: FightSetup, { count }: HiddenCount, amount: number): FightSetup | undefined {
  if (typeof count !== 'string') return { ...setup, tallies: [...(setup.tallies ?? []), new Held(count, amount)] };
  if (count === 'cards discarded') return { ...setup, cardsDiscarded: amount };
  if (count !== 'attacks played' && count !== 'skills played') return undefined;
  const type = count === 'attacks played' ? 'attack' : 'skill';
  const standIn = setup.content.cards.entries.find((def) => def.type === type)!.card();
  return { ...setup, played: [...(setup.played ?? []), ...Array<Card>(amount).fill(standIn)] };
}

function fitCount(setup: FightSetup, hidden: HiddenCount, card: Card, text: string): FightSetup | undefined {
  const hits = /\(Hits (\d+) times?\b/.exec(text)?.[1];
  const wanted = Number(hits ?? /\b[Dd]eals? (\d+) damage/.exec(text)?.[1]);
  if (Number.isNaN(wanted)) return undefined;
  const shownAt = (amount: number): number | undefined => {
    const trial = withCount(setup, hidden, amount);
    const blows = trial && shownBy(makeFight(trial), card, 'harm');
    return hits === undefined ? blows?.[0] : blows?.length;
  };
  // A number that the count does not move says nothing of it.
  if (shownAt(2) === shownAt(3)) return undefined;
  for (let amount = 0; amount <= MOST; amount++) {
    const shown = shownAt(amount) ?? 0;
    if (shown === wanted) return withCount(setup, hidden, amount);
    // Murder takes a count of 0 as unknown, and so deals more than at 1.
    if (shown > wanted && amount > 0) break;
  }
  return undefined;
}

/** `texts` are those of the hand, in its order. */
export function withShownCounts(setup: FightSetup, texts: readonly Spire2DumpedCard[]): FightSetup {
  const { hand = [] } = setup;
  return HIDDEN_COUNTS.reduce((known, hidden) => {
    const fits = hand.map((card, place) =>
      hidden.readers.includes(card.def.name)
        ? fitCount(known, hidden, card, texts[place]?.description ?? '')
        : undefined,
    );
    return fits.find((fit) => fit !== undefined) ?? known;
  }, setup);
}
