import { later } from '../../../../combat/dispatch.ts';
import { type Power, power } from '../../../../combat/power.ts';
import { scaled } from '../damage.ts';

/** The relic's counter carries its worth. */
export const PEN_NIB: Power = power({
  name: 'Pen Nib',
  single: true,
  damageFactor: (_, __, value) => scaled(value, 2),
  cardPlaying(f, self, { card }) {
    if (card.type === 'attack') later(f, () => self.remove());
  },
});
