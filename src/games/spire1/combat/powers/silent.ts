import { apply, applyToAll, gain } from '../../../../combat/apply.ts';
import { ETHEREAL, RETAIN_THIS_TURN } from '../../../../combat/card.ts';
import { pickCards } from '../../../../combat/decider.ts';
import { ask, later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock, loseHp } from '../../../../combat/harm.ts';
import { ON } from '../../../../combat/moments.ts';
import { create, discard, draw, replaceCard } from '../../../../combat/piles.ts';
import { type Power, power } from '../../../../combat/power.ts';
import { DEXTERITY, POISON } from './common.ts';
import { EQUILIBRIUM } from './defect.ts';

export const ACCURACY: Power = power({
  name: 'Accuracy',
  worth: { damage: 1.5 },
  damageBonus: (_, self, value, { card }) => (card?.id === 'Shiv' ? value + self.amount : value),
});

export const AFTER_IMAGE: Power = power({
  name: 'After Image',
  worth: { block: 4 },
  cardPlaying: (f, self) => later(f, () => gainBlock(f, self.owner, self.amount)),
});

export const BLUR: Power = power({
  name: 'Blur',
  countsDown: 'turnStart',
  worth: { block: 3, lasts: 'turns' },
  keptBlock: (_, { owner }) => owner.block,
});

export const BURST: Power = power({
  name: 'Burst',
  expires: 'turnEnd',
  extraPlays(_, self, copies, { card }) {
    if (card.type !== 'skill') return copies;
    self.add(-1);
    return copies + 1;
  },
});

export const CHOKED: Power = power({
  name: 'Choked',
  debuff: true,
  expires: 'turnStart',
  cardPlaying: (f, self) => later(f, () => loseHp(f, self.owner, self.amount)),
});

export const CORPSE_EXPLOSION: Power = power({
  name: 'Corpse Explosion',
  id: 'CorpseExplosionPower',
  debuff: true,
  worth: { hp: -6, lasts: 'once' },
  died: (f, self) => later(f, () => damage(f, 'all', self.owner.maxHp * self.amount)),
});

export const DOUBLE_DAMAGE: Power = power({
  name: 'Double Damage',
  countsDown: 'roundEnd',
  worth: { dealt: 2, lasts: 'turns' },
  damageFactor: (_, __, value) => value * 2,
});

export const ENVENOM: Power = power({
  name: 'Envenom',
  worth: { perHit: 2 },
  dealtAttack(f, self, hit) {
    if (hit.unblocked > 0) apply(f, hit.target, POISON, self.amount);
  },
});

export const INFINITE_BLADES: Power = power({
  name: 'Infinite Blades',
  worth: { damage: 4 },
  turnStart: (f, self) => create(f, 'Shiv', 'hand', self.amount),
});

export const NIGHTMARE: Power = power({
  name: 'Nightmare',
  id: 'Night Terror',
  separate: true,
  worth: { cards: 1, lasts: 'once' },
  turnStart(f, self) {
    if (f.arena.skims) return;
    if (self.held.card) create(f, self.held.card, 'hand', self.amount);
    self.remove();
  },
});

export const NOXIOUS_FUMES: Power = power({
  name: 'Noxious Fumes',
  worth: { damageToAll: 0.7, grows: true },
  afterDraw: (f, self) => applyToAll(f, POISON, self.amount),
});

export const PHANTASMAL: Power = power({
  name: 'Phantasmal',
  countsDown: 'turnStart',
  worth: { dealt: 2, lasts: 'turns' },
  turnStart: (f) => gain(f, DOUBLE_DAMAGE),
});

export const RETAIN_CARDS: Power = power({
  name: 'Retain Cards',
  worth: { cards: 0.5 },
  turnEnd(f, self) {
    if (f.arena.skims || f.player.has(EQUILIBRIUM) || ask(f, f.player, ON.keepsHand, false)) return;
    for (const card of pickCards(f, f.hand, 'retain', 0, self.amount))
      if (!card.is(ETHEREAL)) replaceCard(f, card, card.gaining(RETAIN_THIS_TURN), ['hand']);
  },
});

export const THOUSAND_CUTS: Power = power({
  name: 'Thousand Cuts',
  worth: { damageToAll: 4 },
  cardPlaying: (f, self) => later(f, () => damage(f, 'all', self.amount, self.owner)),
});

export function discardPicked(f: Fight, count = 1): void {
  discard(f, pickCards(f, f.hand, 'discard', count));
}

export const TOOLS_OF_THE_TRADE: Power = power({
  name: 'Tools of the Trade',
  id: 'Tools Of The Trade',
  worth: { cards: 0.6 },
  afterDraw(f, self) {
    if (f.arena.skims) return;
    draw(f, self.amount);
    discardPicked(f, self.amount);
  },
});

/** The game shows a negative amount, which a player may type without its sign. */
export const WRAITH_FORM: Power = power({
  name: 'Wraith Form',
  id: 'Wraith Form v2',
  signed: true,
  worth: { perBlock: 1, grows: true },
  turnEnd: (f, self) => gain(f, DEXTERITY, -Math.abs(self.amount)),
});
