// Monsters' powers that change the damage they take, or that stun them.
import { remove, stack } from '../../../../combat/apply.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import type { Power, Self } from '../../../../combat/power.ts';
import { power } from '../define.ts';
import { interrupt, isTemporary, stunAndSkip } from '../monsters/reactions.ts';
import { INTANGIBLE, PLATING, STRENGTH } from './common.ts';

const goneOnceHurt = (): number => 0;

/** `extra` marks that the card being played has hit it. */
export const CURL_UP: Power = power({
  name: 'Curl Up',
  about: ({ amount }) => `it gains ${amount} Block after the first card that hits it`,
  worth: { block: 1, lasts: 'once' },
  afterLosing: goneOnceHurt,
  attacked(_, self, { card }) {
    if (card) self.set(self.amount, 1);
  },
  cardPlayed(f, self) {
    if (!self.extra) return;
    gainBlock(f, self.owner, self.amount);
    self.remove();
  },
});

/** `extra` marks that it has been used this turn. */
export const SKITTISH: Power = power({
  name: 'Skittish',
  about: ({ amount }) => `it gains ${amount} Block after the first card that hurts it each turn`,
  worth: { block: 0.5 },
  attackDone(f, self, { card }, hits) {
    if (self.extra || !card || !hits.find(({ target }) => target === self.owner)?.lost) return;
    self.set(self.amount, 1);
    gainBlock(f, self.owner, self.amount);
  },
  turnStartEarly: (_, self) => self.set(self.amount, 0),
});

export const HARD_TO_KILL: Power = power({
  name: 'Hard to Kill',
  about: ({ amount }) => `no hit deals it more than ${amount}`,
  worth: { taken: 0.85 },
  damageCap: (_, self, value) => Math.min(value, self.amount),
});

const renew = (_: Fight, self: Self): void => self.set(self.extra);

/** It shows what is left of the limit, which each side's turn renews. */
export const HARDENED_SHELL: Power = power({
  name: 'Hardened Shell',
  about: ({ amount }) => `it can lose at most ${amount} HP a turn`,
  staysAtZero: true,
  worth: { taken: 0.8 },
  extra: (amount) => Math.max(20, amount),
  hpLossEarly: (_, self, value) => Math.min(value, self.amount),
  lostHp: (_, self, { lost }) => self.add(-lost),
  turnStartEarly: renew,
  roundEnd: renew,
});

export const SLIPPERY: Power = power({
  name: 'Slippery',
  about: ({ amount }) => `its first ${amount === '1' ? 'HP loss is' : `${amount} HP losses are`} cut to 1`,
  worth: { block: 6, lasts: 'once' },
  afterLosing: (amount, hpLost) => Math.max(0, amount - hpLost),
  hpLoss: (_, __, value) => Math.min(value, 1),
  lostHp: (_, self) => self.add(-1),
});

/** It shows a percentage. */
export const SLOW: Power = power({
  name: 'Slow',
  about: 'each card that you play makes your later attacks that turn deal 10% more',
  debuff: true,
  staysAtZero: true,
  worth: { taken: 1.15 },
  takenFactor: (_, self, value) => (value * (100 + self.amount)) / 100,
  cardPlayed: (_, self) => self.add(10),
  turnStartEarly: (_, self) => self.set(0),
});

export const SOAR: Power = power({
  name: 'Soar',
  about: 'attacks deal it half',
  single: true,
  worth: { taken: 0.5, lasts: 'once' },
  takenFactor: (_, __, value) => value / 2,
});

export const FLUTTER: Power = power({
  name: 'Flutter',
  about: ({ amount }) => `attacks deal it half, until ${amount} hits have hurt it. That stuns it`,
  worth: { block: 3, lasts: 'once' },
  takenFactor: (_, __, value) => value / 2,
  lostHp(f, self, { kind }) {
    if (kind !== 'attack') return;
    self.add(-1);
    if (self.amount === 0) stunAndSkip(f, self.owner);
  },
});

export const BURROWED: Power = power({
  name: 'Burrowed',
  about: 'its Block carries over. Breaking it makes it Dizzy',
  single: true,
  worth: { damage: 8 },
  keptBlock: (_, { owner }) => owner.block,
  blockBroken(f, self, { target }) {
    if (target !== self.owner) return;
    self.remove();
    interrupt(f, target, 'DIZZY_MOVE');
  },
});

export const IMBALANCED: Power = power({
  name: 'Imbalanced',
  about: 'blocking all of its attack makes it Dizzy for a turn',
  debuff: true,
  single: true,
  worth: { dealt: 0.8 },
  dealtAttack(f, { owner }, { amount, blocked }) {
    if (blocked > 0 && blocked === amount) interrupt(f, owner, 'DIZZY_MOVE');
  },
});

export const SHRIEK: Power = power({
  name: 'Shriek',
  about: ({ amount }) => `the first drop to ${amount} HP or less stuns it`,
  debuff: true,
  // The threshold is half of the Eel's HP.
  afterLosing: (amount, hpLost) => (hpLost < amount ? amount : 0),
  lostHp(f, self) {
    if (self.owner.hp > self.amount) return;
    self.remove();
    interrupt(f, self.owner, 'STUN_MOVE');
  },
});

export const PLOW: Power = power({
  name: 'Plow',
  about: ({ amount }) => `the first drop to ${amount} HP or less stuns it and takes all its Strength`,
  debuff: true,
  // The Beast starts at most 112 HP above the threshold.
  afterLosing: (amount, hpLost) => (hpLost < 112 ? amount : 0),
  lostHp(f, self) {
    const { owner } = self;
    if (owner.hp > self.amount) return;
    self.remove();
    owner.powers = owner.powers.filter((held) => (isTemporary(held.power) ? held.power.stat : held.power) !== STRENGTH);
    interrupt(f, owner, 'STUN_MOVE');
  },
});

function startle(f: Fight, self: Self): void {
  self.remove();
  remove(self.owner, PLATING);
  interrupt(f, self.owner);
}

function shedPlatingOnWaking(_: Fight, { owner, amount }: Self): void {
  if (amount <= 1) remove(owner, PLATING);
}

export const ASLEEP: Power = power({
  name: 'Asleep',
  about: 'hurting it wakes it early, Stunned for that turn. Awake, it has no Plating',
  countsDown: 'turnEnd',
  worth: { dealt: 0, lasts: 'turns' },
  afterLosing: goneOnceHurt,
  lostHp: startle,
  turnEndEarly: shedPlatingOnWaking,
});

export const SLUMBER: Power = power({
  name: 'Slumber',
  about: 'each HP loss takes a turn off its sleep, and it is Stunned if that wakes it. Awake, it has no Plating',
  countsDown: 'turnEnd',
  worth: { dealt: 0, lasts: 'turns' },
  lostHp: (f, self) => (self.amount > 1 ? self.add(-1) : startle(f, self)),
  turnEnd: shedPlatingOnWaking,
});

export const NEMESIS: Power = power({
  name: 'Nemesis',
  single: true,
  worth: { taken: 0.55 },
  turnEnd(f, { owner }) {
    // One of the two is counted down as this round ends.
    if (!owner.has(INTANGIBLE)) stack(f, owner, INTANGIBLE, 2);
  },
});

export const RAMPART: Power = power({
  name: 'Rampart',
  about: ({ amount }) => `while it lives, the Turret Operator gains ${amount} Block each turn`,
  worth: { block: 0.4 },
  afterDraw(f, self) {
    for (const enemy of f.enemies) if (enemy.monster.id === 'TURRET_OPERATOR') gainBlock(f, enemy, self.amount);
  },
});
