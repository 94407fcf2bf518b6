import { stack } from '../../../../combat/apply.ts';
import type { Card } from '../../../../combat/card.ts';
import { SPENT } from '../../../../combat/item-effects.ts';
import type { RelicSpec } from '../../../../combat/items.ts';
import { isDebuff, type Self } from '../../../../combat/power.ts';
import { relic } from '../define.ts';
import { ARTIFACT, DOOM, POISON, STRENGTH, type Temporary } from '../powers/common.ts';
import { RESETS_EACH_TURN, type Relics, useUp } from './patterns.ts';

/** It goes by the card, so it counts when Osty deals the blow too. */
const cardBonus =
  (fits: (card: Card) => boolean) =>
  (n: { damage: number }): RelicSpec => {
    const bonus: RelicSpec['damageBonus'] = (_, __, value, { card }) => (card && fits(card) ? value + n.damage : value);
    return { damageBonus: bonus, petDamageBonus: bonus };
  };

const strikeBonus = cardBonus((card) => card.tagged('strike'));

/**
 * Doubles all that one card does of some kind, after which the counter is `rest`. `extra` is two for each card that
 * is being played, plus one once something has been doubled.
 */
function forOneCard(rest: number): RelicSpec {
  return {
    cardPlaying(_, self) {
      if (self.amount === 0) self.set(0, self.extra + 2);
    },
    cardPlayed(_, self) {
      if (self.extra % 2 === 1) self.set(rest, 0);
      else if (self.extra > 0) self.set(0, self.extra - 2);
    },
  };
}

function doubled(self: Self, value: number): number {
  if (self.extra === 0 || value === 0) return value;
  self.set(0, self.extra | 1);
  return value * 2;
}

const doublesBlock = (rest: number): RelicSpec => ({
  ...forOneCard(rest),
  blockFactorLate: (_, self, value) => (value > 0 ? doubled(self, value) : value),
});

export const MODIFIER_RELICS: Relics = [
  relic('Fake Strike Dummy', { damage: 1 }, strikeBonus),
  relic(
    'Miniature Cannon',
    { damage: 3 },
    cardBonus((card) => card.upgrades > 0),
  ),
  relic(
    'Mystic Lighter',
    { damage: 9 },
    cardBonus((card) => card.enchantment !== undefined),
  ),
  relic('Strike Dummy', { damage: 3 }, strikeBonus),
  relic('The Boot', { most: 4, raised: 5 }, (n) => ({
    unblockedDealt: (_, __, value) => (value > 0 && value <= n.most ? n.raised : value),
  })),
  relic('Vitruvian Minion', {}, () => ({
    damageFactor: (_, __, value, { card }) => (card?.tagged('minion') ? value * 2 : value),
    blockFactor: (_, __, value, card) => (card.tagged('minion') ? value * 2 : value),
  })),

  relic('Beating Remnant', { hp: 20 }, (n) => ({
    ...RESETS_EACH_TURN,
    assumes: 'you have lost no HP this turn, for Beating Remnant',
    hpLoss: (_, self, value) => Math.min(value, Math.max(0, n.hp - self.amount)),
    lostHp: (_, self, { lost }) => self.add(lost),
  })),
  relic('Tungsten Rod', { hp: 1 }, (n) => ({ hpLoss: (_, __, value) => Math.max(0, value - n.hp) })),
  relic('Undying Sigil', { factor: 0.5 }, (n) => ({
    takenFactor: (_, __, value, { source }) => (source && source.hp <= source.amount(DOOM) ? value * n.factor : value),
  })),

  // Vulnerable and Weak look for these two.
  relic('Paper Krane'),
  relic('Paper Phrog'),

  relic("Pael's Legion", { turns: 2 }, (n) => ({
    ...doublesBlock(n.turns),
    assumes: "Pael's Legion is awake",
    turnStartEarly: (_, self) => self.add(-1),
  })),
  relic('Vambrace', {}, () => ({
    ...doublesBlock(SPENT),
    counter: (f) => (f.turn > 1 || (f.cardsPlayed > 0 && f.player.block > 0) ? SPENT : 0),
    assumes: 'Vambrace is used up after turn 1, or once you have played a card and have block',
  })),

  relic('Ruined Helmet', {}, () => ({
    counter: (f) => (f.player.amount(STRENGTH) > 0 ? SPENT : 0),
    assumes: 'Ruined Helmet is unused, unless you have Strength',
    powerApplied(f, self, { power: given, amount, target }) {
      const { stat = given, sign = 1 } = given as Partial<Temporary>;
      if (stat === STRENGTH && target === f.player && sign * amount > 0 && useUp(self))
        stack(f, target, STRENGTH, amount);
    },
  })),
  relic('Snecko Skull', { poison: 1 }, (n) => ({
    powerGiven: (_, __, amount, given) => (given.power === POISON ? amount + n.poison : amount),
  })),
  relic('Unsettling Lamp', {}, () => ({
    ...forOneCard(SPENT),
    counter: (f) => (f.turn > 1 ? SPENT : 0),
    assumes: 'Unsettling Lamp is unused on turn 1, and used up after it',
    powerGivenFactor: (f, self, amount, { power: given, target }) =>
      target !== f.player && isDebuff(given, amount) && !target.has(ARTIFACT) ? doubled(self, amount) : amount,
  })),

  relic('Chemical X', { bonus: 2 }, (n) => ({ xBonus: (_, __, bonus) => bonus + n.bonus })),
  relic('Gold-Plated Cables', {}, () => ({ orbTriggers: (_, __, times, place) => (place === 0 ? times + 1 : times) })),
];
