import type { NeowSetup, PickResult, Prophecy } from '../games/api/neow.ts';
import { unlessRefused } from '../input/error.ts';
import type { NeowStart } from './start.ts';

/** The first act, in a game that has several. */
export function firstActOf({ omens }: Prophecy): string | undefined {
  const value = omens.find(({ key }) => key === 'act1')?.value;
  return typeof value === 'string' ? value : undefined;
}

/** Nothing, for a setup that the game does not have, such as a character before its version. */
export function tryPredict({ rules }: NeowStart, setup: NeowSetup): Prophecy | undefined {
  return unlessRefused(() => rules.predict(setup));
}

export function actAgrees({ seen }: NeowStart, prophecy: Prophecy): boolean {
  return seen.act1 === undefined || seen.act1 === firstActOf(prophecy);
}

export function offersAgree({ seen }: NeowStart, { offers }: Prophecy): boolean {
  return seen.offers.every((id) => offers.some((offer) => offer.id === id || offer.cost?.id === id));
}

/** Whether one pick, with the first fight after it, shows all the cards seen. */
export function cardsAgree({ seen, game }: NeowStart, { offers }: Prophecy): boolean {
  const cards = seen.cards.map((id) => game.cards.get(id)!);
  const rolled = cards.filter(({ rarity }) => rarity === 'common' || rarity === 'uncommon' || rarity === 'rare');
  const curses = cards.filter(({ rarity }) => rarity === 'curse');
  const shows = ({ groups, firstFight }: PickResult): boolean => {
    const gifts = [...groups.flatMap((group) => group.gifts), ...(firstFight?.cards ?? [])];
    const isShown = ({ id }: { id: string }): boolean => gifts.some((gift) => gift.id === id);
    // Some picks add a fixed curse, which is no part of the prediction.
    const curseFits = curses.length === 0 || curses.some(isShown) || gifts.every(({ kind }) => kind !== 'curse');
    return curseFits && rolled.every(isShown);
  };
  return cards.length === 0 || offers.some(({ id, results }) => (seen.pick ?? id) === id && results.some(shows));
}
