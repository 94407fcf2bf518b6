import { InputError } from '../../../../input/error.ts';
import { listOf } from '../../../../input/text.ts';
import type { NeowSetup, Seen } from '../../../api/neow.ts';
import { relics } from '../../catalog/relic-names.ts';
import type { PoolProfile, Pools } from '../../rewards/pools.ts';
import { releaseOf } from '../../versions.ts';
import { rollOffers, unbarred } from '../offers.ts';
import { type Range, slot } from './stretches.ts';

/** How Neow can come to show some offers beside one cursed offer. */
export interface Menu {
  readonly cursed: string;
  /** The first draws that pick the cursed offer. */
  readonly range: Range;
  /** The side that each coin must land on, if it matters. */
  readonly coins: readonly (number | undefined)[];
  /** The length of the list that is shuffled. */
  readonly size: number;
  /** Where the positive offers stand in that list, ascending. They have to end up first and second. */
  readonly places: readonly number[];
  /** The chance of the positive offers, given the cursed one. */
  readonly chance: number;
}

interface Deal {
  readonly coins: readonly number[];
  readonly running: readonly string[];
}

/** Every list that can be shuffled beside a cursed offer, found by handing the real rule loaded dice. */
function dealsOf(pools: Pools, profile: PoolProfile, cursedIndex: number): Deal[] {
  return Array.from({ length: 2 ** pools.flips.length }, (_, sides) => {
    const thrown: number[] = [];
    let running: string[] = [];
    const below = () => {
      thrown.push(thrown.length === 0 ? cursedIndex : (sides >> (thrown.length - 1)) & 1);
      return thrown.at(-1)!;
    };
    const shuffle = <T>(items: T[]) => {
      running = items.map(String);
      return items;
    };
    rollOffers(pools, { below, shuffle }, profile);
    return { coins: thrown.slice(1), running };
  });
}

export type MenusOf = (offers: readonly string[]) => Menu[];

/** Gives a function that lists the menus which hold all of some offers: none, if they never come together. */
export function menuFinder(pools: Pools, profile: PoolProfile): MenusOf {
  const cursedOffers = unbarred(pools, pools.cursed, profile);
  const deals = cursedOffers.map((_, index) => dealsOf(pools, profile, index));
  return (offers) =>
    cursedOffers.flatMap((cursed, index) => {
      const positives = [...new Set(offers)].filter((id) => id !== cursed);
      const fitting = deals[index]!.filter(({ running }) => positives.every((id) => running.includes(id)));
      const [deal] = fitting;
      if (!deal || positives.length > 2) return [];
      const size = deal.running.length;
      const shown = positives.reduce((chance, _, taken) => (chance * (2 - taken)) / (size - taken), 1);
      return {
        cursed,
        range: slot(index, cursedOffers.length),
        coins: deal.coins.map((side, coin) => (fitting.every(({ coins }) => coins[coin] === side) ? side : undefined)),
        size,
        places: positives.map((id) => deal.running.indexOf(id)).sort((a, b) => a - b),
        chance: (shown * fitting.length) / deals[index]!.length,
      };
    });
}

function namesOf(offers: readonly string[]): string {
  return listOf(offers.map((id) => relics.nameOf(id)));
}

function whyAbsent(pools: Pools, { players, version }: Omit<NeowSetup, 'seed'>, id: string): string {
  if (![pools.cursed, pools.positive, pools.afterFlips, ...pools.flips].some((list) => list.includes(id))) {
    return `in Spire 2 ${version ?? releaseOf().last}`;
  }
  if ((players > 1 ? pools.soloOnly : pools.coopOnly).includes(id)) return players > 1 ? 'in co-op' : 'in a solo run';
  return 'until every character is unlocked';
}

/** The offers seen, the pick among them. Refuses those that cannot be on one screen. */
export function checkOffers(pools: Pools, setup: Omit<NeowSetup, 'seed'>, menusOf: MenusOf, seen: Seen): string[] {
  const named = [...new Set(seen.offers)];
  const offers = [...new Set(seen.pick ? [...named, seen.pick] : named)];
  const refuse = (problem: string, id: string, suggestion = 'Check the offers and the version.') =>
    new InputError(problem, { word: relics.nameOf(id), suggestion });

  const absent = offers.find((id) => menusOf([id]).length === 0);
  if (absent) throw refuse(`Neow doesn't offer ${namesOf([absent])} ${whyAbsent(pools, setup, absent)}.`, absent);
  if (named.length === 3 && offers.length > 3) {
    throw refuse(`${namesOf([seen.pick!])} is not among ${namesOf(named)}.`, seen.pick!, 'Pick one of the three.');
  }
  const cursed = offers.filter((id) => pools.cursed.includes(id));
  const positive = offers.filter((id) => !cursed.includes(id));
  const apart = (ids: readonly string[], why: string) =>
    refuse(`${namesOf(ids)} can't be offered together: ${why}.`, ids.at(-1)!);
  if (cursed.length > 1) throw apart(cursed, 'only one offer has a drawback');
  if (positive.length > 2) throw apart(positive, 'only two offers have no drawback');
  for (const [at, id] of offers.entries()) {
    const rival = offers.slice(0, at).find((other) => menusOf([other, id]).length === 0);
    if (rival) throw apart([rival, id], 'one rules out the other');
  }
  return offers;
}
