// A button that changes the run says how the run stood, so that it is not applied to one that has moved on.
import type { RunFacts } from '../games/api/run-facts.ts';

/** A card or relic that is noted between a fight's end and its button leaves this as it was. */
export const placeStamp = ({ ascension, floor, hp }: RunFacts): string =>
  `a${ascension ?? ''}f${floor ?? ''}h${hp ?? ''}`;

/** Any gift that is taken changes this. */
export function holdingsStamp(run: RunFacts): string {
  const { deck, relics, potions, gold } = run;
  const upgraded = deck?.filter(({ upgrades }) => upgrades > 0);
  const sizes = [deck, upgraded, relics, potions?.filter(Boolean)].map((list) => list?.length ?? '');
  return [placeStamp(run), ...sizes, `g${gold ?? ''}`].join('n');
}

export const fitsStamp = (run: RunFacts, stamp: string): boolean =>
  stamp === placeStamp(run) || stamp === holdingsStamp(run);
