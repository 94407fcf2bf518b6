import { later } from '../../../../combat/dispatch.ts';
import type { Relic } from '../../../../combat/items.ts';
import { relic } from '../define.ts';
import { FRAIL, POISON, WEAK } from '../powers/common.ts';

export const MODIFIER_RELICS: readonly Relic[] = [
  relic('Strike Dummy', {
    damageBonus: (_, __, value, { card }) => (card?.tagged('strike') ? value + 3 : value),
  }),
  relic('The Boot', { unblockedDealt: (_, __, value) => (value > 0 && value < 5 ? 5 : value) }),
  relic('Wrist Blade', {
    // `extra` marks a card that was free just this once, which its hits no longer show.
    cardPlaying(f, self, { card, cost }) {
      if (cost > 0 || card.costThisTurn <= 0) return;
      self.set(0, 1);
      later(f, () => self.set(0, 0));
    },
    damageBonus: (_, self, value, { card }) => (card && (card.costThisTurn === 0 || self.extra) ? value + 4 : value),
  }),
  relic('Torii', {
    hpLossLate: (_, __, value, { kind }) => (kind === 'attack' && value <= 5 ? Math.min(1, value) : value),
  }),
  relic('Tungsten Rod', { hpLossLast: (_, __, value) => Math.max(0, value - 1) }),

  // Vulnerable and Weak look for these three.
  relic('Odd Mushroom'),
  relic('Paper Krane'),
  relic('Paper Phrog'),

  relic('Ginger', { immune: (_, __, immune, { power }) => immune || power === WEAK }),
  relic('Snecko Skull', {
    powerGiven: (f, _, amount, { power, target }) => (power === POISON && target !== f.player ? amount + 1 : amount),
  }),
  relic('Turnip', { immune: (_, __, immune, { power }) => immune || power === FRAIL }),

  relic('Chemical X', { xBonus: (_, __, bonus) => bonus + 2 }),
  relic('Gold-Plated Cables', {
    orbTriggers: (_, __, times, place) => (place === 0 ? times + 1 : times),
  }),
  relic('Golden Eye', { scryCount: (_, __, cards) => cards + 2 }),
  relic('Magic Flower', { healing: (_, __, amount) => Math.round(amount * 1.5) }),
  relic('Mark of the Bloom', { healing: () => 0 }),
  relic('Sacred Bark', { potency: (_, __, potency) => potency * 2 }),
];
