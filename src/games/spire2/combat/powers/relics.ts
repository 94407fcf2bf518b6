import { rollBetween } from '../../../../combat/decider.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import { replaceCard } from '../../../../combat/piles.ts';
import type { Power } from '../../../../combat/power.ts';
import { power } from '../define.ts';
import { DEXTERITY, STRENGTH, type Temporary, temporary } from './common.ts';

export const CONFUSED: Power = power({
  name: 'Confused',
  debuff: true,
  single: true,
  cardDrawn(f, _, card) {
    if (card.cost >= 0) replaceCard(f, card, card.with({ cost: rollBetween(f, 0, 3), turnCost: undefined }), ['hand']);
  },
});

export const HELICAL_DART: Temporary = temporary('Helical Dart', DEXTERITY, 1);

export const REPTILE_TRINKET: Temporary = temporary('Reptile Trinket', STRENGTH, 1);

export const SELF_FORMING_CLAY: Power = power({
  name: 'Self-Forming Clay',
  expires: 'turnStart',
  turnStartEarly: (f, self) => gainBlock(f, self.owner, self.amount),
});
