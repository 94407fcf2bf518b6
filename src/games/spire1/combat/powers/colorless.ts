import type { Card } from '../../../../combat/card.ts';
import { later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage } from '../../../../combat/harm.ts';
import { create, newCards, poolOf, takeTop } from '../../../../combat/piles.ts';
import { autoPlay } from '../../../../combat/play.ts';
import { isDebuff, type Power, power } from '../../../../combat/power.ts';
import { ARTIFACT, SHACKLED } from './common.ts';

/** Each is rolled by itself, so the same card can come twice. */
export function addColorlessCards(f: Fight, count: number, change: (card: Card) => Card = (card) => card): void {
  const pool = poolOf(f, { owner: 'COLORLESS' });
  for (let made = 0; made < count; made++) for (const card of newCards(f, pool)) create(f, change(card), 'hand');
}

export const MAGNETISM: Power = power({
  name: 'Magnetism',
  worth: { cards: 1 },
  turnStart(f, self) {
    if (!f.arena.skims) addColorlessCards(f, self.amount);
  },
});

export const MAYHEM: Power = power({
  name: 'Mayhem',
  worth: { cards: 1, energy: 0.8 },
  // The game queues it twice over, which puts it behind the turn's draw.
  afterDraw(f, self) {
    if (f.arena.skims) return;
    later(f, () => {
      for (let played = 0; played < self.amount; played++) {
        const card = takeTop(f);
        if (card) autoPlay(f, card);
      }
    });
  },
});

export const NO_BLOCK: Power = power({
  name: 'No Block',
  id: 'NoBlockPower',
  debuff: true,
  countsDown: 'roundEnd',
  worth: { perBlock: -5, lasts: 'turns' },
  blockFactor: () => 0,
});

export const PANACHE_CARDS = 5;

/** The amount is the cards still to play, so its worth cannot go by the stack. `extra` is the damage. */
export const PANACHE: Power = power({
  name: 'Panache',
  extra: () => 10,
  worth: { dealt: 1.2 },
  turnStart: (_, self) => self.set(PANACHE_CARDS),
  cardPlaying(f, self) {
    if (self.amount > 1) self.add(-1);
    else {
      self.set(PANACHE_CARDS);
      later(f, () => damage(f, 'all', self.extra, self.owner));
    }
  },
});

export const SADISTIC: Power = power({
  name: 'Sadistic',
  worth: { damage: 0.8 },
  powerApplied(f, self, { power: applied, amount, source, target }) {
    if (source !== self.owner || target === source || applied === SHACKLED) return;
    if (isDebuff(applied, amount) && !target.has(ARTIFACT)) later(f, () => damage(f, target, self.amount, source));
  },
});

/** The amount is the turns left, and `extra` the damage. */
export const THE_BOMB: Power = power({
  name: 'The Bomb',
  id: 'TheBomb',
  separate: true,
  countsDown: 'turnEnd',
  extra: () => 40,
  worth: { damageToAll: 15, lasts: 'turns' },
  turnEnd(f, self) {
    if (self.amount === 1) damage(f, 'all', self.extra);
  },
});
