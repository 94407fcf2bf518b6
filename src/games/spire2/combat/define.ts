// Makers that derive this game's ids from the names, and keep a relic's or potion's numbers apart from its handlers so
// that another version can swap them.
import { gain } from '../../../combat/apply.ts';
import { CardDef, type CardHeading, type CardSpec, cardsOf, type Upgradable } from '../../../combat/card.ts';
import * as items from '../../../combat/items.ts';
import { power as makePower, type Power, type PowerSpec } from '../../../combat/power.ts';

/** `Decisions, Decisions` gives `DECISIONS_DECISIONS`. */
export function idOf(name: string): string {
  return name.toUpperCase().replace(/[ -]/g, '_').replace(/\W/g, '');
}

export function cards(owner: string): ReturnType<typeof cardsOf> {
  return cardsOf(owner, idOf);
}

export function power(spec: PowerSpec): Power {
  return makePower({ id: `${idOf(spec.name)}_POWER`, ...spec });
}

/** A card whose whole effect is to give the player a power. */
export function gives(of: Power, amount: Upgradable<number> = 1): CardSpec<'amount'> {
  return { n: { amount }, play: (f, _, n) => gain(f, of, n.amount) };
}

/** So far below 0 that no later surcharge brings a cost back. */
export const FREE = -99;

type Numbers = Readonly<Record<string, number>>;

/** An entry that can be made again with other numbers. */
export type Tunable<T> = T & { readonly n: Numbers; retuned(changes: Numbers): Tunable<T> };

function tunable<N extends Numbers, T>(n: N, make: (n: N) => T): Tunable<T> {
  return Object.assign(make(n) as T & object, {
    n,
    retuned: (changes: Numbers) => tunable({ ...n, ...changes }, make),
  });
}

/** `relic('Anchor', { block: 10 }, (n) => ({ … }))`. One that does nothing in a fight has only a name. */
export function relic<N extends Numbers>(
  name: string,
  n: N = {} as N,
  spec?: (n: N) => items.RelicSpec,
): Tunable<items.Relic> {
  return tunable(n, (numbers) => items.relic(name, { id: idOf(name), ...spec?.(numbers) }));
}

export function potion<N extends Numbers>(name: string, n: N, spec: (n: N) => items.PotionSpec): Tunable<items.Potion> {
  return tunable(n, (numbers) => items.potion(name, { id: idOf(name), ...spec(numbers) }));
}

/** What differs about a card in another version. `n` is laid over its numbers. */
export type CardChange = Partial<CardHeading> & CardSpec;

export function changed({ heading, spec }: CardDef, change: CardChange): CardDef {
  const { id = heading.id, name = heading.name, owner = heading.owner, type = heading.type } = change;
  const { rarity = heading.rarity, cost = heading.cost } = change;
  return new CardDef({ id, name, owner, type, rarity, cost }, { ...spec, ...change, n: { ...spec.n, ...change.n } });
}
