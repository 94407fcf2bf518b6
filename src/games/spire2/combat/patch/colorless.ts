import type { Patch } from './patch.ts';

export const COLORLESS_0_107: Patch = {
  absent: ['THE_BALL'],
  cards: {
    BEACON_OF_HOPE: { cost: 1 },
    REND: { cost: 2, n: { damage: [15, 18] } },
  },
};
