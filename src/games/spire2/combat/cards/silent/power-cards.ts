import { gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { card, gives } from '../../define.ts';
import { ACCELERANT, DEXTERITY, INTANGIBLE, THORNS } from '../../powers/common.ts';
import * as own from '../../powers/silent.ts';

const ON_UPGRADE = [false, true] as const;

export const SILENT_POWER_CARDS: readonly CardDef[] = [
  card.power('Accelerant', 1, gives(ACCELERANT, [1, 2])),
  card.power('Accuracy', 1, gives(own.ACCURACY, [4, 6])),
  card.power('Footwork', 1, gives(DEXTERITY, [2, 3])),
  card.power('Infinite Blades', 1, { ...gives(own.INFINITE_BLADES), innate: ON_UPGRADE }),
  card.power('Noxious Fumes', 1, gives(own.NOXIOUS_FUMES, [2, 3])),
  card.power('Phantom Blades', 1, gives(own.PHANTOM_BLADES, [9, 12])),
  card.power('Speedster', 2, { ...gives(own.SPEEDSTER, 2), innate: ON_UPGRADE }),
  card.power('Abrasive', 3, {
    sly: true,
    n: { dexterity: 1, thorns: [4, 6] },
    play(f, _, n) {
      gain(f, DEXTERITY, n.dexterity);
      gain(f, THORNS, n.thorns);
    },
  }),
  card.power('Afterimage', 1, { ...gives(own.AFTERIMAGE), innate: ON_UPGRADE }),
  card.power('Envenom', 2, gives(own.ENVENOM, [1, 2])),
  card.power('Fan of Knives', 2, {
    n: { shivs: [4, 5] },
    play(f, _, n) {
      gain(f, own.FAN_OF_KNIVES);
      own.addShivs(f, n.shivs);
    },
  }),
  card.power('Master Planner', [2, 1], gives(own.MASTER_PLANNER)),
  card.power('Serpent Form', 3, gives(own.SERPENT_FORM, [4, 6])),
  card.power('Sneaky', 2, {
    ...gives(own.SNEAKY, [1, 2]),
    sly: true,
    tags: ['coop'],
    notGenerated: true,
    unsure: "Block from other players' attacks is not counted.",
  }),
  card.power('Tools of the Trade', [1, 0], gives(own.TOOLS_OF_THE_TRADE)),
  card.power('Tracking', [2, 1], gives(own.TRACKING, 50)),
  card.power('Well-Laid Plans', [2, 1], gives(own.WELL_LAID_PLANS)),
  card.power('Wraith Form', 3, {
    n: { intangible: [2, 3], dexterity: 1 },
    play(f, _, n) {
      gain(f, INTANGIBLE, n.intangible);
      gain(f, own.WRAITH_FORM, n.dexterity);
    },
  }),
];
