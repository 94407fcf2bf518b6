import { tally } from '../../../../combat/apply.ts';
import { ETHEREAL } from '../../../../combat/card.ts';
import type { Power } from '../../../../combat/power.ts';
import { FREE, power } from '../define.ts';
import { summonOsty } from '../osty.ts';

/** Finished plays. Every fight keeps it, since a card that reads it may be created later. */
export const ETHEREAL_PLAYED: Power = tally('Ethereal cards played', 'fight');
/** Not counting the turn's opening draw. */
export const DRAWN_THIS_TURN: Power = tally('Extra cards drawn', 'turn');

/** Its amount is the factor. */
export const HANG: Power = power({
  name: 'Hang',
  debuff: true,
  worth: { hp: -1.5 },
  takenFactor: (_, self, value, { card }) => (card?.id === 'HANG' ? value * self.amount : value),
});

export const SIC_EM: Power = power({
  name: "Sic 'Em",
  debuff: true,
  expires: 'turnEnd',
  petDealtAttack(f, self, { target }) {
    if (target === self.owner) summonOsty(f, self.amount);
  },
});

export const VEILPIERCER: Power = power({
  name: 'Veilpiercer',
  worth: { energy: 1, lasts: 'once' },
  cost: (_, __, cost, card) => (card.is(ETHEREAL) ? FREE : cost),
  cardPlaying(_, self, p) {
    if (p.card.is(ETHEREAL)) self.add(-1);
  },
});
