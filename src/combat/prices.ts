// What the things that outlast a fight are worth to the run, in HP. Both games use this one table.

import type { Circumstances } from './arena.ts';
import type { Fight } from './fight.ts';
import type { Potion } from './items.ts';

/** Besides the HP that comes with it. An estimate: each point is healed again at five or so fires, at 30% each. */
export const MAX_HP_WORTH = 1.5;

/**
 * The median of what Spire 1's shops ask for HP, at 80 max HP. A piece of gold buys 0.1 in a Pear (250 gold), 0.117 in a
 * Strawberry (150) or a Mango (300), 0.125 in Fruit Juice (100), 0.2 in a Regen Potion (75), about 0.24 in Lee's Waffle
 * (150) and 0.32 in a Blood Potion (50).
 */
export const GOLD_WORTH = 0.125;

/** A shop's first removal costs 75 gold. */
const REMOVAL = 75 * GOLD_WORTH;

/** What a turn's resources save. An energy plays a Defend, whose 5 block is needed three times in five. */
const BLOCK = 0.6;
const ENERGY = 5 * BLOCK;
const CARD = ENERGY / 2;

export const PRICES = {
  removal: REMOVAL,
  /** It takes a removal, and is drawn in place of a card about twice before the next shop. */
  curse: REMOVAL + 2 * CARD,
  /** One of Omamori's two charges, which stops a curse if one comes: about one time in three. */
  curseWard: REMOVAL / 3,
  /** A shop asks 50 gold for a common card, and a reward is often skipped. */
  cardReward: 40 * GOLD_WORTH,
  /** A shop's price for an uncommon card, which is what a thief looks for. */
  stolenCard: 75 * GOLD_WORTH,
  /** A random upgrade: a quarter of the 24 HP that a player gives up at a fire for a chosen one. */
  upgrade: 6,
  /** The Battleworn Dummy's reward is a potion, upgrades or a relic: an estimate between them. */
  dummyReward: 10,
  /** Estimates for each point that a card gains for good, over the fights in which it is yet to be played. */
  lastingDamage: 1.5,
  lastingBlock: 1,
  /** Being saved from a death, besides the HP that it gives back. An estimate: more than twice a rare potion. */
  revival: 20,
} as const;

/** What a relic gives each time that its counter comes round. An energy's Strike deals 6. */
export const PAYOUTS = {
  block: BLOCK,
  energy: ENERGY,
  card: CARD,
  /** About 10 more damage. */
  doubledAttack: (10 / 6) * ENERGY,
  /** A usual turn's attack, less what would have been blocked. */
  intangibleTurn: 10,
} as const;

/** A head start brings the next payout sooner, but about half of those fall where they are not needed. */
const USEFUL_SHARE = 0.5;

/** The `counterWorth` of a relic that pays out each time that it has counted to `period`. */
export function headStart(period: number, payout: number): (counter: number) => number {
  const each = (USEFUL_SHARE * payout) / period;
  return (counter) => each * counter;
}

/** The relics' counters that carry over to the next fight. Only differences within one fight mean anything. */
export function countersWorth({ relics }: Fight): number {
  let worth = 0;
  for (let slot = 0; slot < relics.length; slot++) {
    const { power, amount } = relics[slot]!;
    if (power.counterWorth) worth += power.counterWorth(amount);
  }
  return worth;
}

/** The kind of room, or `last` for the fight that ends the run, after which nothing is worth keeping. */
export type Occasion = Circumstances['room'] | 'last';

export function occasionOf(f: Fight): Occasion {
  return f.arena.content.rules.endsRun(f) ? 'last' : f.arena.room;
}

/** Shops ask 50, 75 and 100 gold. A kept potion is worth less than that, since a full belt turns the next one away. */
const POTIONS = { common: 5, uncommon: 6, rare: 8, special: 6 } as const;
/** Potions are kept for elites and bosses, so there is less to wait for in one. */
const ELITE_SHARE = 0.75;
const POTION_AT_BOSS = 2;

/** What it is worth to leave the fight with this potion still in the belt. */
export function potionWorth({ spec }: Potion, room: Occasion): number {
  if (room === 'last') return 0;
  if (spec.watch?.rescues) return PRICES.revival;
  if (room === 'boss') return POTION_AT_BOSS;
  return POTIONS[spec.rarity] * (room === 'elite' ? ELITE_SHARE : 1);
}
