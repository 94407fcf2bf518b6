import type { TypicalRun } from '../../api/typical-run.ts';
import { ENCOUNTERS } from '../catalog/encounters.ts';

const FLOORS_AN_ACT = 17;
const LAST_ACT = 4;

/** Sizes follow the means of recorded runs. */
export const TYPICAL_RUN: TypicalRun = {
  floorsAnAct: FLOORS_AN_ACT,
  // The middle of the act, or its end for a boss. The last act has only four floors.
  floorOf: ({ act, room }) => FLOORS_AN_ACT * (act - 1) + (act === LAST_ACT ? 3 : room === 'boss' ? 16 : 8),
  easyFights: new Set(ENCOUNTERS.flatMap(({ weak }) => weak.map(([id]) => id))),
  cardsAdded: (floor) => 0.6 + floor * 0.43,
  cardsRemoved: (floor) => floor / 13,
  relicsAdded: (floor) => floor * 0.33,
  upgraded: (floor) => floor / 75,
  sources: [
    { rarities: ['common'], upTo: 0.41 },
    { rarities: ['uncommon'], upTo: 0.79 },
    { rarities: ['rare'], upTo: 0.95 },
    { owner: 'COLORLESS', rarities: ['uncommon', 'rare', 'special'], upTo: 1 },
  ],
  curses: { owner: 'CURSE', rarities: ['curse'] },
  chances: { copy: 0.15, curse: 0.4, energyRelic: 0.65 },
};
