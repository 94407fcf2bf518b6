import { gain } from '../../../../combat/apply.ts';
import { randomEnemy } from '../../../../combat/decider.ts';
import { later } from '../../../../combat/dispatch.ts';
import { damage, gainBlock, loseHp } from '../../../../combat/harm.ts';
import { draw } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import { type Power, power } from '../../../../combat/power.ts';
import { STRENGTH } from './common.ts';

export const BERSERK: Power = power({
  name: 'Berserk',
  worth: { energy: 1 },
  turnStart: (f, self) => gainEnergy(f, self.amount),
});

export const BRUTALITY: Power = power({
  name: 'Brutality',
  worth: { cards: 1, hp: -1 },
  afterDraw(f, self) {
    if (!f.arena.skims) draw(f, self.amount);
    loseHp(f, f.player, self.amount, f.player);
  },
});

/** `extra` is the HP that it costs: 1 for each copy, of 5 or 7 damage, that makes up the amount. */
export const COMBUST: Power = power({
  name: 'Combust',
  extra: (amount) => (amount % 5 === 0 ? amount / 5 : Math.ceil(amount / 7)),
  worth: { damageToAll: 1, hp: -0.17 },
  turnEnd(f, self) {
    loseHp(f, f.player, self.extra, f.player);
    damage(f, 'all', self.amount);
  },
});

export const CORRUPTION: Power = power({
  name: 'Corruption',
  single: true,
  worth: { energy: 1.2 },
  cost: (_, __, cost, card) => (card.type === 'skill' ? 0 : cost),
  destination: (_, __, destination, { card }) => (card.type === 'skill' ? 'exhaust' : destination),
});

export const DARK_EMBRACE: Power = power({
  name: 'Dark Embrace',
  worth: { cards: 0.7 },
  cardExhausted: (f, self) => later(f, () => draw(f, self.amount)),
});

export const DEMON_FORM: Power = power({
  name: 'Demon Form',
  worth: { perHit: 1, grows: true },
  afterDraw: (f, self) => gain(f, STRENGTH, self.amount),
});

export const DOUBLE_TAP: Power = power({
  name: 'Double Tap',
  expires: 'turnEnd',
  extraPlays(_, self, plays, { card }) {
    if (card.type !== 'attack') return plays;
    self.add(-1);
    return plays + 1;
  },
});

export const EVOLVE: Power = power({
  name: 'Evolve',
  worth: { cards: 0.4 },
  cardDrawn(f, self, card) {
    if (card.type === 'status') later(f, () => draw(f, self.amount));
  },
});

export const FEEL_NO_PAIN: Power = power({
  name: 'Feel No Pain',
  worth: { block: 0.8 },
  cardExhausted: (f, self) => later(f, () => gainBlock(f, self.owner, self.amount)),
});

export const FIRE_BREATHING: Power = power({
  name: 'Fire Breathing',
  worth: { damageToAll: 0.4 },
  cardDrawn(f, self, { type }) {
    if (type === 'status' || type === 'curse') later(f, () => damage(f, 'all', self.amount));
  },
});

export const FLAME_BARRIER: Power = power({
  name: 'Flame Barrier',
  expires: 'turnStart',
  attacked: (f, self, hit) => damage(f, hit.source, self.amount, self.owner),
});

export const JUGGERNAUT: Power = power({
  name: 'Juggernaut',
  worth: { damage: 1.5 },
  gainedBlock: (f, self) => later(f, () => damage(f, randomEnemy(f), self.amount, self.owner)),
});

export const RAGE: Power = power({
  name: 'Rage',
  expires: 'turnEnd',
  cardPlaying(f, self, { card }) {
    if (card.type === 'attack') later(f, () => gainBlock(f, self.owner, self.amount));
  },
});

export const RUPTURE: Power = power({
  name: 'Rupture',
  worth: { perHit: 0.3, grows: true },
  // Queued, because the card that cost the HP had its damage fixed before the Strength came.
  lostHp(f, self, hit) {
    if (hit.source === self.owner) later(f, () => gain(f, STRENGTH, self.amount));
  },
});
