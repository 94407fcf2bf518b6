import type { Patch } from './patch.ts';

export const EVENTS_0_107: Patch = {
  absent: ['ABUNDANCE'],
  cards: {
    BRIGHTEST_FLAME: { n: { maxHp: 1 } },
    MAUL: { n: { growth: [1, 2] } },
    RELAX: { n: { block: [15, 17] } },
    WHISTLE: { cost: 3 },
  },
};
