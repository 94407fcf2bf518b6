import type { Patch } from './patch.ts';

export const NECROBINDER_ATTACKS_0_107: Patch = {
  cards: {
    REAVE: { n: { damage: [9, 11] } },
    SOUL_STORM: { n: { perSoul: [2, 3] } },
    THE_SCYTHE: { n: { growth: [4, 5] } },
    TIMES_UP: { exhaust: true },
  },
};
