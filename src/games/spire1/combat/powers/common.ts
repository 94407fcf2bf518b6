// The powers that more than one character, relic, potion or monster gives.
import { apply, gain } from '../../../../combat/apply.ts';
import type { Creature } from '../../../../combat/creature.ts';
import { rollBetween } from '../../../../combat/decider.ts';
import { later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock, heal, loseHp } from '../../../../combat/harm.ts';
import { draw, replaceCard } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import { type Power, power } from '../../../../combat/power.ts';
import { scaled } from '../damage.ts';

export const STRENGTH: Power = power({
  name: 'Strength',
  signed: true,
  worth: { perHit: 1 },
  damageBonus: (_, self, value) => value + self.amount,
});

export const DEXTERITY: Power = power({
  name: 'Dexterity',
  signed: true,
  worth: { perBlock: 1 },
  blockBonus: (_, self, value) => value + self.amount,
});

export const FOCUS: Power = power({
  name: 'Focus',
  signed: true,
  worth: { focus: 1 },
  orbValue: (_, self, value) => value + self.amount,
});

export const VULNERABLE: Power = power({
  name: 'Vulnerable',
  debuff: true,
  countsDown: 'roundEnd',
  worth: { taken: 1.5, lasts: 'turns' },
  takenFactor(f, { owner }, value) {
    if (owner === f.player) return scaled(value, f.arena.hasRelic('Odd Mushroom') ? 1.25 : 1.5);
    return scaled(value, f.arena.hasRelic('Paper Frog') ? 1.75 : 1.5);
  },
});

export const WEAK: Power = power({
  name: 'Weak',
  id: 'Weakened',
  debuff: true,
  countsDown: 'roundEnd',
  worth: { dealt: 0.75, lasts: 'turns' },
  damageFactor: (f, { owner }, value) =>
    scaled(value, owner !== f.player && f.arena.hasRelic('Paper Crane') ? 0.6 : 0.75),
});

export const FRAIL: Power = power({
  name: 'Frail',
  debuff: true,
  countsDown: 'roundEnd',
  worth: { perBlock: -1.5, lasts: 'turns' },
  blockFactor: (_, __, value) => scaled(value, 0.75),
});

export const POISON: Power = power({
  name: 'Poison',
  debuff: true,
  countsDown: 'turnStart',
  worth: { hp: -1, lasts: 'fades' },
  turnStart: (f, self) => loseHp(f, self.owner, self.amount),
});

export const ARTIFACT: Power = power({
  name: 'Artifact',
  worth: { block: 2, lasts: 'once' },
  absorbsDebuff(_, self) {
    self.add(-1);
    return true;
  },
});

export const INTANGIBLE: Power = power({
  name: 'Intangible',
  id: 'IntangiblePlayer',
  countsDown: 'roundEnd',
  worth: { taken: 0.1, lasts: 'turns' },
  damageCap: (_, __, value) => Math.min(value, 1),
});

export const BUFFER: Power = power({
  name: 'Buffer',
  worth: { block: 8, lasts: 'once' },
  hpLoss(_, self, value) {
    if (value > 0) self.add(-1);
    return 0;
  },
});

export const THORNS: Power = power({
  name: 'Thorns',
  about: ({ amount }) => `each hit on it costs you ${amount} damage`,
  worth: { damage: 1.2 },
  attacked: (f, self, hit) => damage(f, hit.source, self.amount, self.owner),
});

export const METALLICIZE: Power = power({
  name: 'Metallicize',
  worth: { block: 1 },
  turnEndGuard: (f, self) => gainBlock(f, self.owner, self.amount),
  turnEnd(f, self) {
    if (self.owner !== f.player) gainBlock(f, self.owner, self.amount);
  },
});

export const PLATED_ARMOR: Power = power({
  name: 'Plated Armor',
  about: ({ amount }) => `${amount} Block after each of its turns, and 1 less for each hit that hurts it`,
  worth: { block: 0.8 },
  turnEndGuard: (f, self) => gainBlock(f, self.owner, self.amount),
  turnEnd(f, self) {
    if (self.owner !== f.player) gainBlock(f, self.owner, self.amount);
  },
  lostHp(f, self, hit) {
    if (hit.kind === 'attack') later(f, () => self.add(-1));
  },
});

export const BARRICADE: Power = power({
  name: 'Barricade',
  about: 'its Block carries over',
  single: true,
  worth: { block: 4 },
  keptBlock: (_, { owner }) => owner.block,
});

export const VIGOR: Power = power({
  name: 'Vigor',
  worth: { damage: 1, lasts: 'once' },
  damageBonus: (_, self, value) => value + self.amount,
  cardPlaying(f, self, { card }) {
    if (card.type === 'attack') later(f, () => self.remove());
  },
});

export const REGEN: Power = power({
  name: 'Regen',
  id: 'Regeneration',
  countsDown: 'turnEnd',
  worth: { hp: 1, lasts: 'fades' },
  turnEnd: (f, self) => heal(f, self.owner, self.amount),
});

/** A monster's skips the round in which it was cast, which `extra` marks. */
export const RITUAL: Power = power({
  name: 'Ritual',
  about: ({ amount }) => `its Strength grows by ${amount} every later turn`,
  worth: { perHit: 1, grows: true },
  turnEnd(f, self) {
    if (self.extra) self.set(self.amount, 0);
    else apply(f, self.owner, STRENGTH, self.amount, self.owner);
  },
});

export const STRENGTH_DOWN: Power = power({
  name: 'Strength Down',
  id: 'Flex',
  debuff: true,
  expires: 'turnEnd',
  turnEnd: (f, self) => gain(f, STRENGTH, -self.amount),
});

export const DEXTERITY_DOWN: Power = power({
  name: 'Dexterity Down',
  id: 'DexLoss',
  debuff: true,
  expires: 'turnEnd',
  turnEnd: (f, self) => gain(f, DEXTERITY, -self.amount),
});

export const SHACKLED: Power = power({
  name: 'Shackled',
  debuff: true,
  expires: 'turnEnd',
  turnEnd: (f, self) => apply(f, self.owner, STRENGTH, self.amount, self.owner),
});

/** Strength lost until the end of the enemy's turn. Artifact stops the loss, and then nothing is given back. */
export function shackle(f: Fight, target: Creature, amount: number, source: Creature = f.player): void {
  if (apply(f, target, STRENGTH, -amount, source)) apply(f, target, SHACKLED, amount, source);
}

export const NEXT_TURN_BLOCK: Power = power({
  name: 'Next Turn Block',
  expires: 'turnStart',
  turnStart: (f, self) => gainBlock(f, self.owner, self.amount),
});

export const ENERGIZED: Power = power({
  name: 'Energized',
  expires: 'turnStart',
  turnStart: (f, self) => gainEnergy(f, self.amount),
});

export const DRAW_CARD: Power = power({
  name: 'Draw Card',
  worth: { cards: 1, lasts: 'once' },
  afterDraw(f, self) {
    if (f.arena.skims) return;
    draw(f, self.amount);
    self.remove();
  },
});

export const NO_DRAW: Power = power({
  name: 'No Draw',
  debuff: true,
  single: true,
  expires: 'turnEnd',
  blocksDraw: () => true,
});

export const CONFUSED: Power = power({
  name: 'Confused',
  id: 'Confusion',
  about: 'each card that you draw gets a random cost, from 0 to 3',
  debuff: true,
  single: true,
  cardDrawn(f, _, card) {
    if (card.cost >= 0) replaceCard(f, card, card.with({ cost: rollBetween(f, 0, 3), turnCost: undefined }), ['hand']);
  },
});

export const MINION: Power = power({ name: 'Minion', single: true, minion: true });
