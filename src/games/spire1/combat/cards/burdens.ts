import { gain } from '../../../../combat/apply.ts';
import type { Card, CardDef } from '../../../../combat/card.ts';
import { later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, loseHp } from '../../../../combat/harm.ts';
import { create } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import { card } from '../define.ts';
import { FRAIL, WEAK } from '../powers/common.ts';

const NORMALITY_LIMIT = 3;

function hurtHolder(f: Fight, card: Card): void {
  damage(f, f.player, card.damage, f.player, card);
}

export const STATUSES_AND_CURSES: readonly CardDef[] = [
  card.status('Burn', 'unplayable', { n: { damage: [2, 4] }, heldAtTurnEnd: hurtHolder }),
  card.status('Dazed', 'unplayable', { ethereal: true }),
  card.status('Slimed', 1, { exhaust: true }),
  card.status('Void', 'unplayable', { ethereal: true, drawn: (f) => later(f, () => gainEnergy(f, -1)) }),
  card.status('Wound', 'unplayable'),

  card.curse("Ascender's Bane", 'unplayable', { ethereal: true, notGenerated: true }),
  card.curse('Clumsy', 'unplayable', { ethereal: true }),
  card.curse('Curse of the Bell', 'unplayable', { notGenerated: true }),
  card.curse('Decay', 'unplayable', { n: { damage: 2 }, heldAtTurnEnd: hurtHolder }),
  card.curse('Doubt', 'unplayable', { heldAtTurnEnd: (f) => gain(f, WEAK) }),
  card.curse('Injury', 'unplayable'),
  card.curse('Necronomicurse', 'unplayable', {
    notGenerated: true,
    exhausted: (f, card) => later(f, () => create(f, card.id, 'hand')),
  }),
  card.curse('Normality', 'unplayable', {
    watch: {
      forbids: (f, _, forbidden) =>
        forbidden || (f.cardsPlayed >= NORMALITY_LIMIT && f.hand.some(({ id }) => id === 'Normality')),
    },
  }),
  card.curse('Pain', 'unplayable', {
    watch: {
      // It jumps the queue, so the HP goes before the played card does anything.
      cardPlaying(f) {
        for (const card of f.hand) if (card.id === 'Pain') loseHp(f, f.player, 1, f.player, card);
      },
    },
  }),
  card.curse('Parasite', 'unplayable'),
  card.curse('Pride', 1, {
    exhaust: true,
    innate: true,
    notGenerated: true,
    heldAtTurnEnd: (f, card) => create(f, card, 'top'),
  }),
  card.curse('Regret', 'unplayable', {
    heldAtTurnEnd: (f, card) => loseHp(f, f.player, f.hand.length, f.player, card),
  }),
  card.curse('Shame', 'unplayable', { heldAtTurnEnd: (f) => gain(f, FRAIL) }),
  card.curse('Writhe', 'unplayable', { innate: true }),
];
