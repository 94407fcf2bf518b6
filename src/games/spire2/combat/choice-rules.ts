import type { ChoiceRules } from '../../api/choice-rules.ts';
import { relics } from '../catalog/relic-names.ts';
import { OUT_OF_FIGHT_RELICS } from './relics/out-of-fight.ts';

export const spire2Choices: ChoiceRules = {
  rest: { id: 'HEAL', name: 'Rest' },
  smith: { id: 'SMITH', name: 'Upgrade' },
  fireActions: [
    { id: 'LIFT', name: 'Lift', needs: 'GIRYA', counts: { most: 3, like: 'VAJRA' } },
    { id: 'DIG', name: 'Dig', needs: 'SHOVEL', randomRelics: 1 },
    { id: 'COOK', name: 'Cook', needs: 'MEAT_CLEAVER', removals: 2, maxHp: 9 },
    { id: 'HATCH', name: 'Hatch', needs: 'BYRDONIS_EGG', hatches: { card: 'BYRD_SWOOP', relic: 'BYRDPIP' } },
    { id: 'CLONE', name: 'Clone', needs: 'PAELS_GROWTH', copies: 'CLONE' },
    { id: 'KINDLE', name: 'Kindle', needs: 'PUMPKIN_CANDLE', isUnknown: true },
  ],
  relics: {
    DREAM_CATCHER: { restCard: true },
    STONE_HUMIDIFIER: { restMaxHp: 5 },
    TINY_MAILBOX: { restPotions: 2 },
    POTION_BELT: { potionSlots: 2 },
    PHIAL_HOLSTER: { potionSlots: 1 },
    ALCHEMICAL_COFFER: { potionSlots: 4 },
    SOZU: { noPotions: true },
    PRISMATIC_GEM: { mixesCards: true },
    KALEIDOSCOPE: { mixesCards: true },
    SEA_GLASS: { mixesCards: true },
  },
  rarities: relics,
  betweenActs: 'ancient',
  unremovable: [
    'ASCENDERS_BANE',
    'BAD_LUCK',
    'CURSE_OF_THE_BELL',
    'ENTHRALLED',
    'FOLLY',
    'FORBIDDEN_GRIMOIRE',
    'GREED',
  ],
  outOfFight: OUT_OF_FIGHT_RELICS.filter(({ handlers }) => !handlers.some(Boolean)).map(({ id }) => id),
};
