// All the work behind an answer of /neow.
import type { NeowSetup, Odds, Taking } from '../games/api/neow.ts';
import { ascensionsThatFit, type Fit } from './fit.ts';
import { type Glimpse, oddsBesideSeed } from './odds.ts';
import { fitRun } from './record.ts';
import type { NeowStart } from './start.ts';

export interface SeedReading extends Fit {
  readonly glimpse?: Glimpse;
  /** For each setup that changes the ascension, all those that fit as well. */
  readonly ascensions: ReadonlyMap<NeowSetup, readonly number[]>;
  /** Each way of taking each offer, where its result is known. */
  takings(): readonly (Taking & { readonly offer: string })[];
}

export function readSeed(start: NeowStart): SeedReading {
  const fit = fitRun(start);
  const raised = [fit.setup, ...fit.rivals].filter(({ ascension }) => ascension !== start.setup.ascension);
  return {
    ...fit,
    glimpse: oddsBesideSeed(start, fit.setup, fit.prophecy),
    takings: () =>
      fit.prophecy.offers.flatMap((offer) =>
        start.rules.takings(fit.setup, offer).map((taking) => ({ ...taking, offer: offer.name })),
      ),
    ascensions: new Map(raised.map((setup) => [setup, ascensionsThatFit(start, setup)])),
  };
}

export const oddsWithoutSeed = ({ rules, setup, seen }: NeowStart): Odds => rules.odds(setup, seen);
