import type { ChoiceRules } from '../../api/choice-rules.ts';
import { relics } from '../catalog/relic-names.ts';
import { OUT_OF_FIGHT_RELICS } from './relics/out-of-fight.ts';

export const spire1Choices: ChoiceRules = {
  rest: { id: 'REST', name: 'Rest' },
  smith: { id: 'SMITH', name: 'Upgrade' },
  fireActions: [
    { id: 'LIFT', name: 'Lift', needs: 'Girya', counts: { most: 3, like: 'Vajra' } },
    { id: 'PURGE', name: 'Toke', needs: 'Peace Pipe', removals: 1 },
    { id: 'DIG', name: 'Dig', needs: 'Shovel', randomRelics: 1 },
  ],
  relics: {
    'Singing Bowl': { skipMaxHp: 2 },
    'Dream Catcher': { restCard: true },
    'Potion Belt': { potionSlots: 2 },
    Sozu: { noPotions: true },
    Omamori: { curseWards: 2 },
    PrismaticShard: { mixesCards: true },
  },
  rarities: relics,
  betweenActs: 'boss',
  unremovable: ['AscendersBane', 'CurseOfTheBell', 'Necronomicurse'],
  outOfFight: OUT_OF_FIGHT_RELICS.filter(({ handlers }) => !handlers.some(Boolean)).map(({ id }) => id),
};
