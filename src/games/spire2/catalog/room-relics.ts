import type { RoomRelics } from '../../api/room-relics.ts';

export const ROOM_RELICS: RoomRelics = {
  BURNING_BLOOD: { fightHeal: 6 },
  BLACK_BLOOD: { fightHeal: 12 },
  BLOOD_VIAL: { fightHeal: 2 },
  PANTOGRAPH: { bossHeal: 25 },
  REGAL_PILLOW: { restHeal: 15 },
  ETERNAL_FEATHER: { fireHeal: 3 },
  MINIATURE_TENT: { restAndUpgrade: true },
  MEAL_TICKET: { shopHeal: 15 },
  PLANISPHERE: { unknownHeal: 5 },
  MAW_BANK: { floorGold: 12 },
  BLACK_STAR: { eliteRelics: 1 },
  MEMBERSHIP_CARD: { prices: 0.5 },
  THE_COURIER: { prices: 0.8 },
  ECTOPLASM: { noGold: true },
  JUZU_BRACELET: { noUnknownFights: true },
};
