// Statuses, curses and quest cards.

import { addTally, gain, stack, tallied, tally } from '../../../../combat/apply.ts';
import type { Card, CardDef } from '../../../../combat/card.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, loseHp } from '../../../../combat/harm.ts';
import { draw } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import { GOLD_WORTH } from '../../../../combat/prices.ts';
import { prize } from '../../../../combat/prize.ts';
import { card } from '../define.ts';
import { FRAIL, WEAK } from '../powers/common.ts';
import { SANDPIT, WITHER_STEP } from '../powers/monster-threats.ts';

const NORMALITY_LIMIT = 3;

/** Regret counts the hand before its Ethereal cards go. */
const HAND_AT_TURN_END = tally('Hand at the end of the turn', 'turn');

const holds = (f: Fight, id: string): boolean => f.hand.some((card) => card.id === id);

function burns(f: Fight, card: Card): void {
  damage(f, f.player, card.damage, f.player, card);
}

function drains(f: Fight, card: Card, n: { readonly hp: number }): void {
  loseHp(f, f.player, n.hp, f.player, card);
}

export const BURDENS: readonly CardDef[] = [
  card.status('Beckon', 1, { n: { hp: 6 }, heldAtTurnEnd: drains }),
  card.status('Burn', 'unplayable', { n: { damage: 2 }, heldAtTurnEnd: burns }),
  card.status('Dazed', 'unplayable', { ethereal: true }),
  card.status('Debris', 1, { exhaust: true }),
  card.status('Frantic Escape', 1, {
    notGenerated: true,
    play(f, p) {
      const hunter = f.living.find((enemy) => enemy.has(SANDPIT));
      if (hunter) stack(f, hunter, SANDPIT, 1);
      p.card = p.card.costing(1);
    },
  }),
  card.status('Infection', 'unplayable', { n: { damage: 3 }, heldAtTurnEnd: burns }),
  card.status('Slimed', 1, { exhaust: true, n: { cards: 1 }, play: (f, _, n) => draw(f, n.cards) }),
  card.status('Soot', 'unplayable', { notGenerated: true }),
  card.status('Toxic', 1, {
    exhaust: true,
    n: { harm: 5 },
    heldAtTurnEnd: (f, card, n) => damage(f, f.player, n.harm, f.player, card),
  }),
  card.status('Void', 'unplayable', {
    ethereal: true,
    n: { energy: 1 },
    drawn: (f, _, n) => gainEnergy(f, -n.energy),
  }),
  card.status('Wither', 'unplayable', {
    n: { damage: 3 },
    // No card upgrades it, but the game shows each of Aeonglass's rises as a level.
    numbersAt: (rises) => ({ damage: 3 + WITHER_STEP * rises }),
    heldAtTurnEnd: burns,
  }),
  card.status('Wound', 'unplayable'),

  card.curse("Ascender's Bane", 'unplayable', { ethereal: true, notGenerated: true }),
  card.curse('Bad Luck', 'unplayable', { n: { hp: 13 }, heldAtTurnEnd: drains }),
  card.curse('Clumsy', 'unplayable', { ethereal: true }),
  card.curse('Curse of the Bell', 'unplayable'),
  card.curse('Debt', 'unplayable', {
    n: { gold: 10 },
    heldAtTurnEnd: (f, _, n) => prize(f, { kind: 'gold', amount: -n.gold }, -n.gold * GOLD_WORTH),
  }),
  card.curse('Decay', 'unplayable', { n: { damage: 2 }, heldAtTurnEnd: burns }),
  card.curse('Doubt', 'unplayable', { n: { weak: 1 }, heldAtTurnEnd: (f, _, n) => gain(f, WEAK, n.weak) }),
  card.curse('Enthralled', 2, {
    watch: {
      // A card that plays itself has left the hand, and is let through.
      forbids: (f, _, forbidden, card) =>
        forbidden || (card.id !== 'ENTHRALLED' && holds(f, 'ENTHRALLED') && f.hand.includes(card)),
    },
  }),
  card.curse('Folly', 'unplayable', { innate: true, ethereal: true }),
  card.curse('Greed', 'unplayable'),
  card.curse('Guilty', 'unplayable', { n: { fights: 5 } }),
  card.curse('Injury', 'unplayable'),
  card.curse('Normality', 'unplayable', {
    n: { limit: NORMALITY_LIMIT },
    watch: { forbids: (f, _, forbidden) => forbidden || (f.cardsPlayed >= NORMALITY_LIMIT && holds(f, 'NORMALITY')) },
  }),
  card.curse('Poor Sleep', 'unplayable', { retain: true }),
  card.curse('Regret', 'unplayable', {
    watch: {
      turnEnding(f) {
        if (holds(f, 'REGRET')) addTally(f, HAND_AT_TURN_END, f.hand.length);
      },
    },
    heldAtTurnEnd: (f, card) => drains(f, card, { hp: tallied(f, HAND_AT_TURN_END) }),
  }),
  card.curse('Shame', 'unplayable', { n: { frail: 1 }, heldAtTurnEnd: (f, _, n) => gain(f, FRAIL, n.frail) }),
  card.curse('Spore Mind', 1, { exhaust: true }),
  card.curse('Writhe', 'unplayable', { innate: true }),

  card.status('Byrdonis Egg', 'unplayable'),
  card.status('Dowsing', 'unplayable', { n: { rooms: 5 } }),
  card.status('Lantern Key', 'unplayable'),
  card.status('Spoils Map', 'unplayable', { n: { gold: 600 } }),

  // The Knowledge Demon's offers. The one picked becomes the power of the same name, and never enters a pile.
  card.status('Disintegration', 'unplayable', { notGenerated: true, n: { amount: 6 } }),
  card.status('Mind Rot', 'unplayable', { notGenerated: true, n: { amount: 1 } }),
  card.status('Sloth', 'unplayable', { notGenerated: true, n: { amount: 3 } }),
  card.status('Waste Away', 'unplayable', { notGenerated: true, n: { amount: 1 } }),
];
