import { apply, gain, tally } from '../../../../combat/apply.ts';
import { ETHEREAL } from '../../../../combat/card.ts';
import { randomEnemy } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock, type Hit, loseHp } from '../../../../combat/harm.ts';
import { create, draw, newCards, poolOf } from '../../../../combat/piles.ts';
import { isDebuff, type Power, type Self } from '../../../../combat/power.ts';
import { power } from '../define.ts';
import { summonOsty } from '../osty.ts';
import { DOOM, STRENGTH, type Temporary, temporary } from './common.ts';

export const SOUL = 'SOUL';

export const DOOM_APPLIED: Power = tally('Doom applied', 'turn');

export const BORROWED_TIME: Power = power({
  name: 'Borrowed Time',
  debuff: true,
  expires: 'turnEnd',
  cost: (_, self, cost) => cost + self.amount,
});

export const CACOPHONY_CARDS = 33;

/** The amount is the damage, and `extra` the cards drawn towards it. */
export const CACOPHONY: Power = power({
  name: 'Cacophony',
  separate: true,
  worth: { damage: 0.15 },
  cardDrawn(f, self) {
    self.set(self.amount, (self.extra + 1) % CACOPHONY_CARDS);
    if (self.extra === 0) damage(f, randomEnemy(f), self.amount, f.player);
  },
});

export const CALCIFY: Power = power({
  name: 'Calcify',
  worth: { damage: 1 },
  petDamageBonus: (_, self, value) => value + self.amount,
});

export const CALL_OF_THE_VOID: Power = power({
  name: 'Call of the Void',
  worth: { cards: 1 },
  turnStart(f, self) {
    if (f.arena.skims) return;
    // Each is rolled by itself, so two may be alike.
    for (let done = 0; done < self.amount; done++)
      for (const made of newCards(f, poolOf(f))) create(f, made.gaining(ETHEREAL), 'hand');
  },
});

export const COUNTDOWN: Power = power({
  name: 'Countdown',
  worth: { damage: 0.85 },
  afterDraw(f, self) {
    if (!f.arena.skims) apply(f, randomEnemy(f), DOOM, self.amount);
  },
});

export const DANSE_MACABRE_COST = 2;

export const DANSE_MACABRE: Power = power({
  name: 'Danse Macabre',
  worth: { block: 0.7 },
  cardPlaying(f, self, { cost }) {
    if (cost >= DANSE_MACABRE_COST) gainBlock(f, f.player, self.amount);
  },
});

export const DEMESNE: Power = power({
  name: 'Demesne',
  worth: { energy: 1, cards: 1 },
  energyPerTurn: (_, self, value) => value + self.amount,
  drawPerTurn: (_, self, value) => value + self.amount,
});

export const DEVOUR_LIFE: Power = power({
  name: 'Devour Life',
  worth: { block: 1.2 },
  cardPlayed(f, self, { card }) {
    if (card.id === SOUL) summonOsty(f, self.amount);
  },
});

/** Osty always has it, so its rule is part of how a hit lands. */
export const DIE_FOR_YOU: Power = power({ name: 'Die for You', single: true });

export const ENFEEBLING_TOUCH: Temporary = temporary('Enfeebling Touch', STRENGTH, -1);

/** Its card removal is counted as the card is played. */
export const FORBIDDEN_GRIMOIRE: Power = power({ name: 'Forbidden Grimoire' });

export const FRIENDSHIP: Power = power({
  name: 'Friendship',
  worth: { energy: 1 },
  energyPerTurn: (_, self, value) => value + self.amount,
});

export const HAUNT: Power = power({
  name: 'Haunt',
  worth: { damage: 1 },
  cardPlayed(f, self, { card }) {
    if (card.id === SOUL) loseHp(f, randomEnemy(f), self.amount);
  },
});

/** The Attack being played is already counted, and so is each replay of it. */
const boostFirstAttack = (f: Fight, self: Self, value: number, { card }: Hit): number =>
  card && f.attacksPlayed <= 1 ? value * (1 + self.amount / 100) : value;

export const LETHALITY: Power = power({
  name: 'Lethality',
  worth: { damage: 0.11 },
  damageFactor: boostFirstAttack,
  petDamageFactor: boostFirstAttack,
});

export const NECRO_MASTERY: Power = power({
  name: 'Necro Mastery',
  worth: { damageToAll: 4 },
  petLostHp: (f, self, lost) => loseHp(f, 'all', lost * self.amount, f.player),
});

export const NEUROSURGE: Power = power({
  name: 'Neurosurge',
  debuff: true,
  worth: { hp: -0.15 },
  afterDraw: (f, self) => gain(f, DOOM, self.amount),
});

/** `extra` is the amount as the latest card began, so that an Oblivion does not set off its own stacks. */
export const OBLIVION: Power = power({
  name: 'Oblivion',
  debuff: true,
  expires: 'turnStart',
  cardPlaying: (_, self) => self.set(self.amount, self.amount),
  cardPlayed: (f, self) => apply(f, self.owner, DOOM, self.extra),
});

export const PAGESTORM: Power = power({
  name: 'Pagestorm',
  worth: { cards: 0.7 },
  cardDrawn(f, self, card) {
    if (card.is(ETHEREAL)) draw(f, self.amount);
  },
});

/** Blocked damage counts too. */
function doomVictim(f: Fight, self: Self, { target, blocked, lost }: Hit): void {
  if (target.hp > 0) apply(f, target, DOOM, (blocked + lost) * self.amount);
}

export const REAPER_FORM: Power = power({
  name: 'Reaper Form',
  worth: { dealt: 1.8 },
  dealtAttack: doomVictim,
  petDealtAttack: doomVictim,
});

export const SENTRY_MODE: Power = power({
  name: 'Sentry Mode',
  worth: { damage: 9 },
  turnStart: (f, self) => create(f, 'SWEEPING_GAZE', 'hand', self.amount),
});

export const SHROUD: Power = power({
  name: 'Shroud',
  worth: { block: 1 },
  powerApplied(f, self, given) {
    if (given.power === DOOM && given.source === f.player) gainBlock(f, f.player, self.amount);
  },
});

export const SLEIGHT_OF_FLESH: Power = power({
  name: 'Sleight of Flesh',
  worth: { damage: 1.3 },
  powerApplied(f, self, { power: given, amount, source, target }) {
    if (source === f.player && target !== f.player && isDebuff(given, amount)) damage(f, target, self.amount, f.player);
  },
});

/** These two act only through other players. */
export const SOULBOUND: Power = power({ name: 'Soulbound' });
export const UNDERWORLD: Power = power({ name: 'Underworld', expires: 'roundEnd' });

export const SPIRIT_OF_ASH: Power = power({
  name: 'Spirit of Ash',
  worth: { block: 0.8 },
  cardPlaying(f, self, { card }) {
    if (card.is(ETHEREAL)) gainBlock(f, f.player, self.amount);
  },
});

export const SUMMON_NEXT_TURN: Power = power({
  name: 'Summon Next Turn',
  expires: 'afterDraw',
  afterDraw: (f, self) => summonOsty(f, self.amount),
});
