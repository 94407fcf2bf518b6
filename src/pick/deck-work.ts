// Which card of the deck to upgrade, or to remove.
import { InputError } from '../input/error.ts';
import type { Dilemma } from './dilemma.ts';
import { placeOf, placesFor } from './holdings.ts';
import { rankingOf } from './judge.ts';
import { entriesOf, type Namer } from './names.ts';

/** `text` may name the only cards to choose from. Otherwise a card's index is the place of its first copy in the deck. */
export function readDeckWork(namer: Namer, action: 'upgrade' | 'remove', text = ''): Dilemma {
  const held = entriesOf(text).flatMap((entry) => namer.thingsIn(entry));
  const named = held.map((thing) => {
    if (thing.kind !== 'card') throw new InputError(`${namer.nameOf(thing)} is no card.`);
    return thing.card;
  });
  return {
    held,
    needsDeck: named.length === 0,
    rank(judge) {
      const { state } = judge;
      const open = placesFor(state, action);
      const cards = named.length > 0 ? named.map((card) => state.deck[placeOf(state, card)]!) : state.deck;
      const alternatives = [...cards.entries()]
        .filter(([index, card]) => open.includes(named.length > 0 ? placeOf(state, card) : index))
        .map(([index, card]) => ({
          name: namer.names.card(card),
          id: card.id,
          index,
          changes: [{ kind: 'deck', action, card } as const],
        }));
      const done = { upgrade: 'upgraded', remove: 'removed' }[action];
      if (alternatives.length === 0) throw new InputError(`None of those cards can be ${done}.`);
      return rankingOf(alternatives.map((alternative) => judge.weigh(alternative)));
    },
  };
}
