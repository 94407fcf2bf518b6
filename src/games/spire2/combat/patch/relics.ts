import { DIAMOND_DIADEM } from '../relics/diadem.ts';
import type { Patch } from './patch.ts';

export const RELICS_0_107: Patch = {
  relics: {
    DIAMOND_DIADEM: { block: 0, cardLimit: 2 },
    DIVINE_DESTINY: { stars: 6 },
    FUR_COAT: { fights: 7 },
    HISTORY_COURSE: { skillsToo: 1 },
    REGALITE: { block: 2, everyCard: 1 },
    SEAL_OF_GOLD: { gold: 5 },
    TOASTY_MITTENS: { fromDrawPile: 1 },
  },
  absent: ['DOWSING_ROD', 'NEOWS_SACRIFICE'],
  own: { powers: [DIAMOND_DIADEM] },
};
