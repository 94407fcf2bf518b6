// Monsters' powers, and the debuffs that only they put on the player.
import { apply, remove } from '../../../../combat/apply.ts';
import { type Creature, Enemy } from '../../../../combat/creature.ts';
import { later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock, heal, kill } from '../../../../combat/harm.ts';
import { IDLE, pickMove, setMove } from '../../../../combat/monster.ts';
import { create, put } from '../../../../combat/piles.ts';
import { type Power, power, type Self } from '../../../../combat/power.ts';
import { countOf } from '../../../../input/text.ts';
import { scaled } from '../damage.ts';
import { STRENGTH, shackle, VULNERABLE } from './common.ts';

/** Swaps the intent for the move of this name. An enemy that has no such move just loses its turn. */
export function interrupt(f: Fight, me: Creature, name: string): void {
  if (me instanceof Enemy && me.move.name !== name)
    setMove(f, me, me.monster.moves.find((move) => move.name === name) ?? IDLE);
}

function strengthen(f: Fight, { owner, amount }: Self): void {
  apply(f, owner, STRENGTH, amount, owner);
}

export const CURL_UP: Power = power({
  name: 'Curl Up',
  about: ({ amount }) => `the first attack to hurt it gives it ${amount} Block`,
  worth: { block: 1, lasts: 'once' },
  afterLosing: (amount, hpLost) => (hpLost > 0 ? 0 : amount),
  lostHp(f, self, { kind }) {
    if (kind !== 'attack') return;
    const { owner, amount } = self;
    self.remove();
    later(f, () => gainBlock(f, owner, amount));
  },
});

export const ANGRY: Power = power({
  name: 'Angry',
  about: ({ amount }) => `each hit that hurts it gives it ${amount} Strength`,
  worth: { perHit: 1 },
  lostHp(f, self, { kind }) {
    if (kind === 'attack') strengthen(f, self);
  },
});

export const ENRAGE: Power = power({
  name: 'Enrage',
  id: 'Anger',
  about: ({ amount }) => `each Skill that you play gives it ${amount} Strength`,
  worth: { perHit: 0.7, grows: true },
  cardPlaying(f, self, { card }) {
    if (card.type === 'skill') strengthen(f, self);
  },
});

export const CURIOSITY: Power = power({
  name: 'Curiosity',
  about: ({ amount }) => `each Power that you play gives it ${amount} Strength`,
  worth: { perHit: 0.2, grows: true },
  cardPlaying(f, self, { card }) {
    if (card.type === 'power') later(f, () => strengthen(f, self));
  },
});

export const STRENGTH_UP: Power = power({
  name: 'Strength Up',
  id: 'Generic Strength Up Power',
  about: ({ amount }) => `its Strength grows by ${amount} every round`,
  worth: { perHit: 1, grows: true },
  roundEnd: strengthen,
});

export const SPORE_CLOUD: Power = power({
  name: 'Spore Cloud',
  about: ({ amount }) => `its death leaves you Vulnerable for ${amount} turns`,
  died(f, { owner, amount }) {
    if (f.living.length > 0) apply(f, f.player, VULNERABLE, amount, owner);
  },
});

export const THIEVERY: Power = power({
  name: 'Thievery',
  about: ({ amount }) => `each attack steals ${amount} gold, which killing it wins back`,
});

/** The game shows no such power. It is there only if the player says how much a thief holds. */
export const LOOT: Power = power({ name: 'Loot', about: '', staysAtZero: true });

export function splitAtHalf(f: Fight, { owner }: Self): void {
  if (owner.hp * 2 <= owner.maxHp) interrupt(f, owner, 'Split');
}

export const SPLIT: Power = power({
  name: 'Split',
  about: 'at half HP or less, its next move becomes Split, so take it as far below half as you can in that turn',
  single: true,
  lostHp: splitAtHalf,
});

export const MODE_SHIFT_STEP = 10;

export const MODE_SHIFT: Power = power({
  name: 'Mode Shift',
  about: ({ amount }) => `losing ${amount} HP cancels its move: it gains 20 Block and goes into Defensive Mode`,
  // Once it has shifted, its HP no longer tells how much is left, so the new count is taken as untouched.
  afterLosing: (amount, hpLost) => (hpLost < amount ? amount - hpLost : amount + MODE_SHIFT_STEP),
  lostHp(f, self, { lost }) {
    self.add(-lost);
    const { owner } = self;
    if (owner.has(MODE_SHIFT)) return;
    later(f, () => {
      if (!owner.alive) return;
      interrupt(f, owner, 'Defensive Mode');
      later(f, () => gainBlock(f, owner, 20));
    });
  },
});

export const SHARP_HIDE: Power = power({
  name: 'Sharp Hide',
  about: ({ amount }) => `each Attack that you play costs you ${amount} damage`,
  worth: { damage: 1.5, lasts: 'once' },
  cardPlaying(f, { owner, amount }, { card }) {
    if (card.type === 'attack') later(f, () => damage(f, f.player, amount, owner));
  },
});

const fullFlight = (f: Fight): number => (f.arena.ascension >= 17 ? 4 : 3);

export const FLIGHT: Power = power({
  name: 'Flight',
  about: ({ amount }) => `attacks deal it half, until ${amount} hits in one turn ground and stun it`,
  worth: { taken: 0.65 },
  extra: (amount) => Math.max(3, amount),
  takenFactor: (_, __, value) => value / 2,
  turnStart: (f, self) => self.set(Math.max(self.extra, fullFlight(f))),
  lostHp(f, self, { kind }) {
    if (kind !== 'attack') return;
    later(f, () => {
      self.add(-1);
      if (self.owner.alive && !self.owner.has(FLIGHT)) interrupt(f, self.owner, 'Stunned');
    });
  },
});

export const MALLEABLE: Power = power({
  name: 'Malleable',
  about: ({ amount }) => `each hit that hurts it gives it ${amount} Block, and 1 more than the hit before in that turn`,
  worth: { block: 1.5 },
  extra: () => 3,
  lostHp(f, self, { kind }) {
    if (kind !== 'attack') return;
    const { owner, amount } = self;
    later(f, () => gainBlock(f, owner, amount));
    self.add(1);
  },
  turnEnd: (_, self) => self.set(self.extra),
});

export const PAINFUL_STABS: Power = power({
  name: 'Painful Stabs',
  about: 'each hit that costs you HP adds a Wound to your discard pile',
  single: true,
  worth: { damage: 2 },
  dealtAttack(f, _, { lost }) {
    if (lost > 0) later(f, () => create(f, 'Wound', 'discard'));
  },
});

export const STASIS: Power = power({
  name: 'Stasis',
  single: true,
  worth: { damage: 2 },
  died(f, { held: { card } }) {
    if (!card) return;
    // What comes back is a new copy, which Master Reality upgrades.
    put(f, card, 'gone');
    later(f, () => create(f, card, 'hand'));
  },
});

export const REGENERATE: Power = power({
  name: 'Regenerate',
  about: ({ amount }) => `it heals ${amount} HP after each of its turns`,
  worth: { hp: 1 },
  turnEnd: (f, { owner, amount }) => heal(f, owner, amount),
});

export const BLAST = 30;

export function explode(f: Fight, me: Creature): void {
  damage(f, f.player, BLAST, me);
  kill(f, me);
}

export const EXPLOSIVE: Power = power({
  name: 'Explosive',
  about: 'it blows up on its third turn',
  worth: { damage: 10, lasts: 'turns' },
  moved: (f, self) => (self.amount > 1 ? self.add(-1) : explode(f, self.owner)),
});

export const FADING: Power = power({
  name: 'Fading',
  about: ({ amount }) => `it dies by itself after ${amount} attacks`,
  moved: (f, self) => (self.amount > 1 ? self.add(-1) : kill(f, self.owner)),
});

export const SHIFTING: Power = power({
  name: 'Shifting',
  about: "each HP that it loses takes 1 off that turn's attack",
  single: true,
  lostHp: (f, { owner }, { lost }) => shackle(f, owner, lost, owner),
});

export const REACTIVE: Power = power({
  name: 'Reactive',
  id: 'Compulsive',
  about: 'each hit that hurts it makes it pick another move',
  single: true,
  lostHp(f, { owner }, { kind }) {
    if (kind !== 'attack' || !(owner instanceof Enemy)) return;
    later(f, () => {
      if (owner.alive) pickMove(f, owner);
    });
  },
});

export const SLOW: Power = power({
  name: 'Slow',
  about: 'each card that you play makes your later attacks that turn deal 10% more',
  debuff: true,
  staysAtZero: true,
  worth: { taken: 1.15 },
  takenFactor: (_, { amount }, value) => scaled(value, 1 + scaled(amount, 0.1)),
  cardPlayed: (f, self) => later(f, () => self.add(1)),
  roundEnd: (_, self) => self.set(0),
});

const TIME_WARP_CARDS = 12;

export const TIME_WARP: Power = power({
  name: 'Time Warp',
  about: 'every 12th card that you play, counted across turns, ends your turn and gives it 2 Strength',
  staysAtZero: true,
  warns(_, __, played) {
    const left = TIME_WARP_CARDS - played;
    return left <= 5 ? `Time Warp will be at ${played}, so next turn ends after ${countOf(left, 'card')}.` : undefined;
  },
  cardPlayed(f, self) {
    if (!self.counts(TIME_WARP_CARDS)) return;
    f.turnOver = true;
    later(f, () => apply(f, self.owner, STRENGTH, 2, self.owner));
  },
});

/** These two only announce a revival, which the monster's own traits carry out. */
export const LIFE_LINK: Power = power({
  name: 'Life Link',
  about: 'at 0 HP it spends a turn on Regrow and rises on the next, unless all are down at once',
  single: true,
});
export const UNAWAKENED: Power = power({
  name: 'Unawakened',
  about: 'its first death only sheds its debuffs and Curiosity. It keeps its Strength',
  single: true,
});

export const BACK_ATTACK: Power = power({
  name: 'Back Attack',
  id: 'BackAttack',
  about: '',
  single: true,
  damageFactor: (_, __, value) => scaled(value, 1.5),
});

export const SURROUNDED: Power = power({ name: 'Surrounded', single: true, debuff: true });

export function endSurrounding(f: Fight): void {
  remove(f.player, SURROUNDED);
  for (const enemy of f.living) remove(enemy, BACK_ATTACK);
}

export const BEAT_OF_DEATH: Power = power({
  name: 'Beat of Death',
  id: 'BeatOfDeath',
  about: ({ amount }) => `each card that you play costs you ${amount} damage`,
  worth: { damage: 4 },
  cardPlayed: (f, { owner, amount }) => later(f, () => damage(f, f.player, amount, owner)),
});

/** It is renewed as the Heart's turn starts, so Poison and Thorns use up some of the player's next turn. */
export const INVINCIBLE: Power = power({
  name: 'Invincible',
  about: ({ amount }) => `it can lose at most ${amount} HP a turn`,
  staysAtZero: true,
  extra: (amount) => (amount > 200 ? 300 : 0),
  hpLoss(_, self, value) {
    const allowed = Math.min(value, self.amount);
    if (allowed > 0) self.add(-allowed);
    return allowed;
  },
  turnStartEarly: (f, self) => self.set(self.extra || (f.arena.ascension >= 19 ? 200 : 300)),
});

export const ENTANGLED: Power = power({
  name: 'Entangled',
  about: 'no Attacks on your next turn',
  debuff: true,
  expires: 'turnEnd',
  worth: { dealt: 0.1, lasts: 'once' },
  forbids: (_, __, forbidden, card) => forbidden || card.type === 'attack',
});

export const HEX: Power = power({
  name: 'Hex',
  about: 'each Skill or Power that you play adds a Dazed to your draw pile',
  debuff: true,
  worth: { cards: -1 },
  cardPlaying(f, { amount }, { card }) {
    if (card.type !== 'attack') later(f, () => create(f, 'Dazed', 'draw', amount));
  },
});

export const CONSTRICTED: Power = power({
  name: 'Constricted',
  about: ({ amount }) => `${amount} damage as each of your turns ends`,
  debuff: true,
  worth: { hp: -0.55 },
  turnEnd: (f, { owner, amount }) => damage(f, owner, amount),
});

export const DRAW_REDUCTION: Power = power({
  name: 'Draw Reduction',
  about: 'one card fewer in your next hand',
  debuff: true,
  countsDown: 'roundEnd',
  worth: { cards: -1, lasts: 'turns' },
  drawPerTurn: (_, __, cards) => cards - 1,
});
