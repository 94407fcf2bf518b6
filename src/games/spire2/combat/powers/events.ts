import { gainBlock } from '../../../../combat/harm.ts';
import { create, newCards, poolOf } from '../../../../combat/piles.ts';
import type { Power } from '../../../../combat/power.ts';
import { power } from '../define.ts';
import { STRENGTH, type Temporary, temporary } from './common.ts';

export const FEEDING_FRENZY: Temporary = temporary('Feeding Frenzy', STRENGTH, 1);

export const CURIOUS: Power = power({
  name: 'Curious',
  worth: { energy: 0.4 },
  cost: (_, self, value, card) => (card.type === 'power' && value > 0 ? Math.max(0, value - self.amount) : value),
});

export const HELLO_WORLD: Power = power({
  name: 'Hello World',
  worth: { cards: 0.7 },
  turnStart(f, self) {
    if (f.arena.skims) return;
    for (const made of newCards(f, poolOf(f, { rarity: 'common' }), self.amount)) create(f, made, 'hand');
  },
});

/** It acts after the fight, so the card that gives it records the prize. */
export const IMPROVEMENT: Power = power({ name: 'Improvement' });

/** A card that exhausts or is a power does not use it up. */
export const REBOUND: Power = power({
  name: 'Rebound',
  expires: 'turnEnd',
  destination(_, self, value) {
    if (value !== 'discard') return value;
    self.add(-1);
    return 'top';
  },
});

/** The amount is the turns left, and `extra` the Block. */
export const TORIC_TOUGHNESS: Power = power({
  name: 'Toric Toughness',
  separate: true,
  extra: () => 5,
  worth: { block: 5, lasts: 'turns' },
  turnStartEarly(f, self) {
    gainBlock(f, self.owner, self.extra);
    self.add(-1);
  },
});
