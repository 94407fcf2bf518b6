import type { TypicalRun } from '../../api/typical-run.ts';
import { AREAS } from '../catalog/areas.ts';

/** By act, the mean floor of each kind of fight. */
const FLOORS = { monster: [7, 23, 39], elite: [11, 28, 43], boss: [17, 33, 48] };

/** Least-squares lines through the decks of 24,064 recorded fights, and the shares of their added cards. */
export const TYPICAL_RUN: TypicalRun = {
  floorsAnAct: 17,
  floorOf: ({ act, room }) => FLOORS[room][act - 1]!,
  easyFights: new Set(AREAS.flatMap(({ weak }) => weak.map(({ id }) => id))),
  cardsAdded: (floor) => 0.7 + floor * 0.51,
  cardsRemoved: (floor) => floor / 13,
  relicsAdded: (floor) => floor * 0.31,
  upgraded: (floor) => floor / 122,
  sources: [
    { rarities: ['common'], upTo: 0.41 },
    { rarities: ['uncommon'], upTo: 0.78 },
    { rarities: ['rare'], upTo: 0.94 },
    { owner: 'COLORLESS', rarities: ['uncommon', 'rare', 'special'], upTo: 1 },
  ],
  curses: { owner: 'CURSE', rarities: ['curse'] },
  unofferedTag: 'coop',
  chances: { copy: 0.15, curse: 0.21, energyRelic: 0.65 },
};
