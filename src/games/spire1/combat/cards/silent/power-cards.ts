import { gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { card } from '../../define.ts';
import { DEXTERITY, INTANGIBLE, THORNS } from '../../powers/common.ts';
import {
  ACCURACY,
  AFTER_IMAGE,
  ENVENOM,
  INFINITE_BLADES,
  NOXIOUS_FUMES,
  RETAIN_CARDS,
  THOUSAND_CUTS,
  TOOLS_OF_THE_TRADE,
  WRAITH_FORM,
} from '../../powers/silent.ts';

export const SILENT_POWER_CARDS: readonly CardDef[] = [
  card.power('Accuracy', 1, { n: { bonus: [4, 6] }, play: (f, _, n) => gain(f, ACCURACY, n.bonus) }),
  card.power('Caltrops', 1, { n: { thorns: [3, 5] }, play: (f, _, n) => gain(f, THORNS, n.thorns) }),
  card.power('Footwork', 1, {
    n: { dexterity: [2, 3] },
    play: (f, _, n) => gain(f, DEXTERITY, n.dexterity),
  }),
  card.power('Infinite Blades', 1, { innate: [false, true], play: (f) => gain(f, INFINITE_BLADES) }),
  card.power('Noxious Fumes', 1, {
    n: { poison: [2, 3] },
    play: (f, _, n) => gain(f, NOXIOUS_FUMES, n.poison),
  }),
  card.power('Well-Laid Plans', 1, {
    n: { cards: [1, 2] },
    play: (f, _, n) => gain(f, RETAIN_CARDS, n.cards),
  }),
  card.power('A Thousand Cuts', 2, {
    n: { perCard: [1, 2] },
    play: (f, _, n) => gain(f, THOUSAND_CUTS, n.perCard),
  }),
  card.power('After Image', 1, { innate: [false, true], play: (f) => gain(f, AFTER_IMAGE) }),
  card.power('Envenom', [2, 1], { play: (f) => gain(f, ENVENOM) }),
  card.power('Tools of the Trade', [1, 0], { play: (f) => gain(f, TOOLS_OF_THE_TRADE) }),
  card.power('Wraith Form', 3, {
    n: { intangible: [2, 3] },
    play(f, _, n) {
      gain(f, INTANGIBLE, n.intangible);
      gain(f, WRAITH_FORM, -1);
    },
  }),
];
