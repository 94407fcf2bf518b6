import { InputError } from '../../../input/error.ts';
import { listOf } from '../../../input/text.ts';
import type { MenuEntry } from '../../api/neow.ts';
import { WeightedDraws } from './draws.ts';
import {
  COSTS,
  FIRST_OPTIONS,
  isOptionId,
  offers,
  optionsCosting,
  SECOND_OPTIONS,
  SHORT_BLESSING,
  THIRD_OPTIONS,
} from './options.ts';

const SLOTS: readonly (readonly string[])[] = [FIRST_OPTIONS, SECOND_OPTIONS, COSTS, THIRD_OPTIONS];

export const isThirdOption = (id: string): boolean => [...COSTS, ...THIRD_OPTIONS].some((third) => third === id);

/** Either option of the short blessing may also be on the full menu, but never both. */
export function mayBeShortBlessing(seen: readonly string[]): boolean {
  return seen.every((id) => SHORT_BLESSING.some((short) => short === id));
}

/** The ways in which the first four draws give a full menu with all of `seen` and without `unwanted`. */
export function menuDraws(seen: readonly string[], unwanted?: string): WeightedDraws[] {
  const fits = (slot: readonly string[], id: string) =>
    id !== unwanted && seen.every((other) => other === id || !slot.includes(other));
  const opening = new WeightedDraws()
    .given(0, FIRST_OPTIONS.length, (at) => fits(FIRST_OPTIONS, FIRST_OPTIONS[at]!))
    .given(1, SECOND_OPTIONS.length, (at) => fits(SECOND_OPTIONS, SECOND_OPTIONS[at]!));
  return COSTS.filter((cost) => fits(COSTS, cost))
    .map((cost) => {
      const bought = optionsCosting(cost);
      return opening
        .given(2, COSTS.length, (at) => COSTS[at] === cost)
        .given(3, bought.length, (at) => fits(THIRD_OPTIONS, bought[at]!));
    })
    .filter(({ weight }) => weight > 0);
}

export function checkMenu(seen: readonly string[]): void {
  if (mayBeShortBlessing(seen) || menuDraws(seen).length > 0) return;
  const rivals = SLOTS.map((slot) => seen.filter((id) => slot.includes(id))).find((ids) => ids.length > 1);
  const names = (rivals ?? seen.filter(isThirdOption)).map((id) => offers.nameOf(id));
  throw new InputError(`Neow's full menu never has ${listOf(names)} together.`, {
    word: names.at(-1)!,
    suggestion: rivals?.includes('TEN_PERCENT_HP_BONUS')
      ? 'For the max HP that has a cost, type "big max HP".'
      : 'Check them against the screen.',
  });
}

export function menuOf(ids: readonly string[]): MenuEntry[] {
  const named = COSTS.filter((cost) => ids.includes(cost));
  const costs = named.length > 0 ? named : COSTS;
  return ids.filter(isOptionId).map((id) => ({ id, costs: costs.filter((cost) => optionsCosting(cost).includes(id)) }));
}

/** The full menu always ends in the swap. */
export function alsoOffered(ids: readonly string[]): string[] {
  return mayBeShortBlessing(ids) || ids.includes('BOSS_RELIC') ? [] : ['BOSS_RELIC'];
}
