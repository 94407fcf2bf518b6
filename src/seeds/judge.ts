import type { Game } from '../games/api/game.ts';
import type { NeowSetup, PickResult, Prophecy } from '../games/api/neow.ts';
import type { Facts } from '../games/api/seeds.ts';
import { NEOW_RULES } from '../games/index.ts';
import { sketchOf } from '../map/sketch.ts';
import { hasPath, mayMeetEarly } from './paths.ts';
import type { Want, Wish, WishCondition } from './wish.ts';

/** What the player must do for the wish to come true. */
export interface NeowWay {
  /** The pick before the first fight. */
  readonly pick?: string;
  /** Where a pick has several results. */
  readonly order: number;
}

/** Roughly in microseconds. */
const COSTS: Readonly<Record<Want['kind'], number>> = {
  act: 1,
  offer: 2,
  gift: 20,
  reward: 20,
  gold: 20,
  boss: 30,
  elite: 30,
  ancient: 30,
  path: 100,
  earlyElites: 200,
};
const costOf = (condition: WishCondition): number => condition.reduce((sum, { want }) => sum + COSTS[want.kind], 0);

export const cheapestFirst = (wish: Wish): Wish => ({
  ...wish,
  conditions: wish.conditions.toSorted((a, b) => costOf(a) - costOf(b)),
});

/** One seed under judgement. */
class Case {
  readonly #facts: Facts;
  #offers: readonly string[] | undefined;
  #results: Map<string, readonly PickResult[]> | undefined;
  /** A result that was looked at depends on the order of taking. */
  ordered = false;

  constructor(facts: Facts) {
    this.#facts = facts;
  }

  get offers(): readonly string[] {
    this.#offers ??= this.#facts.offers();
    return this.#offers;
  }

  #result(offer: string, order: number): PickResult | undefined {
    if (!this.offers.includes(offer)) return undefined;
    this.#results ??= new Map();
    const results = this.#results.get(offer) ?? this.#facts.results(offer);
    this.#results.set(offer, results);
    this.ordered ||= results.length > 1;
    return results[order] ?? results[0];
  }

  #has(want: Want, { pick = '', order }: NeowWay): boolean {
    switch (want.kind) {
      case 'act':
        return this.#facts.act1() === want.id;
      case 'offer':
        return this.offers.includes(want.id);
      case 'gift':
        return want.offers.some((offer) =>
          this.#result(offer, order)?.groups.some(({ gifts }) => gifts.some(({ id }) => id === want.id)),
        );
      case 'reward': {
        const { potion, cards = [] } = this.#result(pick, order)?.firstFight ?? {};
        return want.id === undefined ? potion !== undefined : [potion, ...cards].some((gift) => gift?.id === want.id);
      }
      case 'gold':
        return (this.#result(pick, order)?.firstFight?.gold ?? 0) >= want.least;
      case 'boss':
      case 'elite':
      case 'ancient':
        return this.#facts.met(want.act)?.[want.kind]?.[want.place] === want.id;
      case 'path':
        return hasPath(this.#facts.sketch(want.act), want.counts);
      case 'earlyElites':
        return mayMeetEarly(this.#facts.sketch(1), want.least) && this.#facts.earlyElites() >= want.least;
    }
  }

  meets({ conditions }: Wish, way: NeowWay): boolean {
    return conditions.every((condition) => condition.some(({ want, not }) => this.#has(want, way) !== not));
  }
}

const ANY_PICK = [undefined];

/** All conditions must hold in one and the same run. */
export function wayTo(wish: Wish, facts: Facts): NeowWay | undefined {
  const seed = new Case(facts);
  for (const pick of wish.picks?.filter((id) => seed.offers.includes(id)) ?? ANY_PICK) {
    for (let order = 0; order < (seed.ordered ? 2 : 1); order++)
      if (seed.meets(wish, { pick, order })) return { pick, order };
  }
  return undefined;
}

/** The facts as `/neow` and `/route` give them. */
export function ordinaryFacts(game: Game, setup: NeowSetup): Facts & { readonly prophecy: Prophecy } {
  const prophecy = NEOW_RULES[game.id].predict(setup);
  const omen = (key: string): unknown => prophecy.omens.find((each) => each.key === key)?.value;
  return {
    prophecy,
    act1: () => omen('act1') as string | undefined,
    offers: () => prophecy.offers.flatMap(({ id, cost }) => (cost ? [id, cost.id] : id)),
    results: (offer) => prophecy.offers.find(({ id }) => id === offer)?.results ?? [],
    met: (act) => prophecy.met?.[act - 1],
    sketch: (act) => sketchOf(game.actMap(setup, act)),
    earlyElites: () => (omen('lament') as { elites: number } | undefined)?.elites ?? 0,
  };
}
