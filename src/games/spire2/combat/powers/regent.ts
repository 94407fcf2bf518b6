import { addTally, gain, tallied, tally } from '../../../../combat/apply.ts';
import type { Card } from '../../../../combat/card.ts';
import type { Creature } from '../../../../combat/creature.ts';
import { pickCards } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock } from '../../../../combat/harm.ts';
import { create, exhaust, move, newCards, poolOf, reshuffle } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import type { Power, Self } from '../../../../combat/power.ts';
import { FREE, power } from '../define.ts';
import { BLADE, forge } from '../effects.ts';
import { gainStars } from '../stars.ts';
import { DRAW_CARDS_NEXT_TURN, lend, STRENGTH, type Temporary, temporary } from './common.ts';

export const CARDS_CREATED: Power = tally('Cards created', 'fight');
const PLAYS_NOT_FROM_HAND = tally('Plays not from the hand', 'turn');
const HITS_BY_PLACE: Power[] = [];

/** The tally of the player's attack hits on one enemy this turn. */
export function hitsOn(f: Fight, target: Creature): Power {
  return hitsAt((f.enemies as readonly Creature[]).indexOf(target));
}

export function hitsAt(place: number): Power {
  HITS_BY_PLACE[place] ??= tally(`Hits on enemy ${place + 1}`, 'turn');
  return HITS_BY_PLACE[place];
}

export function randomColorless(f: Fight, count: number, upgraded = false): Card[] {
  const made = newCards(f, poolOf(f, { owner: 'COLORLESS' }), count);
  return upgraded ? made.map((card) => card.upgraded()) : made;
}

export function addColorless(f: Fight, count: number, upgraded = false): void {
  for (const made of randomColorless(f, count, upgraded)) create(f, made, 'hand');
}

export function putBack(f: Fight, count: number): void {
  move(f, pickCards(f, f.hand, 'put back', count), 'hand', 'top');
}

export const CRUSH_UNDER: Temporary = temporary('Crush Under', STRENGTH, -1);
export const DYING_STAR: Temporary = temporary('Dying Star', STRENGTH, -1);
export const MONARCHS_GAZE_STRENGTH_DOWN: Temporary = temporary("Monarch's Gaze Strength Down", STRENGTH, -1);

export const ARSENAL: Power = power({
  name: 'Arsenal',
  worth: { perHit: 0.7, grows: true },
  cardCreated(f, self, _, byPlayer) {
    if (byPlayer) gain(f, STRENGTH, self.amount);
  },
});

/** Spending sets it off only after the card's effect. */
export const BLACK_HOLE: Power = power({
  name: 'Black Hole',
  worth: { damageToAll: 1.8 },
  starsGained: (f, self) => damage(f, 'all', self.amount, f.player),
  cardPlayed(f, self, p) {
    if (p.origin === 'hand' && p.stars > 0) damage(f, 'all', self.amount, f.player);
  },
});

export const CHILD_OF_THE_STARS: Power = power({
  name: 'Child of the Stars',
  worth: { block: 2 },
  starsSpent: (f, self, spent) => gainBlock(f, f.player, self.amount * spent),
});

export const CONQUEROR: Power = power({
  name: 'Conqueror',
  debuff: true,
  countsDown: 'turnEnd',
  takenFactor: (_, __, value, hit) => (hit.card?.id === BLADE ? value * 2 : value),
});

export const FOREGONE_CONCLUSION: Power = power({
  name: 'Foregone Conclusion',
  expires: 'turnStart',
  worth: { cards: 1.3, lasts: 'once' },
  turnStart(f, self) {
    if (f.arena.skims) return;
    if (f.draw.length === 0 && f.discard.length > 0) reshuffle(f);
    move(f, pickCards(f, f.draw, 'take', self.amount), 'draw', 'hand');
  },
});

export const FURNACE: Power = power({
  name: 'Furnace',
  worth: { damage: 0.4, grows: true },
  afterDraw: (f, self) => forge(f, self.amount),
});

export const GENESIS: Power = power({
  name: 'Genesis',
  worth: { damage: 3 },
  turnStartEarly: (f, self) => gainStars(f, self.amount),
});

/** It acts only through other players. */
export const HAMMER_TIME: Power = power({ name: 'Hammer Time', single: true });

export const MONARCHS_GAZE: Power = power({
  name: "Monarch's Gaze",
  worth: { block: 3 },
  dealtAttack: (f, self, hit) => lend(f, hit.target, MONARCHS_GAZE_STRENGTH_DOWN, self.amount),
});

/** The amount is the Strength lent so far. `extra` counts the plays under way that began after it. */
export const MONOLOGUE: Power = power({
  name: 'Monologue',
  separate: true,
  staysAtZero: true,
  cardPlaying: (_, self) => self.set(self.amount, self.extra + 1),
  cardPlayed(f, self) {
    if (self.extra === 0) return;
    self.set(self.amount + 1, self.extra - 1);
    gain(f, STRENGTH, 1);
  },
  turnEnd(f, { owner, held, amount }) {
    owner.powers = owner.powers.filter((other) => other !== held);
    gain(f, STRENGTH, -amount);
  },
});

export const ORBIT_PERIOD = 4;

/** The amount is the energy still to be spent before it next gives one. */
export const ORBIT: Power = power({
  name: 'Orbit',
  separate: true,
  worth: { energy: 0.25 },
  cardPlaying(f, self, { paid }) {
    if (paid === 0) return;
    const spent = Math.max(0, ORBIT_PERIOD - self.amount) + paid;
    self.set(ORBIT_PERIOD - (spent % ORBIT_PERIOD));
    gainEnergy(f, Math.floor(spent / ORBIT_PERIOD));
  },
});

export const PALE_BLUE_DOT_PLAYS = 5;

/** `extra` is 1 once it has acted this turn. */
export const PALE_BLUE_DOT: Power = power({
  name: 'Pale Blue Dot',
  worth: { cards: 0.4 },
  cardPlayed(f, self) {
    if (self.extra || f.cardsPlayed < PALE_BLUE_DOT_PLAYS) return;
    self.set(self.amount, 1);
    gain(f, DRAW_CARDS_NEXT_TURN, self.amount);
  },
  turnEnd: (_, self) => self.set(self.amount, 0),
});

export const PARRY: Power = power({ name: 'Parry', worth: { block: 0.4 } });

export const PILLAR_OF_CREATION: Power = power({
  name: 'Pillar of Creation',
  worth: { block: 1 },
  cardCreated(f, self, _, byPlayer) {
    if (byPlayer) gainBlock(f, f.player, self.amount);
  },
});

export const REFLECT: Power = power({
  name: 'Reflect',
  countsDown: 'turnStart',
  attacked(f, self, hit) {
    if (hit.blocked > 0) damage(f, hit.source, hit.blocked, self.owner);
  },
});

/** Its gold is counted as the card is played. */
export const ROYALTIES: Power = power({ name: 'Royalties' });

export const SEEKING_EDGE: Power = power({ name: 'Seeking Edge', single: true, worth: { damageToAll: 3 } });

export const SPECTRUM_SHIFT: Power = power({
  name: 'Spectrum Shift',
  worth: { cards: 1.2 },
  turnStart(f, self) {
    if (!f.arena.skims) addColorless(f, self.amount);
  },
});

export const SWORD_SAGE: Power = power({
  name: 'Sword Sage',
  worth: { damage: 9 },
  extraPlays: (_, self, value, p) => (p.card.id === BLADE ? value + self.amount : value),
});

export const THE_SEALED_THRONE: Power = power({
  name: 'The Sealed Throne',
  worth: { damage: 11 },
  cardPlaying: (f, self) => gainStars(f, self.amount),
});

export const TYRANNY: Power = power({
  name: 'Tyranny',
  worth: { cards: 0.7 },
  drawPerTurn: (_, self, value) => value + self.amount,
  afterDraw(f, self) {
    if (!f.arena.skims) exhaust(f, pickCards(f, f.hand, 'exhaust', self.amount));
  },
});

const isFree = (f: Fight, self: Self): boolean => f.cardsPlayed - tallied(f, PLAYS_NOT_FROM_HAND) < self.amount;

export const VOID_FORM: Power = power({
  name: 'Void Form',
  worth: { energy: 1.6 },
  cost: (f, self, cost) => (isFree(f, self) ? FREE : cost),
  starCost: (f, self, stars) => (isFree(f, self) ? 0 : stars),
  cardPlaying(f, _, p) {
    if (p.origin !== 'hand') addTally(f, PLAYS_NOT_FROM_HAND);
  },
});
