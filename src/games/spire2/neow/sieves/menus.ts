// The sieves of the offers, read off `rollOffers` by running it on every roll of its dice.
import { all, any, drawIs, type Sieve, upTo } from '../../../../random/sieve.ts';
import type { PoolProfile, Pools } from '../../rewards/pools.ts';
import { rollOffers } from '../offers.ts';

/** One way for the rolls before the shuffle to fall. */
export interface Deal {
  readonly rolls: readonly number[];
  readonly bounds: readonly number[];
  readonly cursed: string;
  /** Before the shuffle. */
  readonly running: readonly string[];
}

export function dealsOf(pools: Pools, profile: PoolProfile, script: readonly number[] = []): Deal[] {
  const bounds: number[] = [];
  let running: string[] = [];
  const [, , cursed] = rollOffers(
    pools,
    {
      below: (bound) => script[bounds.push(bound) - 1] ?? 0,
      shuffle(items) {
        running = items as string[];
        return items;
      },
    },
    profile,
  );
  if (script.length === bounds.length) return [{ rolls: script, bounds, cursed, running }];
  return upTo(bounds[script.length]!).flatMap((roll) => dealsOf(pools, profile, [...script, roll]));
}

export function menusOf(deals: readonly Deal[]): string[][] {
  const menus = deals.flatMap(({ cursed, running }) =>
    running.flatMap((first, at) => running.slice(at + 1).map((second) => [first, second, cursed])),
  );
  return [...new Map(menus.map((menu) => [menu.join(), menu])).values()];
}

/** The rolls of these deals, which vary independently of one another. */
function rolled(stream: bigint, deals: readonly Deal[], draws: number): Sieve[] {
  return upTo(draws).map((draw) =>
    drawIs(stream, draw, deals[0]!.bounds[draw]!, ...deals.map(({ rolls }) => rolls[draw]!)),
  );
}

export function offerSieve(deals: readonly Deal[], stream: bigint, forks: boolean, id: string): Sieve {
  const cursed = deals.filter((deal) => deal.cursed === id);
  if (cursed.length > 0) return all(...rolled(stream, cursed, 1));
  const alike = new Map<string, Deal[]>();
  for (const deal of deals.filter(({ running }) => running.includes(id))) {
    const key = `${deal.rolls.length} ${deal.running.length} ${deal.running.indexOf(id)}`;
    alike.set(key, [...(alike.get(key) ?? []), deal]);
  }
  return any(
    ...[...alike.values()].map((group) => {
      const { rolls, running } = group[0]!;
      const [draw, size, items] = [rolls.length, running.length, [running.indexOf(id)]];
      return all(...rolled(stream, group, draw), {
        op: 'shuffle',
        stream,
        draw,
        forks,
        size,
        items,
        front: 2,
        wanted: true,
      });
    }),
  );
}
