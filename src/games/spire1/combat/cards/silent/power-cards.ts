import { gain } from '../../../../../combat/apply.ts';
import { type CardDef, cardsOf } from '../../../../../combat/card.ts';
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

const card = cardsOf('THE_SILENT');

export const SILENT_POWER_CARDS: readonly CardDef[] = [
  card.power('Accuracy', 'uncommon', 1, { n: { bonus: [4, 6] }, play: (f, _, n) => gain(f, ACCURACY, n.bonus) }),
  card.power('Caltrops', 'uncommon', 1, { n: { thorns: [3, 5] }, play: (f, _, n) => gain(f, THORNS, n.thorns) }),
  card.power('Footwork', 'uncommon', 1, {
    n: { dexterity: [2, 3] },
    play: (f, _, n) => gain(f, DEXTERITY, n.dexterity),
  }),
  card.power('Infinite Blades', 'uncommon', 1, { innate: [false, true], play: (f) => gain(f, INFINITE_BLADES) }),
  card.power('Noxious Fumes', 'uncommon', 1, {
    n: { poison: [2, 3] },
    play: (f, _, n) => gain(f, NOXIOUS_FUMES, n.poison),
  }),
  card.power('Well-Laid Plans', 'uncommon', 1, {
    id: 'Well Laid Plans',
    n: { cards: [1, 2] },
    play: (f, _, n) => gain(f, RETAIN_CARDS, n.cards),
  }),
  card.power('A Thousand Cuts', 'rare', 2, {
    n: { perCard: [1, 2] },
    play: (f, _, n) => gain(f, THOUSAND_CUTS, n.perCard),
  }),
  card.power('After Image', 'rare', 1, { innate: [false, true], play: (f) => gain(f, AFTER_IMAGE) }),
  card.power('Envenom', 'rare', [2, 1], { play: (f) => gain(f, ENVENOM) }),
  card.power('Tools of the Trade', 'rare', [1, 0], { play: (f) => gain(f, TOOLS_OF_THE_TRADE) }),
  card.power('Wraith Form', 'rare', 3, {
    id: 'Wraith Form v2',
    n: { intangible: [2, 3] },
    play(f, _, n) {
      gain(f, INTANGIBLE, n.intangible);
      gain(f, WRAITH_FORM, -1);
    },
  }),
];
