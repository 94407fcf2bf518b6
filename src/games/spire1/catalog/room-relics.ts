import type { RoomRelics } from '../../api/room-relics.ts';

export const ROOM_RELICS: RoomRelics = {
  'Burning Blood': { fightHeal: 6 },
  'Black Blood': { fightHeal: 12 },
  'Blood Vial': { fightHeal: 2 },
  Pantograph: { bossHeal: 25 },
  'Regal Pillow': { restHeal: 15 },
  'Eternal Feather': { fireHeal: 3 },
  MealTicket: { shopHeal: 15 },
  SsserpentHead: { unknownGold: 50 },
  MawBank: { floorGold: 12 },
  'Black Star': { eliteRelics: 1 },
  'Membership Card': { prices: 0.5 },
  'The Courier': { prices: 0.8 },
  'Golden Idol': { fightGold: 1.25 },
  // A quarter less HP to get through is taken as a quarter less damage.
  PreservedInsect: { eliteDamage: 0.75 },
  'Coffee Dripper': { noRest: true },
  'Fusion Hammer': { noUpgrade: true },
  'Mark of the Bloom': { noHealing: true },
  Ectoplasm: { noGold: true },
  'Juzu Bracelet': { noUnknownFights: true },
  'Tiny Chest': { chestEvery: 4 },
  NeowsBlessing: { freeFights: 3 },
};
