import { draw } from '../../../../combat/piles.ts';
import { attack } from '../../../../combat/play.ts';
import type { Patch } from './patch.ts';

export const REGENT_0_107: Patch = {
  cards: {
    ALIGNMENT: { stars: 3 },
    COLLISION_COURSE: { n: { damage: [11, 15] } },
    CRUSH_UNDER: { n: { damage: [7, 8] } },
    DEVASTATE: { n: { damage: [30, 40] } },
    GUIDING_STAR: {
      stars: 2,
      play(f, p, n) {
        attack(f, p);
        draw(f, n.cards!);
      },
    },
    MINION_SACRIFICE: { n: { block: [8, 11] } },
    PILLAR_OF_CREATION: { n: { amount: [3, 4] } },
    REFINE_BLADE: { n: { forge: [9, 13] } },
    RESONANCE: { stars: 3 },
    SPOILS_OF_BATTLE: { n: { forge: [5, 8] } },
    TERRAFORMING: { n: { vigor: [6, 8] } },
  },
  absent: ['CONSTELLATION', 'PLOT', 'TUTOR'],
};
