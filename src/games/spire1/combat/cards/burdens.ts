import { gain } from '../../../../combat/apply.ts';
import { type Card, type CardDef, cardsOf } from '../../../../combat/card.ts';
import { later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, loseHp } from '../../../../combat/harm.ts';
import { create } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import { FRAIL, WEAK } from '../powers/common.ts';

const { status } = cardsOf('STATUS');
const { curse } = cardsOf('CURSE');

const NORMALITY_LIMIT = 3;

function hurtHolder(f: Fight, card: Card): void {
  damage(f, f.player, card.damage, f.player, card);
}

export const STATUSES_AND_CURSES: readonly CardDef[] = [
  status('Burn', 'status', 'unplayable', { n: { damage: [2, 4] }, heldAtTurnEnd: hurtHolder }),
  status('Dazed', 'status', 'unplayable', { ethereal: true }),
  status('Slimed', 'status', 1, { exhaust: true }),
  status('Void', 'status', 'unplayable', { ethereal: true, drawn: (f) => later(f, () => gainEnergy(f, -1)) }),
  status('Wound', 'status', 'unplayable'),

  curse("Ascender's Bane", 'curse', 'unplayable', { id: 'AscendersBane', ethereal: true, notGenerated: true }),
  curse('Clumsy', 'curse', 'unplayable', { ethereal: true }),
  curse('Curse of the Bell', 'curse', 'unplayable', { id: 'CurseOfTheBell', notGenerated: true }),
  curse('Decay', 'curse', 'unplayable', { n: { damage: 2 }, heldAtTurnEnd: hurtHolder }),
  curse('Doubt', 'curse', 'unplayable', { heldAtTurnEnd: (f) => gain(f, WEAK) }),
  curse('Injury', 'curse', 'unplayable'),
  curse('Necronomicurse', 'curse', 'unplayable', {
    notGenerated: true,
    exhausted: (f, card) => later(f, () => create(f, card.id, 'hand')),
  }),
  curse('Normality', 'curse', 'unplayable', {
    watch: {
      forbids: (f, _, forbidden) =>
        forbidden || (f.cardsPlayed >= NORMALITY_LIMIT && f.hand.some(({ id }) => id === 'Normality')),
    },
  }),
  curse('Pain', 'curse', 'unplayable', {
    watch: {
      // It jumps the queue, so the HP goes before the played card does anything.
      cardPlaying(f) {
        for (const card of f.hand) if (card.id === 'Pain') loseHp(f, f.player, 1, f.player, card);
      },
    },
  }),
  curse('Parasite', 'curse', 'unplayable'),
  curse('Pride', 'curse', 1, {
    exhaust: true,
    innate: true,
    notGenerated: true,
    heldAtTurnEnd: (f, card) => create(f, card, 'top'),
  }),
  curse('Regret', 'curse', 'unplayable', {
    heldAtTurnEnd: (f, card) => loseHp(f, f.player, f.hand.length, f.player, card),
  }),
  curse('Shame', 'curse', 'unplayable', { heldAtTurnEnd: (f) => gain(f, FRAIL) }),
  curse('Writhe', 'curse', 'unplayable', { innate: true }),
];
