import type { FirstFight } from '../../api/neow.ts';
import type { Dealer } from './dealer.ts';

export const POTION_ODDS: number = Math.fround(0.4);
const LESS_GOLD_FROM = 3;

export function fightGold(ascension: number): { readonly least: number; readonly spread: number } {
  return ascension >= LESS_GOLD_FROM ? { least: 7, spread: 9 } : { least: 10, spread: 11 };
}

/** Continues `rewards` from where the pick left it. */
export function firstFight(dealer: Dealer): FirstFight {
  const rewards = dealer.stream('rewards');
  const forced = dealer.found.includes('WHITE_BEAST_STATUE');
  const rolled = (!forced || dealer.pools.forcedPotionDraws) && rewards.roll() < POTION_ODDS;
  const { least, spread } = fightGold(dealer.setup.ascension);
  const gold = least + rewards.below(spread);
  const potion = forced || rolled ? dealer.potion() : undefined;
  const cardReward = () => dealer.cardSet(3, dealer.cardsOf(), true);
  return { gold, potion, cards: [...cardReward(), ...(dealer.found.includes('PRAYER_WHEEL') ? cardReward() : [])] };
}
