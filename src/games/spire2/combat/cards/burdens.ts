// Statuses, curses and quest cards.

import { addTally, gain, stack, tallied, tally } from '../../../../combat/apply.ts';
import type { Card, CardDef } from '../../../../combat/card.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, loseHp } from '../../../../combat/harm.ts';
import { draw } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import { prize } from '../../../../combat/prize.ts';
import { cards } from '../define.ts';
import { FRAIL, WEAK } from '../powers/common.ts';
import { SANDPIT, WITHER_STEP } from '../powers/monster-threats.ts';

const { status } = cards('STATUS');
const { curse } = cards('CURSE');
const quest = cards('QUEST').status;
const token = cards('TOKEN').status;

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
  status('Beckon', 'status', 1, { n: { hp: 6 }, heldAtTurnEnd: drains }),
  status('Burn', 'status', 'unplayable', { n: { damage: 2 }, heldAtTurnEnd: burns }),
  status('Dazed', 'status', 'unplayable', { ethereal: true }),
  status('Debris', 'status', 1, { exhaust: true }),
  status('Frantic Escape', 'status', 1, {
    notGenerated: true,
    play(f, p) {
      const hunter = f.living.find((enemy) => enemy.has(SANDPIT));
      if (hunter) stack(f, hunter, SANDPIT, 1);
      p.card = p.card.costing(1);
    },
  }),
  status('Infection', 'status', 'unplayable', { n: { damage: 3 }, heldAtTurnEnd: burns }),
  status('Slimed', 'status', 1, { exhaust: true, n: { cards: 1 }, play: (f, _, n) => draw(f, n.cards) }),
  status('Soot', 'status', 'unplayable', { notGenerated: true }),
  status('Toxic', 'status', 1, {
    exhaust: true,
    n: { harm: 5 },
    heldAtTurnEnd: (f, card, n) => damage(f, f.player, n.harm, f.player, card),
  }),
  status('Void', 'status', 'unplayable', {
    ethereal: true,
    n: { energy: 1 },
    drawn: (f, _, n) => gainEnergy(f, -n.energy),
  }),
  status('Wither', 'status', 'unplayable', {
    n: { damage: 3 },
    // No card upgrades it, but the game shows each of Aeonglass's rises as a level.
    numbersAt: (rises) => ({ damage: 3 + WITHER_STEP * rises }),
    heldAtTurnEnd: burns,
  }),
  status('Wound', 'status', 'unplayable'),

  curse("Ascender's Bane", 'curse', 'unplayable', { ethereal: true, notGenerated: true }),
  curse('Bad Luck', 'curse', 'unplayable', { n: { hp: 13 }, heldAtTurnEnd: drains }),
  curse('Clumsy', 'curse', 'unplayable', { ethereal: true }),
  curse('Curse of the Bell', 'curse', 'unplayable'),
  curse('Debt', 'curse', 'unplayable', {
    n: { gold: 10 },
    heldAtTurnEnd: (f, _, n) => prize(f, { kind: 'gold', amount: -n.gold }, -n.gold / 10),
  }),
  curse('Decay', 'curse', 'unplayable', { n: { damage: 2 }, heldAtTurnEnd: burns }),
  curse('Doubt', 'curse', 'unplayable', { n: { weak: 1 }, heldAtTurnEnd: (f, _, n) => gain(f, WEAK, n.weak) }),
  curse('Enthralled', 'curse', 2, {
    watch: {
      // A card that plays itself has left the hand, and is let through.
      forbids: (f, _, forbidden, card) =>
        forbidden || (card.id !== 'ENTHRALLED' && holds(f, 'ENTHRALLED') && f.hand.includes(card)),
    },
  }),
  curse('Folly', 'curse', 'unplayable', { innate: true, ethereal: true }),
  curse('Greed', 'curse', 'unplayable'),
  curse('Guilty', 'curse', 'unplayable', { n: { fights: 5 } }),
  curse('Injury', 'curse', 'unplayable'),
  curse('Normality', 'curse', 'unplayable', {
    n: { limit: NORMALITY_LIMIT },
    watch: { forbids: (f, _, forbidden) => forbidden || (f.cardsPlayed >= NORMALITY_LIMIT && holds(f, 'NORMALITY')) },
  }),
  curse('Poor Sleep', 'curse', 'unplayable', { retain: true }),
  curse('Regret', 'curse', 'unplayable', {
    watch: {
      turnEnding(f) {
        if (holds(f, 'REGRET')) addTally(f, HAND_AT_TURN_END, f.hand.length);
      },
    },
    heldAtTurnEnd: (f, card) => drains(f, card, { hp: tallied(f, HAND_AT_TURN_END) }),
  }),
  curse('Shame', 'curse', 'unplayable', { n: { frail: 1 }, heldAtTurnEnd: (f, _, n) => gain(f, FRAIL, n.frail) }),
  curse('Spore Mind', 'curse', 1, { exhaust: true }),
  curse('Writhe', 'curse', 'unplayable', { innate: true }),

  quest('Byrdonis Egg', 'special', 'unplayable'),
  quest('Dowsing', 'special', 'unplayable', { n: { rooms: 5 } }),
  quest('Lantern Key', 'special', 'unplayable'),
  quest('Spoils Map', 'special', 'unplayable', { n: { gold: 600 } }),

  // The Knowledge Demon's offers. The one picked becomes the power of the same name, and never enters a pile.
  token('Disintegration', 'status', 'unplayable', { notGenerated: true, n: { amount: 6 } }),
  token('Mind Rot', 'status', 'unplayable', { notGenerated: true, n: { amount: 1 } }),
  token('Sloth', 'status', 'unplayable', { notGenerated: true, n: { amount: 3 } }),
  token('Waste Away', 'status', 'unplayable', { notGenerated: true, n: { amount: 1 } }),
];
