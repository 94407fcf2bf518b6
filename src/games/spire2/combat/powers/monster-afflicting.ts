// Powers that afflict cards. A position seldom marks each card, so all but Chains of Binding act by themselves on the
// cards that carry no affliction, and leave a marked card to its mark.
import { gain } from '../../../../combat/apply.ts';
import { type Card, type CardType, ETHEREAL } from '../../../../combat/card.ts';
import { damage } from '../../../../combat/harm.ts';
import { marked } from '../../../../combat/mark.ts';
import { changeCards, replaceCard } from '../../../../combat/piles.ts';
import type { Power } from '../../../../combat/power.ts';
import { BOUND } from '../afflictions.ts';
import { power } from '../define.ts';
import { endsWith, TAINTED } from './monster-debuffs.ts';

const isUnmarked = (card: Card, type: CardType): boolean => card.type === type && !card.affliction;

/** `extra` counts the cards bound in this turn's draw. */
export const CHAINS_OF_BINDING: Power = power({
  name: 'Chains of Binding',
  about: ({ amount }) =>
    `the first ${amount} cards that you draw each turn are Bound, and you can play only one of them`,
  debuff: true,
  worth: { cards: -0.5 },
  turnStart: (_, self) => self.set(self.amount, 0),
  cardDrawn(f, self, card) {
    if (f.phase !== 'drawing' || card.affliction || self.extra >= self.amount) return;
    self.set(self.amount, self.extra + 1);
    f.arena.watch(BOUND.watcher);
    replaceCard(f, card, marked(card, BOUND), ['hand']);
  },
  unsure: 'Only cards written like "Strike (Bound)" are counted as Bound.',
});

export const TANGLED: Power = power({
  name: 'Tangled',
  about: ({ amount }) => `your Attacks cost ${amount} more on your next turn`,
  debuff: true,
  expires: 'turnEnd',
  worth: { energy: -1, lasts: 'once' },
  cost: (_, self, cost, card) => (isUnmarked(card, 'attack') ? cost + self.amount : cost),
});

export const HEX: Power = power({
  name: 'Hex',
  about: 'your cards are Ethereal until it dies',
  debuff: true,
  worth: { dealt: 0.9 },
  turnEnding: (f) => changeCards(f, ['hand'], (card) => card.gaining(ETHEREAL)),
  enemyDied: endsWith('SPECTRAL_KNIGHT'),
});

export const RINGING: Power = power({
  name: 'Ringing',
  about: 'you can play only one card on your next turn',
  debuff: true,
  single: true,
  expires: 'turnEnd',
  worth: { energy: -1.5, lasts: 'once' },
  forbids: (f, _, forbidden) => forbidden || f.cardsPlayed > 0,
});

export const SMOGGY: Power = power({
  name: 'Smoggy',
  about: 'you can play only one Skill a turn',
  debuff: true,
  single: true,
  worth: { block: -2 },
  forbids: (f, _, forbidden, card) => forbidden || (card.type === 'skill' && f.skillsPlayed > 0),
});

export const GALVANIC: Power = power({
  name: 'Galvanic',
  about: ({ amount }) => `each Power that you play costs you ${amount} damage`,
  worth: { damage: 0.2 },
  cardPlayed(f, self, { card }) {
    if (isUnmarked(card, 'power')) damage(f, f.player, self.amount);
  },
});

export const VITAL_SPARK: Power = power({
  name: 'Vital Spark',
  about: ({ amount }) => `each Skill that you play adds ${amount} to every hit on you that round`,
  worth: { perHit: 1.5 },
  cardPlayed(f, self, { card }) {
    if (isUnmarked(card, 'skill')) gain(f, TAINTED, self.amount);
  },
});
