import { gain } from '../../../../combat/apply.ts';
import { ETHEREAL, RETAIN_THIS_TURN } from '../../../../combat/card.ts';
import { later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { heal } from '../../../../combat/harm.ts';
import { channel, triggerPassive } from '../../../../combat/orbs.ts';
import { changeCards, create, draw, newCards, type PoolFilter, poolOf } from '../../../../combat/piles.ts';
import { type Power, power } from '../../../../combat/power.ts';
import { LIGHTNING } from '../orbs.ts';
import { FOCUS } from './common.ts';

export const AMPLIFY: Power = power({
  name: 'Amplify',
  expires: 'turnEnd',
  extraPlays(_, self, copies, { card }) {
    if (card.type !== 'power') return copies;
    self.add(-1);
    return copies + 1;
  },
});

/** Queued, so Loop still fires with the old Focus. */
export const BIAS: Power = power({
  name: 'Bias',
  debuff: true,
  worth: { focus: -1, grows: true },
  turnStart: (f, self) => later(f, () => gain(f, FOCUS, -self.amount)),
});

function addRandomCards(f: Fight, filter: PoolFilter, count: number): void {
  if (f.arena.skims) return;
  for (let made = 0; made < count; made++) for (const card of newCards(f, poolOf(f, filter))) create(f, card, 'hand');
}

export const CREATIVE_AI: Power = power({
  name: 'Creative AI',
  worth: { cards: 1.5 },
  turnStart: (f, self) => addRandomCards(f, { type: 'power' }, self.amount),
});

export const HELLO: Power = power({
  name: 'Hello',
  worth: { cards: 0.6 },
  turnStart: (f, self) => addRandomCards(f, { rarity: 'common' }, self.amount),
});

export const DRAW: Power = power({
  name: 'Draw',
  worth: { cards: 1 },
  drawPerTurn: (_, self, count) => count + self.amount,
});

/** `extra` counts the cards doubled this turn, whose copies are among the cards played. */
export const ECHO_FORM: Power = power({
  name: 'Echo Form',
  worth: { energy: 1.5, cards: 1 },
  turnStart: (_, self) => self.set(self.amount, 0),
  extraPlays(f, self, copies) {
    if (self.extra >= self.amount || f.cardsPlayed - self.extra > self.amount) return copies;
    self.set(self.amount, self.extra + 1);
    return copies + 1;
  },
});

export const EQUILIBRIUM: Power = power({
  name: 'Equilibrium',
  countsDown: 'roundEnd',
  worth: { cards: 1, lasts: 'turns' },
  turnEnd: (f) => changeCards(f, ['hand'], (card) => (card.is(ETHEREAL) ? card : card.gaining(RETAIN_THIS_TURN))),
});

export const HEATSINK: Power = power({
  name: 'Heatsink',
  worth: { cards: 0.4 },
  cardPlaying(f, self, { card }) {
    if (card.type === 'power') draw(f, self.amount);
  },
});

export const LOOP: Power = power({
  name: 'Loop',
  worth: { damage: 3.5 },
  turnStart: (f, self) => triggerPassive(f, 0, self.amount),
});

/** Any card uses it up, even a copy or one that never reaches the discard pile. */
export const REBOUND: Power = power({
  name: 'Rebound',
  expires: 'turnEnd',
  cardPlaying(_, self, { origin }) {
    if (origin === 'copy') self.add(-1);
  },
  destination(_, self, destination) {
    self.add(-1);
    return destination === 'discard' ? 'top' : destination;
  },
});

export const REPAIR: Power = power({
  name: 'Repair',
  worth: { hp: 1, lasts: 'once' },
  fightEnd: (f, { amount }) => heal(f, f.player, amount),
});

export const STATIC_DISCHARGE: Power = power({
  name: 'Static Discharge',
  id: 'StaticDischarge',
  worth: { damage: 4 },
  attacked(f, self, hit) {
    if (hit.unblocked > 0) channel(f, LIGHTNING, self.amount);
  },
});

export const STORM: Power = power({
  name: 'Storm',
  worth: { damage: 3 },
  cardPlaying(f, self, { card }) {
    if (card.type === 'power') later(f, () => channel(f, LIGHTNING, self.amount));
  },
});
