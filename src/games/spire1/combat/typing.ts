import { talliesIn } from '../../../combat/power.ts';
import { Catalog } from '../../../input/names.ts';
import type { TypingFacts } from '../../api/typing.ts';
import { relics, STARTER_UPGRADES } from '../catalog/relic-names.ts';
import { HIDDEN_COUNTS } from './counts.ts';
import * as damage from './damage.ts';
import { LINE_UPS } from './line-ups.ts';
import * as orbs from './orbs.ts';
import * as stances from './stances.ts';

const tallies = [damage, orbs, stances].flatMap(talliesIn);
const FIRST_BOSS_FLOOR = 16;

export const spire1Typing: TypingFacts = {
  tallies: new Catalog('count', tallies, {
    'lightning channeled': 'Lightning channelled',
    'frost channeled': 'Frost channelled',
  }),
  hiddenCounts: HIDDEN_COUNTS,
  stocks: [],
  starterUpgrades: STARTER_UPGRADES,
  isBossSwap: (relic, floor) => floor <= FIRST_BOSS_FLOOR && relics.get(relic)?.rarity === 'boss',
  enemyForms: { Regeneration: 'Regenerate' },
  lineUps: LINE_UPS,
  // A slime that splits leaves two with the HP that it had left: half of its own at most.
  otherHp: { AcidSlime_L: [1, 75], SpikeSlime_L: [1, 75], AcidSlime_M: [1, 37], SpikeSlime_M: [1, 37] },
  eliteHpFactor: 1.25,
  rolledDamage: { FuzzyLouseNormal: [5, 8], FuzzyLouseDefensive: [5, 8], Darkling: [7, 13] },
  pilesRead: {
    'Perfected Strike': ['draw', 'discard'],
    'Mind Blast': ['draw'],
    'Grand Finale': ['draw'],
    Aggregate: ['draw'],
    Stack: ['discard'],
  },
  orbSlots: { DEFECT: 3, 'Runic Capacitor': 3, PrismaticShard: 1 },
};
