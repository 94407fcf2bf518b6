// The best basket within the gold held.
import type { RunState } from '../forecast/run-state.ts';
import { InputError } from '../input/error.ts';
import { listOf } from '../input/text.ts';
import { type Change, skip } from './change.ts';
import type { Dilemma } from './dilemma.ts';
import { freePotionSlots, ruleOf } from './holdings.ts';
import { bestFirst, type Judge, type Ranking, type Weighed } from './judge.ts';
import { idOf, type Namer } from './names.ts';
import { readStock, type Ware } from './stock.ts';

/** Baskets are shortlisted by the sum of their wares' gains, and so many are then weighed whole. */
const SHORTLIST = 8;
const MOST_BASKETS_KEPT = 400;
const MOST_NAMED = 4;

type Basket = readonly Ware[];

const discountOf = (run: RunState, { thing }: Ware): number =>
  thing?.kind === 'relic' ? (ruleOf(run, thing.id).prices ?? 1) : 1;

/** A relic that lowers prices is bought first, and the removal before any card. */
function inOrderBought(run: RunState, basket: Basket): Ware[] {
  const rank = (ware: Ware): number => (ware.thing ? discountOf(run, ware) : 0.99);
  return basket.toSorted((a, b) => rank(a) - rank(b));
}

function billOf(run: RunState, basket: Basket): number {
  let [bill, factor] = [0, 1];
  for (const ware of inOrderBought(run, basket)) {
    bill += Math.round(ware.price * factor);
    factor *= discountOf(run, ware);
  }
  return bill;
}

class Shop {
  readonly #judge: Judge;
  readonly #namer: Namer;
  readonly #weighed = new Map<string, Weighed>();

  constructor(judge: Judge, namer: Namer) {
    this.#judge = judge;
    this.#namer = namer;
  }

  nameOf({ thing }: Ware): string {
    if (thing) return this.#namer.nameOf(thing);
    const { state, states, bestPlace } = this.#judge;
    const card = states.length > 1 ? undefined : state.deck[bestPlace(state, 'remove')];
    return card ? `removal of ${this.#namer.names.card(card)}` : 'a removal';
  }

  hasRoomFor(basket: Basket): boolean {
    const potions = basket.filter(({ thing }) => thing?.kind === 'potion').length;
    return potions <= Math.max(0, ...this.#judge.states.map(freePotionSlots));
  }

  isOpen(basket: Basket): boolean {
    const { state } = this.#judge;
    return billOf(state, basket) <= state.gold && this.hasRoomFor(basket);
  }

  weigh(basket: Basket): Weighed {
    const { state } = this.#judge;
    const key = String(basket.map(({ index }) => index).sort());
    const known = this.#weighed.get(key);
    if (known) return known;
    const wares = inOrderBought(state, basket);
    const changes = wares.map(
      ({ thing }): Change => (thing ? { kind: 'gain', thing } : { kind: 'deck', action: 'remove', card: 'best' }),
    );
    const [{ thing, index }] = wares as [Ware];
    const weighed = this.#judge.weigh({
      name: listOf(wares.map((ware) => this.nameOf(ware))),
      id: thing ? idOf(thing) : 'removal',
      index,
      changes: [...changes, { kind: 'gold', amount: -billOf(state, basket) }],
    });
    this.#weighed.set(key, weighed);
    return weighed;
  }

  /** A knapsack over the wares' own gains, best first. */
  #shortlist(wares: Basket): Basket[] {
    let kept = [{ basket: [] as Basket, gain: 0 }];
    for (const ware of wares) {
      const own = this.weigh([ware]).gain;
      const larger = kept.map(({ basket, gain }) => ({ basket: [...basket, ware], gain: gain + own }));
      const open = larger.filter(({ basket }) => this.isOpen(basket));
      kept = [...kept, ...open].sort((a, b) => b.gain - a.gain).slice(0, MOST_BASKETS_KEPT);
    }
    return kept.slice(0, SHORTLIST).map(({ basket }) => basket);
  }

  /** Wares also help or crowd each other, so the best of the shortlist is improved one ware at a time. */
  bestBasket(wares: Basket): Basket {
    const gainOf = (basket: Basket): number => (basket.length > 0 ? this.weigh(basket).gain : 0);
    const bestOf = (baskets: readonly Basket[]): Basket =>
      baskets.filter((basket) => this.isOpen(basket)).reduce((a, b) => (gainOf(b) > gainOf(a) ? b : a));
    const singles = wares.map((ware) => [ware]);
    let best = bestOf([[], ...singles, ...this.#shortlist(inOrderBought(this.#judge.state, wares))]);
    for (;;) {
      const now = best;
      const near = wares.map((ware) => (now.includes(ware) ? now.filter((other) => other !== ware) : [...now, ware]));
      best = bestOf([now, ...near]);
      if (best === now) return best;
    }
  }
}

/** A ware of the best basket has that basket's value, and any other its value when it is bought alone. */
function rankShop(judge: Judge, namer: Namer, wares: Basket): Ranking {
  const shop = new Shop(judge, namer);
  const basket = shop.bestBasket(wares);
  const nothing = judge.weigh(skip('Buy nothing'));
  const pick = basket.length > 0 ? shop.weigh(basket) : nothing;
  const alone = (some: Basket): Weighed[] => bestFirst(some.map((ware) => shop.weigh([ware])));
  const bought = alone(basket).map((part) => ({ ...part, value: pick.value }));
  const left = wares.filter((ware) => !basket.includes(ware));
  const closed = left.filter((ware) => !shop.isOpen([ware]));
  const others = bestFirst([...alone(left.filter((ware) => !closed.includes(ware))), nothing]);

  const named = (label: string, some: Basket): string[] => {
    const more = some.length > MOST_NAMED ? [`${some.length - MOST_NAMED} more`] : [];
    const names = some.slice(0, MOST_NAMED).map((ware) => (ware.thing ? shop.nameOf(ware) : 'removal'));
    return some.length > 0 ? [`${label}: ${listOf([...names, ...more])}.`] : [];
  };
  const unslotted = closed.filter((ware) => !shop.hasRoomFor([ware]));
  const dear = closed.filter((ware) => !unslotted.includes(ware));
  return {
    choices: [...bought, ...others],
    pick,
    parts: basket.length > 0 ? bought : [nothing],
    warnings: [],
    notes: [...named('Too dear', dear), ...named('No potion slot for', unslotted)],
  };
}

export function readShop(namer: Namer, text: string): Dilemma {
  const wares = readStock(namer, text);
  if (wares.length === 0) throw new InputError('What is for sale?', { suggestion: 'Such as Carnage 78, removal 75.' });
  if (wares.filter(({ thing }) => !thing).length > 1) throw new InputError('A shop removes only one card.');
  return {
    gold: Math.max(...wares.map(({ price }) => price)),
    givesPotions: wares.some(({ thing }) => thing?.kind === 'potion'),
    rank: (judge) => rankShop(judge, namer, wares),
  };
}
