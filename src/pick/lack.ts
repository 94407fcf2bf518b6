// What a deck has less of than a typical one on its floor, and a choice supplies.
import { assume } from '../forecast/assume.ts';
import { loadoutOf, type RunState } from '../forecast/run-state.ts';
import { meanOrZero } from '../maths/mean.ts';
import type { Setting } from '../run/setup.ts';
import { type Traits, USUAL_SIZE } from '../solver/learned/traits.ts';

const NEEDS = {
  damage: ({ damage }: Traits) => damage / USUAL_SIZE.damage,
  'damage to all enemies': ({ splash }: Traits) => splash / USUAL_SIZE.splash,
  block: ({ block }: Traits) => block / USUAL_SIZE.block,
  'card draw': ({ draws }: Traits) => draws / USUAL_SIZE.draws,
  scaling: ({ offence, poison }: Traits) => offence / USUAL_SIZE.offence + poison / USUAL_SIZE.poison,
};

/** Of a typical deck's amount for each card. */
const LACKING_UNDER = 0.9;
/** Of what one usual card of the kind has. */
const LEAST_SUPPLY = 0.5;

export function lackMet(setting: Setting, before: RunState, after: RunState): string | undefined {
  const traitsOf = (run: RunState): Traits => loadoutOf(run).deck.traits;
  const [was, now] = [traitsOf(before), traitsOf(after)];
  const typical = assume({ floor: Math.max(2, before.floor) }, setting).states.map(traitsOf);
  const met = Object.entries(NEEDS).flatMap(([need, amountOf]) => {
    const density = (traits: Traits): number => amountOf(traits) / traits.cards;
    const isLacking = density(was) < LACKING_UNDER * meanOrZero(typical.map(density));
    const supply = amountOf(now) - amountOf(was);
    return isLacking && supply >= LEAST_SUPPLY && density(now) > density(was) ? { need, supply } : [];
  });
  return met.sort((a, b) => b.supply - a.supply)[0]?.need;
}
