import type { NeowSetup, Odds, Seen } from '../../api/neow.ts';
import { giftQuestions } from './gift-odds.ts';
import { rewardQuestions } from './reward-odds.ts';
import { checkMenu, isThirdOption, mayBeShortBlessing } from './seen-menu.ts';
import { unknownQuestions } from './unknown-odds.ts';

export function odds(setup: Omit<NeowSetup, 'seed'>, seen: Seen): Odds {
  const { pick } = seen;
  const menu = [...new Set([...seen.offers, ...(pick ? [pick] : [])])];
  checkMenu(menu);
  const taken = !pick ? [] : isThirdOption(pick) ? menu.filter(isThirdOption) : [pick];
  // By the first reward, Neow's gifts are no secret any more.
  const gifts = (seen.cards.length > 0 ? [] : giftQuestions(setup.character, menu)).filter(
    ({ offer }) => !pick || (offer !== undefined && taken.includes(offer)),
  );
  const short = menu.length > 1 && mayBeShortBlessing(menu);
  return {
    correlated: true,
    questions: [...unknownQuestions(seen.fights), ...rewardQuestions(setup, menu, taken, seen.cards), ...gifts],
    warnings: setup.platform === 'pc' ? [] : [`These odds hold on PC. They are unchecked on a ${setup.platform}.`],
    notes: [
      ...(short ? ['That is the short blessing, which says nothing about the seed.'] : []),
      ...(seen.cards.length > 0 ? ['I read the cards as left to right on the screen.'] : []),
      ...(seen.fights.length === 0 ? ['Your first two fights give away the first two ? rooms.'] : []),
    ],
  };
}
