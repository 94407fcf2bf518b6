import { addTally, gain, tallied, tally } from '../../../../combat/apply.ts';
import { type Card, X_COST } from '../../../../combat/card.ts';
import { roll } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock } from '../../../../combat/harm.ts';
import type { Handlers } from '../../../../combat/moments.ts';
import { evoke, triggerPassive } from '../../../../combat/orbs.ts';
import { create, draw, newCards, poolOf } from '../../../../combat/piles.ts';
import { gainEnergy, type Play } from '../../../../combat/play.ts';
import type { Power, Self } from '../../../../combat/power.ts';
import { FREE, power } from '../define.ts';
import { channelOrb } from '../effects.ts';
import { FROST, GLASS, LIGHTNING, ORBS } from '../orbs.ts';
import { FOCUS, type Temporary, temporary } from './common.ts';

export { THUNDER } from '../orbs.ts';

export const ENERGY_SPENT: Power = tally('Energy spent', 'turn');
export const FREE_ATTACKS_PLAYED: Power = tally('Free attacks played', 'turn');
export const STATUS_DRAWN: Power = tally('Status drawn', 'turn');
const REPEATS = tally('Plays repeated', 'turn');

/** Quest cards share the type here, but are no statuses to the game. */
export function isStatus(card: Card): boolean {
  return card.type === 'status' && card.def.owner !== 'QUEST';
}

export function isFreeAttack(p: Play): boolean {
  return p.card.type === 'attack' && p.cost === 0;
}

/** Notes a drawn card, and says whether it is the turn's first status. */
export function noteDrawn(f: Fight, card: Card): boolean {
  const first = isStatus(card) && tallied(f, STATUS_DRAWN) === 0;
  if (first) addTally(f, STATUS_DRAWN);
  return first;
}

export function orbKinds(f: Fight): number {
  return new Set(f.orbs.map(({ def }) => def)).size;
}

export function channelRandom(f: Fight, count: number): void {
  for (let done = 0; done < count; done++) channelOrb(f, roll(f, 'other', ORBS));
}

/** Acts after a power card, with the amount held before it, which waits in `extra`. So no card sets off its own stacks. */
function afterPowerCard(effect: (f: Fight, amount: number) => void): Handlers {
  return {
    cardPlaying(_, self, p) {
      if (p.card.type === 'power') self.set(self.amount, self.amount);
    },
    cardPlayed(f, self, p) {
      const before = self.extra;
      if (p.card.type !== 'power' || before === 0) return;
      self.set(self.amount, 0);
      effect(f, before);
    },
  };
}

export const FOCUSED_STRIKE: Temporary = temporary('Focused Strike', FOCUS, 1);
export const HOTFIX: Temporary = temporary('Hotfix', FOCUS, 1);
export const SYNCHRONIZE: Temporary = temporary('Synchronize', FOCUS, 1);
export const HYPERBEAM: Temporary = temporary('Hyperbeam', FOCUS, -1, 'HYPERBEAM_FOCUS_DOWN_POWER');

export const BIASED_COGNITION: Power = power({
  name: 'Biased Cognition',
  debuff: true,
  worth: { focus: -1, grows: true },
  afterDraw: (f, self) => gain(f, FOCUS, -self.amount),
});

export const CONSUMING_SHADOW: Power = power({
  name: 'Consuming Shadow',
  worth: { damage: 3 },
  turnEnd(f, self) {
    for (let done = 0; done < self.amount; done++) evoke(f, 1, f.orbs.length - 1);
  },
});

export const COOLANT: Power = power({
  name: 'Coolant',
  worth: { block: 2 },
  afterDraw: (f, self) => gainBlock(f, f.player, self.amount * orbKinds(f)),
});

export const CREATIVE_AI: Power = power({
  name: 'Creative AI',
  worth: { cards: 1.5 },
  turnStart(f, self) {
    for (let done = 0; done < self.amount && !f.arena.skims; done++)
      for (const made of newCards(f, poolOf(f, { type: 'power' }))) create(f, made, 'hand');
  },
});

export const ECHO_FORM: Power = power({
  name: 'Echo Form',
  worth: { energy: 1.5, cards: 1 },
  extraPlays: (f, self, value) => (f.cardsPlayed - tallied(f, REPEATS) < self.amount ? value + 1 : value),
  cardPlaying(f, _, p) {
    if (p.origin === 'copy') addTally(f, REPEATS);
  },
});

/** The game shows the returns left this turn. `extra` is the number for a whole turn. */
export const FERAL: Power = power({
  name: 'Feral',
  staysAtZero: true,
  worth: { damage: 5 },
  extra: (amount) => Math.max(1, amount),
  powerApplied(f, self, applied) {
    if (applied.power !== FERAL) return;
    const perTurn = self.extra + applied.amount;
    self.set(Math.max(0, Math.min(self.amount, perTurn - tallied(f, FREE_ATTACKS_PLAYED))), perTurn);
  },
  destination(_, self, value, p) {
    if (self.amount === 0 || value === 'gone' || !isFreeAttack(p)) return value;
    self.add(-1);
    return 'hand';
  },
  turnStart: (_, self) => self.set(self.extra),
});

export const FREE_POWER: Power = power({
  name: 'Free Power',
  worth: { energy: 0.8, lasts: 'once' },
  cost: (_, __, value, card) => (card.type === 'power' ? FREE : value),
  cardPlaying(_, self, p) {
    if (p.card.type === 'power') self.add(-1);
  },
});

export const HAILSTORM: Power = power({
  name: 'Hailstorm',
  worth: { damageToAll: 0.7 },
  turnEnding(f, self) {
    if (f.orbs.some(({ def }) => def === FROST)) damage(f, 'all', self.amount, f.player);
  },
});

/** These two act only through other players. */
export const HIBERNATE: Power = power({ name: 'Hibernate', countsDown: 'afterDraw' });
export const IMITATION_LEARNING: Power = power({ name: 'Imitation Learning', separate: true });

export const ITERATION: Power = power({
  name: 'Iteration',
  worth: { cards: 0.4 },
  cardDrawn(f, self, card) {
    if (noteDrawn(f, card)) draw(f, self.amount);
  },
});

export const LIGHTNING_ROD: Power = power({
  name: 'Lightning Rod',
  countsDown: 'turnStart',
  worth: { damage: 7, lasts: 'turns' },
  turnStartEarly: (f) => channelOrb(f, LIGHTNING),
});

/** Always ahead of Biased Cognition's loss, whichever came first. */
export const LOOP: Power = power({
  name: 'Loop',
  worth: { damage: 3.5 },
  turnStart: (f, self) => triggerPassive(f, 0, self.amount),
});

export const MACHINE_LEARNING: Power = power({
  name: 'Machine Learning',
  worth: { cards: 1 },
  drawPerTurn: (_, self, value) => value + self.amount,
});

const bonusIfFree = (_: Fight, self: Self, value: number): number => value + self.extra * self.amount;

/** `extra` is 1 if nothing was paid for the latest card. */
export const ONE_FOR_ALL: Power = power({
  name: 'One for All',
  worth: { perHit: 0.3 },
  cardPlaying(_, self, p) {
    if (p.origin !== 'copy') self.set(self.amount, Number(p.paid === 0 && p.card.cost !== X_COST));
  },
  damageBonus: bonusIfFree,
  petDamageBonus: bonusIfFree,
});

export const SIGNAL_BOOST: Power = power({
  name: 'Signal Boost',
  worth: { energy: 1.5, cards: 1, lasts: 'once' },
  extraPlays(_, self, value, p) {
    if (p.card.type !== 'power') return value;
    self.add(-1);
    return value + 1;
  },
});

export const SMOKESTACK: Power = power({
  name: 'Smokestack',
  worth: { damageToAll: 0.6 },
  cardCreated(f, self, card, byPlayer) {
    if (byPlayer && isStatus(card)) damage(f, 'all', self.amount, f.player);
  },
});

export const SPINNER: Power = power({
  name: 'Spinner',
  worth: { damageToAll: 8 },
  turnStartEarly: (f, self) => channelOrb(f, GLASS, self.amount),
});

export const STORM: Power = power({
  name: 'Storm',
  worth: { damage: 3 },
  ...afterPowerCard((f, amount) => channelOrb(f, LIGHTNING, amount)),
});

export const SUBROUTINE: Power = power({ name: 'Subroutine', worth: { energy: 0.4 }, ...afterPowerCard(gainEnergy) });

export const TRASH_TO_TREASURE: Power = power({
  name: 'Trash to Treasure',
  worth: { damage: 4 },
  cardCreated(f, self, card, byPlayer) {
    if (byPlayer && isStatus(card)) channelRandom(f, self.amount);
  },
});
