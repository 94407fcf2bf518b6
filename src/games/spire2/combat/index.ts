import type { Content } from '../../../combat/content.ts';
import type { Power } from '../../../combat/power.ts';
import { Catalog } from '../../../input/names.ts';
import type { CombatGame } from '../../api/combat.ts';
import type { Lacking, TypingFacts } from '../../api/typing.ts';
import { cards as everyCard } from '../catalog/card-names.ts';
import { isFoolsCard } from '../fool.ts';
import { RELEASES, releaseOf } from '../versions.ts';
import { OLD_STABLE, STABLE } from './content.ts';
import { HIDDEN_COUNTS } from './counts.ts';
import { readDump } from './dump/index.ts';
import { ENCOUNTERS } from './encounters.ts';
import { LINE_UPS } from './line-ups.ts';
import { OSTY } from './osty.ts';
import { TALLIES } from './powers/index.ts';
import { STARS } from './stars.ts';

function contentFor(version: string | undefined = STABLE.version): ReturnType<CombatGame['contentFor']> {
  const distance = (content: Content): number =>
    Math.abs(RELEASES.indexOf(releaseOf(content.version)) - RELEASES.indexOf(releaseOf(version)));
  const content = distance(OLD_STABLE) < distance(STABLE) ? OLD_STABLE : STABLE;
  const warning = `I have no numbers for ${version}, so I used those of ${content.version}. Some cards and monsters may differ.`;
  return { content, warning: distance(content) > 0 ? warning : undefined };
}

/** Besides his own attacks. */
const READS_OSTY = ['SACRIFICE'];

const RENAMED: Readonly<Record<string, string>> = { SCARE: 'SIDESTEP' };

function lacking(content: Content): Lacking[] {
  return everyCard.entries
    .filter(({ id, name }) => !content.cards.get(id) && content.cards.exact(name).length === 0)
    .map(({ id, name }) => {
      const successor = content.cards.get(RENAMED[id] ?? '');
      if (successor)
        return {
          id,
          name,
          reason: `${name} became ${successor.name}, so it is not in ${content.version}. If you still have it, give version:${OLD_STABLE.version}.`,
        };
      if (isFoolsCard(id))
        return { id, name, reason: `${name} is one of the Fool's cards, and I have no numbers for those yet.` };
      return {
        id,
        name,
        reason: `${name} is not in ${content.version}, ${STABLE.cards.get(id) ? `only in ${STABLE.version}` : 'and I have no numbers for it'}.`,
      };
    });
}

const OTHER_HP: TypingFacts['otherHp'] = {
  TEST_SUBJECT: [100, 313],
  TOUGH_EGG: [14, 23],
  AXEBOT: [70, 106],
  // It is shown with endless HP once it is beaten.
  WATERFALL_GIANT: [240, Number.POSITIVE_INFINITY],
};

export const spire2Combat: CombatGame & TypingFacts = {
  contentFor,
  readDump: (json, version) => readDump(contentFor(version).content, json),
  lacking,
  tallies: new Catalog<Power>('count', TALLIES),
  hiddenCounts: HIDDEN_COUNTS,
  stocks: [
    {
      power: OSTY,
      matters: (f) =>
        f.hand.some((card) => card.tagged('osty') || READS_OSTY.includes(card.id)) ||
        f.living.some(({ attacks }) => attacks),
    },
    { power: STARS, matters: (f) => f.hand.some(({ face }) => face.stars !== undefined) },
  ],
  starterUpgrades: {
    IRONCLAD: 'BLACK_BLOOD',
    SILENT: 'RING_OF_THE_DRAKE',
    REGENT: 'DIVINE_DESTINY',
    NECROBINDER: 'PHYLACTERY_UNBOUND',
    DEFECT: 'INFUSED_CORE',
  },
  enemyForms: {},
  encounters: ENCOUNTERS,
  lineUps: LINE_UPS,
  otherHp: OTHER_HP,
  eliteHpFactor: 1,
  rolledDamage: {},
  pets: ['OSTY'],
  pilesRead: {
    PERFECTED_STRIKE: ['draw', 'discard'],
    CRESCENT_SPEAR: ['draw', 'discard'],
    SQUEEZE: ['draw', 'discard'],
    FLAK_CANNON: ['draw', 'discard'],
    MIND_BLAST: ['draw'],
    GRAND_FINALE: ['draw'],
    STACK: ['discard'],
    ASHEN_STRIKE: ['exhaust'],
    PACTS_END: ['exhaust'],
    SOUL_STORM: ['exhaust'],
    KNIFE_TRAP: ['exhaust'],
    EIDOLON: ['exhaust'],
  },
  orbSlots: { DEFECT: 3, RUNIC_CAPACITOR: 3 },
};
