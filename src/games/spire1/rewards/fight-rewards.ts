import { Xorshift } from '../../../random/xorshift.ts';
import type { Spire1PoolRarity } from './card-pools.ts';
import type { CardPools } from './pools.ts';
import type { PoolPotion } from './potion-pools.ts';

export const CARDS_OFFERED = 3;
export const POTION_PERCENT = 40;
export const FIRST_RARITY_OFFSET = 5;
export const FIGHT_GOLD = { least: 10, spread: 11 } as const;

export function pickFrom<T>(pool: readonly T[], random: Xorshift): T {
  return pool[random.below(pool.length)]!;
}

/** `roll` is from 0 to 99. */
export function cardRarity(roll: number, offset: number): Spire1PoolRarity {
  return roll + offset < 3 ? 'rare' : roll + offset < 40 ? 'uncommon' : 'common';
}

/** Each common card makes the next rare one likelier. */
export function offsetAfter(rarity: Spire1PoolRarity, offset: number): number {
  return rarity === 'rare' ? FIRST_RARITY_OFFSET : rarity === 'common' ? offset - 1 : offset;
}

/** `nextPool` is asked once for each card: a repeat draws only the card again, not its rarity. */
export function distinctCards(random: Xorshift, nextPool: () => readonly string[], count = CARDS_OFFERED): string[] {
  const offered: string[] = [];
  while (offered.length < count) {
    const pool = nextPool();
    let card = pickFrom(pool, random);
    while (offered.includes(card)) card = pickFrom(pool, random);
    offered.push(card);
  }
  return offered;
}

/** The streams that Neow's gifts share with the first fight's reward. */
export class Rewards {
  readonly cardStream: Xorshift;
  readonly potionStream: Xorshift;
  #offset = FIRST_RARITY_OFFSET;

  constructor(seed: bigint) {
    this.cardStream = new Xorshift(seed);
    this.potionStream = new Xorshift(seed);
  }

  cards(pools: CardPools, count = CARDS_OFFERED): string[] {
    const nextPool = () => {
      const rarity = cardRarity(this.cardStream.below(100), this.#offset);
      this.#offset = offsetAfter(rarity, this.#offset);
      return pools[rarity];
    };
    const offered = distinctCards(this.cardStream, nextPool, count);
    // The roll for an upgrade is spent even in act 1, where it never succeeds.
    for (const card of offered) if (!pools.rare.includes(card)) this.cardStream.unit();
    return offered;
  }

  potionDrop(pool: readonly PoolPotion[]): PoolPotion | undefined {
    if (this.potionStream.below(100) >= POTION_PERCENT) return undefined;
    const roll = this.potionStream.below(100);
    const rarity = roll < 65 ? 'common' : roll < 90 ? 'uncommon' : 'rare';
    let potion = pickFrom(pool, this.potionStream);
    while (potion.rarity !== rarity) potion = pickFrom(pool, this.potionStream);
    return potion;
  }
}

export function firstFightGold(seed: bigint): number {
  return FIGHT_GOLD.least + new Xorshift(seed).below(FIGHT_GOLD.spread);
}
