import type { Gift, NeowSetup } from '../../api/neow.ts';
import { cards } from '../catalog/card-names.ts';
import { potions } from '../catalog/potion-names.ts';
import { relics } from '../catalog/relic-names.ts';
import { hashOf, Stream } from '../streams.ts';
import { type Randomness, releaseOf } from '../versions.ts';
import type { PoolEntry, Spire2PoolRarity } from './pool-patch.ts';
import { available, type Pools, poolsOf } from './pools.ts';

const PARTY_STREAMS = ['up_front', 'niche', 'combat_potion_generation'] as const;
export type StreamName =
  (typeof PARTY_STREAMS)[number] | 'rewards' | 'transformations' | 'non_combat_generation' | 'NEOW' | 'TRASH_HEAP';

const CARD_RARITIES = ['common', 'uncommon', 'rare'] as const;
const BAG_RARITIES: readonly Spire2PoolRarity[] = [...CARD_RARITIES, 'shop'];
const SCARCITY_FROM = 7;
const NAMES = { card: cards, curse: cards, relic: relics, potion: potions };

/** The game keeps its odds, and their sums, in 32-bit floats. */
const float = Math.fround;
const UNCOMMON_ODDS = float(0.37);
const FIRST_RARE_BONUS = float(-0.05);

const isShared = (name: StreamName): boolean => PARTY_STREAMS.some((party) => party === name);

export function gift(kind: Gift['kind'], id: string): Gift {
  return { kind, id, name: NAMES[kind].nameOf(id) };
}

/** Splits relics into a pile for each rarity, and shuffles the piles in the order in which they first appear. */
function dealPiles(entries: readonly PoolEntry[], stream: Stream): Map<Spire2PoolRarity, string[]> {
  const piles = new Map<Spire2PoolRarity, string[]>();
  for (const { id, rarity } of entries) {
    if (!piles.get(rarity)?.push(id)) piles.set(rarity, [id]);
  }
  for (const pile of piles.values()) stream.shuffle(pile);
  return piles;
}

/** One player's streams and pools from the start of a run, and the draws that rewards are built from. */
export class Dealer {
  readonly setup: NeowSetup;
  readonly pools: Pools;
  /** The relics drawn from the bag so far. */
  readonly found: string[] = [];
  readonly doubts = new Set<string>();
  readonly #randomness: Randomness;
  readonly #streams = new Map<StreamName, Stream>();
  #bag: Map<Spire2PoolRarity, string[]> | undefined;
  #rareBonus = FIRST_RARE_BONUS;

  constructor(setup: NeowSetup) {
    this.setup = setup;
    this.pools = poolsOf(setup.version);
    this.#randomness = releaseOf(setup.version).randomness;
  }

  /** What a stream adds to the seed's hash. */
  offsetOf(name: StreamName): bigint {
    // The first generator is offset by the network id, which is 1 when playing alone.
    const own = this.#randomness.generator === 'subtractive' ? 1 : this.setup.seat;
    return hashOf(this.#randomness, name) + BigInt(isShared(name) ? 0 : own);
  }

  stream(name: StreamName): Stream {
    const open = this.#streams.get(name);
    if (open) return open;
    if (isShared(name) && name !== 'up_front' && this.setup.players > 1) {
      this.doubts.add('The party shares these dice, so this can change if another player picks first.');
    }
    const stream = new Stream(this.#randomness, hashOf(this.#randomness, this.setup.seed) + this.offsetOf(name));
    this.#streams.set(name, stream);
    return stream;
  }

  /** A stream of the party's, or the player's own one in the versions that replaced it. */
  sideName(shared: StreamName, own: StreamName = 'non_combat_generation'): StreamName {
    return this.pools.ownStreams ? own : shared;
  }

  sideStream(shared: StreamName, own?: StreamName): Stream {
    return this.stream(this.sideName(shared, own));
  }

  cardsOf(owner: string = this.setup.character): PoolEntry[] {
    return available(this.pools.cards[owner], this.setup);
  }

  potionPool(): PoolEntry[] {
    return [this.setup.character, 'SHARED'].flatMap((owner) => available(this.pools.potions[owner], this.setup));
  }

  /** Picks an entry of this rarity and takes it out of `pool`. */
  take(pool: PoolEntry[], rarity: Spire2PoolRarity, stream: Stream = this.stream('rewards')): string {
    const choices = pool.filter((entry) => entry.rarity === rarity);
    const taken = choices[stream.below(choices.length)]!;
    pool.splice(pool.indexOf(taken), 1);
    return taken.id;
  }

  #cardRarity(afterFight: boolean): (typeof CARD_RARITIES)[number] {
    const scarce = this.setup.ascension >= SCARCITY_FROM;
    const rare = float(float(scarce ? 0.0149 : 0.03) + (afterFight ? this.#rareBonus : 0));
    const uncommon = afterFight || this.pools.uncommonAddsRare ? float(UNCOMMON_ODDS + rare) : UNCOMMON_ODDS;
    const roll = this.stream('rewards').roll();
    if (afterFight) {
      this.#rareBonus = roll < rare ? FIRST_RARE_BONUS : float(this.#rareBonus + float(scarce ? 0.005 : 0.01));
    }
    return roll < rare ? 'rare' : roll < uncommon ? 'uncommon' : 'common';
  }

  /** Different cards of rolled rarities. Only a fight's cards read and move the growing chance of a rare. */
  cardSet(count: number, pool: readonly PoolEntry[], afterFight = false): Gift[] {
    const left = [...pool];
    return Array.from({ length: count }, () => {
      const rolled = CARD_RARITIES.indexOf(this.#cardRarity(afterFight));
      const inTurn = [...CARD_RARITIES.slice(rolled), ...CARD_RARITIES];
      const id = this.take(left, inTurn.find((rarity) => left.some((entry) => entry.rarity === rarity))!);
      // The roll for an upgrade, which cannot succeed in act 1.
      this.stream('rewards').draw();
      return gift('card', id);
    });
  }

  potion(stream: Stream = this.stream('rewards'), pool: PoolEntry[] = this.potionPool()): Gift {
    const roll = stream.roll();
    const rarity = roll <= float(0.1) ? 'rare' : roll <= float(0.35) ? 'uncommon' : 'common';
    return gift('potion', this.take(pool, rarity, stream));
  }

  /** The party's bag and the earlier seats' are dealt first. Only their sizes matter, and no character's differs. */
  bags(): (readonly PoolEntry[])[] {
    const { character, players, seat } = this.setup;
    const { SHARED = [], [character]: own = [] } = this.pools.relics;
    const bag = [...SHARED, ...own].filter(({ rarity }) => BAG_RARITIES.includes(rarity));
    return [players > 1 ? SHARED : available(SHARED, this.setup), ...Array(seat).fill(bag), available(bag, this.setup)];
  }

  #dealBag(): Map<Spire2PoolRarity, string[]> {
    if (this.setup.players > 1) this.doubts.add('This assumes that the other players have every relic unlocked.');
    return this.bags()
      .map((bag) => dealPiles(bag, this.stream('up_front')))
      .at(-1)!;
  }

  relic(): Gift {
    this.#bag ??= this.#dealBag();
    const roll = this.stream('rewards').roll();
    const id = this.#bag.get(roll < 0.5 ? 'common' : roll < float(0.83) ? 'uncommon' : 'rare')!.shift()!;
    this.found.push(id);
    return gift('relic', id);
  }
}
