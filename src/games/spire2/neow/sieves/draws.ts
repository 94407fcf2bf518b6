// Which draws decide each thing that the `Dealer` deals. A test holds the two together over millions of seeds.
import { ALWAYS, all, any, drawIs, drawWithin, NEVER, type Sieve, upTo } from '../../../../random/sieve.ts';
import type { Gift } from '../../../api/neow.ts';
import type { SearchSetup, Yield } from '../../../api/seeds.ts';
import { Dealer, gift, type StreamName } from '../../rewards/dealer.ts';
import type { PoolEntry, Spire2PoolRarity } from '../../rewards/pool-patch.ts';
import { releaseOf } from '../../versions.ts';

type Bands = Partial<Record<Spire2PoolRarity, readonly [number, number]>>;

/** The rolls that can give each rarity, at any ascension and with any bonus. */
const CARD_BANDS: Bands = { rare: [0, 0.04], uncommon: [0, 0.41], common: [0.33, 1] };
const POTION_BANDS: Bands = { rare: [0, 0.1], uncommon: [0.1, 0.35], common: [0.35, 1] };
const RELIC_BANDS: Bands = { common: [0, 0.5], uncommon: [0.5, 0.83], rare: [0.83, 1] };
/** Its rarity, itself, and the roll for an upgrade. */
export const CARD_DRAWS = 3;

export function yieldOf(
  kind: Gift['kind'],
  pool: readonly { id: string }[],
  most: number,
  sieve: Yield['sieve'],
): Yield {
  const ids = [...new Set(pool.map(({ id }) => id))];
  return { gifts: ids.map((id) => gift(kind, id)), most, sieve: (id) => (ids.includes(id) ? sieve(id) : NEVER) };
}

export class SieveDraws {
  readonly dealer: Dealer;
  readonly forks: boolean;
  readonly rewards: bigint;

  constructor(setup: SearchSetup) {
    this.dealer = new Dealer({ ...setup, seed: '' });
    this.forks = releaseOf(setup.version).randomness.forkedShuffles;
    this.rewards = this.dealer.offsetOf('rewards');
  }

  side(shared: StreamName, own?: StreamName): bigint {
    return this.dealer.offsetOf(this.dealer.sideName(shared, own));
  }

  /** How many draws a shuffle takes from its stream. */
  shuffleDraws(size: number): number {
    return this.forks ? 1 : Math.max(0, size - 1);
  }

  /** `Dealer.take`, after up to `earlier` others have left the pool. */
  taken(pool: readonly PoolEntry[], id: string, draw: number, earlier: number, stream: bigint = this.rewards): Sieve {
    const rarity = pool.find((entry) => entry.id === id)?.rarity;
    const alike = pool.filter((entry) => entry.rarity === rarity);
    const place = alike.findIndex((entry) => entry.id === id);
    if (earlier === 0 || place < 0) return drawIs(stream, draw, alike.length, place);
    const stretches = upTo(Math.min(earlier + 1, alike.length)).flatMap((gone) =>
      upTo(gone + 1).map(
        (below) => [(place - below) / (alike.length - gone), (place - below + 1) / (alike.length - gone)] as const,
      ),
    );
    return drawWithin(stream, draw, ...stretches);
  }

  #rolled(bands: Bands, pool: readonly PoolEntry[], id: string, draw: number, stream: bigint): Sieve {
    const band = bands[pool.find((entry) => entry.id === id)?.rarity ?? 'event'];
    return band ? drawWithin(stream, draw, band) : NEVER;
  }

  /** `Dealer.cardSet`. Where a rarity can run out, any roll may end in another. */
  cardSet(pool: readonly PoolEntry[], id: string, first: number, count: number): Sieve {
    const ample = Object.keys(CARD_BANDS).every(
      (rarity) => pool.filter((card) => card.rarity === rarity).length >= count,
    );
    return any(
      ...upTo(count).map((done) => {
        const draw = first + CARD_DRAWS * done;
        return all(
          ample ? this.#rolled(CARD_BANDS, pool, id, draw, this.rewards) : ALWAYS,
          this.taken(pool, id, draw + 1, done),
        );
      }),
    );
  }

  potion(id: string, draw: number, earlier = 0, stream: bigint = this.rewards): Sieve {
    const pool = this.dealer.potionPool();
    return all(this.#rolled(POTION_BANDS, pool, id, draw, stream), this.taken(pool, id, draw + 1, earlier, stream));
  }

  /** `count` calls of `Dealer.relic`, from the start of `rewards`. */
  relics(count: number): Yield {
    const bags = this.dealer
      .bags()
      .map((bag) =>
        [...new Set(bag.map(({ rarity }) => rarity))].map((rarity) => bag.filter((relic) => relic.rarity === rarity)),
      );
    const piles = bags.flat();
    const own = bags.at(-1)!.filter(([first]) => RELIC_BANDS[first!.rarity]);
    return yieldOf('relic', own.flat(), count, (id) => {
      const pile = own.find((relics) => relics.some((relic) => relic.id === id))!;
      const draw = piles.slice(0, piles.indexOf(pile)).reduce((sum, { length }) => sum + this.shuffleDraws(length), 0);
      const items = [pile.findIndex((relic) => relic.id === id)];
      const stream = this.dealer.offsetOf('up_front');
      return all(any(...upTo(count).map((roll) => this.#rolled(RELIC_BANDS, pile, id, roll, this.rewards))), {
        op: 'shuffle',
        stream,
        draw,
        forks: this.forks,
        size: pile.length,
        items,
        front: count,
        wanted: true,
      });
    });
  }
}
