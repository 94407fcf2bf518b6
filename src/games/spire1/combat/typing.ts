import { talliesIn } from '../../../combat/power.ts';
import { Catalog } from '../../../input/names.ts';
import type { TypingFacts } from '../../typing.ts';
import * as damage from './damage.ts';
import * as orbs from './orbs.ts';
import * as stances from './stances.ts';

const tallies = [damage, orbs, stances].flatMap(talliesIn);

export const spire1Typing: TypingFacts = {
  tallies: new Catalog('count', tallies, {
    'lightning channeled': 'Lightning channelled',
    'frost channeled': 'Frost channelled',
  }),
  enemyForms: { Regeneration: 'Regenerate' },
  pilesRead: {
    'Perfected Strike': ['draw', 'discard'],
    'Mind Blast': ['draw'],
    'Grand Finale': ['draw'],
    Aggregate: ['draw'],
    Stack: ['discard'],
  },
  orbSlots: { DEFECT: 3, 'Runic Capacitor': 3, PrismaticShard: 1 },
};
