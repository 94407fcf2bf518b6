// What the Ironclad's cards give up for their effects.
import { pickCards, randomCards } from '../../../../../combat/decider.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { loseHp } from '../../../../../combat/harm.ts';
import { exhaust } from '../../../../../combat/piles.ts';
import type { Play } from '../../../../../combat/play.ts';

export function payHp(f: Fight, { card }: Play, amount: number): void {
  loseHp(f, f.player, amount, f.player, card);
}

export function exhaustPicked(f: Fight): void {
  exhaust(f, pickCards(f, f.hand, 'exhaust'));
}

export function exhaustRandom(f: Fight): void {
  exhaust(f, randomCards(f, f.hand));
}

/** Returns how many cards it held. */
export function exhaustHand(f: Fight): number {
  const { hand } = f;
  exhaust(f, hand);
  return hand.length;
}
