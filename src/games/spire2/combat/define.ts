// Makers of entries that hold only rules and numbers. The id, rarity and owner come from the catalog. A relic's or
// potion's numbers are kept apart from its handlers, so that another version can swap them.

import { gain } from '../../../combat/apply.ts';
import {
  CardDef,
  type CardHeading,
  type CardMakers,
  type CardSpec,
  cardMakers,
  type Upgradable,
} from '../../../combat/card.ts';
import * as items from '../../../combat/items.ts';
import { power as makePower, type Power, type PowerSpec } from '../../../combat/power.ts';
import { listed } from '../../listed.ts';
import { cards } from '../catalog/card-names.ts';
import { idOf } from '../catalog/name-list.ts';
import { potions } from '../catalog/potion-names.ts';
import { relics } from '../catalog/relic-names.ts';

export const card: CardMakers = cardMakers((name) => listed(cards, name));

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
  spec?: (n: N) => Omit<items.RelicSpec, 'id'>,
): Tunable<items.Relic> {
  const { id } = listed(relics, name);
  return tunable(n, (numbers) => items.relic(name, { ...spec?.(numbers), id }));
}

export function potion<N extends Numbers>(
  name: string,
  n: N,
  spec: (n: N) => items.PotionRules,
): Tunable<items.Potion> {
  const { id, rarity, owner } = listed(potions, name);
  return tunable(n, (numbers) => items.potion(name, { ...spec(numbers), id, rarity, owner }));
}

/** What differs about a card in another version. `n` is laid over its numbers. */
export type CardRevision = Partial<Pick<CardHeading, 'type' | 'cost'>> & CardSpec;

export function changed({ heading, spec }: CardDef, change: CardRevision): CardDef {
  const { type = heading.type, cost = heading.cost } = change;
  return new CardDef({ ...heading, type, cost }, { ...spec, ...change, n: { ...spec.n, ...change.n } });
}
