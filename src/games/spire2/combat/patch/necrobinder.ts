import { gain } from '../../../../combat/apply.ts';
import { exhaust } from '../../../../combat/piles.ts';
import { INTANGIBLE } from '../powers/common.ts';
import type { Patch } from './patch.ts';

export const NECROBINDER_0_107: Patch = {
  cards: {
    EIDOLON: {
      exhaust: false,
      notGenerated: false,
      n: { cards: 9, intangible: 1 },
      play(f, _, n) {
        const { hand } = f;
        exhaust(f, hand);
        if (hand.length >= n.cards!) gain(f, INTANGIBLE, n.intangible);
      },
    },
    HAUNT: { n: { amount: [6, 8] } },
    LEGION_OF_BONE: { exhaust: true },
    SACRIFICE: { n: { factor: 2 } },
    SHROUD: { n: { amount: [2, 3] } },
    TRANSFIGURE: { notGenerated: false },
  },
  absent: ['CACOPHONY', 'CACOPHONY_POWER', 'SOULBOUND', 'SOULBOUND_POWER', 'UNDERWORLD', 'UNDERWORLD_POWER'],
};
