import { gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { cards, gives } from '../../define.ts';
import { ACCELERANT, DEXTERITY, INTANGIBLE, THORNS } from '../../powers/common.ts';
import * as own from '../../powers/silent.ts';

const card = cards('SILENT');

const ON_UPGRADE = [false, true] as const;

export const SILENT_POWER_CARDS: readonly CardDef[] = [
  card.power('Accelerant', 'uncommon', 1, gives(ACCELERANT, [1, 2])),
  card.power('Accuracy', 'uncommon', 1, gives(own.ACCURACY, [4, 6])),
  card.power('Footwork', 'uncommon', 1, gives(DEXTERITY, [2, 3])),
  card.power('Infinite Blades', 'uncommon', 1, { ...gives(own.INFINITE_BLADES), innate: ON_UPGRADE }),
  card.power('Noxious Fumes', 'uncommon', 1, gives(own.NOXIOUS_FUMES, [2, 3])),
  card.power('Phantom Blades', 'uncommon', 1, gives(own.PHANTOM_BLADES, [9, 12])),
  card.power('Speedster', 'uncommon', 2, { ...gives(own.SPEEDSTER, 2), innate: ON_UPGRADE }),
  card.power('Abrasive', 'rare', 3, {
    sly: true,
    n: { dexterity: 1, thorns: [4, 6] },
    play(f, _, n) {
      gain(f, DEXTERITY, n.dexterity);
      gain(f, THORNS, n.thorns);
    },
  }),
  card.power('Afterimage', 'rare', 1, { ...gives(own.AFTERIMAGE), innate: ON_UPGRADE }),
  card.power('Envenom', 'rare', 2, gives(own.ENVENOM, [1, 2])),
  card.power('Fan of Knives', 'rare', 2, {
    n: { shivs: [4, 5] },
    play(f, _, n) {
      gain(f, own.FAN_OF_KNIVES);
      own.addShivs(f, n.shivs);
    },
  }),
  card.power('Master Planner', 'rare', [2, 1], gives(own.MASTER_PLANNER)),
  card.power('Serpent Form', 'rare', 3, gives(own.SERPENT_FORM, [4, 6])),
  card.power('Sneaky', 'rare', 2, {
    ...gives(own.SNEAKY, [1, 2]),
    sly: true,
    tags: ['coop'],
    notGenerated: true,
    unsure: "Block from other players' attacks is not counted.",
  }),
  card.power('Tools of the Trade', 'rare', [1, 0], gives(own.TOOLS_OF_THE_TRADE)),
  card.power('Tracking', 'rare', [2, 1], gives(own.TRACKING, 50)),
  card.power('Well-Laid Plans', 'rare', [2, 1], gives(own.WELL_LAID_PLANS)),
  card.power('Wraith Form', 'special', 3, {
    n: { intangible: [2, 3], dexterity: 1 },
    play(f, _, n) {
      gain(f, INTANGIBLE, n.intangible);
      gain(f, own.WRAITH_FORM, n.dexterity);
    },
  }),
];
