import type { GameId } from '../games/api/game.ts';
import type { Prophecy } from '../games/api/neow.ts';
import type { SearchSetup, SeedRules } from '../games/api/seeds.ts';
import { GAMES } from '../games/index.ts';
import { cheapestFirst, type NeowWay, ordinaryFacts, wayTo } from './judge.ts';
import { type KernelExports, sifterOf } from './kernel.ts';
import { planSieve } from './plan.ts';
import type { Wish } from './wish.ts';

export interface Quest {
  readonly game: GameId;
  readonly setup: SearchSetup;
  readonly wish: Wish;
}

export interface Find {
  /** From the start of the scan. */
  readonly offset: number;
  readonly seed: string;
  /** Its offers, and what to take. */
  readonly about: string;
}

/** The seeds that fit among `count` from `first`, until they make `most` different runs. */
export type SeedScan = (first: bigint, count: number, most: number) => Find[];

function aboutOf({ offers }: Prophecy, { pick, order }: NeowWay, { conditions }: Wish): string {
  const named = conditions.flat().flatMap(({ want }) => (want.kind === 'gift' ? want.offers : []));
  const ordered = offers
    .filter(({ id }) => id === pick || named.includes(id))
    .flatMap(({ results }) => results[order]?.when ?? []);
  const steps = [...offers.flatMap(({ id, name }) => (id === pick ? `Take ${name}` : [])), ...ordered];
  const names = offers.map(({ name, cost }) => (cost ? `${name} (${cost.name.toLowerCase()})` : name));
  return [names.join(', '), ...steps].filter(Boolean).join('. ');
}

/** The kernel throws out most seeds, the rules judge the rest, and the code behind `/neow` and `/route` has the last word. */
export function scanFor({ game, setup, wish: given }: Quest, rules: SeedRules, kernel: KernelExports): SeedScan {
  const { space } = rules;
  const wish = cheapestFirst(given);
  const sift = sifterOf(kernel, space, planSieve(wish, rules));
  return (first, count, most) => {
    const finds: Find[] = [];
    const runs = new Set<string>();
    sift(first, count, (offset) => {
      const ahead = first + BigInt(offset);
      const place = ahead < space.size ? ahead : ahead - space.size;
      if (!wayTo(wish, rules.factsAt(place))) return false;
      const seed = space.textOf(place);
      const facts = ordinaryFacts(GAMES[game], { ...setup, seed });
      const way = wayTo(wish, facts);
      if (way) finds.push({ offset, seed, about: aboutOf(facts.prophecy, way, wish) });
      if (way) runs.add(space.runOf(seed));
      return runs.size >= most;
    });
    return finds;
  };
}
