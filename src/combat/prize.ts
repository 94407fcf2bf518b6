import type { Card } from './card.ts';
import type { Fight } from './fight.ts';

/** Something that outlasts the fight. A negative amount is a loss. */
export type Prize =
  /** `stolenGold` is won back from a thief, or goes with one. It had already left the purse. */
  | { readonly kind: 'gold' | 'stolenGold' | 'maxHp'; readonly amount: number }
  /** `card` is as it was before. `growth` adds to its damage or block, and `enchantment` to that one's amount. */
  | { readonly kind: 'growth' | 'enchantment'; readonly card: Card; readonly amount: number }
  | { readonly kind: OpenPrize | 'stolenCard' }
  /** A curse joins the deck, or a relic's charge is spent to stop it. */
  | { readonly kind: 'curse' | 'curseWard' };

export const isForfeit = (won: Prize): boolean =>
  'amount' in won ? won.amount < 0 : won.kind === 'curse' || won.kind === 'curseWard';

/** What these come to is rolled or chosen after the fight. */
export const OPEN_PRIZES = ['upgrade', 'removal', 'cardReward', 'dummyReward'] as const;
export type OpenPrize = (typeof OPEN_PRIZES)[number];

/** `worthHp` comes from `prices.ts`. Max HP needs none, since the player's own is valued. */
export function prize(f: Fight, won: Prize, worthHp = 0): void {
  f.prizes = [...f.prizes, won];
  f.prizeWorth += worthHp;
  f.arena.trace?.push({ kind: 'prize', prize: won, cause: f.arena.cause });
}
