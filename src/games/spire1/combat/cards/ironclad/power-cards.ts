import { apply, gain } from '../../../../../combat/apply.ts';
import { type CardDef, cardsOf } from '../../../../../combat/card.ts';
import { Self } from '../../../../../combat/power.ts';
import { BARRICADE, METALLICIZE, STRENGTH, VULNERABLE } from '../../powers/common.ts';
import {
  BERSERK,
  BRUTALITY,
  COMBUST,
  CORRUPTION,
  DARK_EMBRACE,
  DEMON_FORM,
  EVOLVE,
  FEEL_NO_PAIN,
  FIRE_BREATHING,
  JUGGERNAUT,
  RUPTURE,
} from '../../powers/ironclad.ts';

const card = cardsOf('IRONCLAD');

export const IRONCLAD_POWER_CARDS: readonly CardDef[] = [
  card.power('Combust', 'uncommon', 1, {
    n: { blast: [5, 7], hp: 1 },
    play(f, _, n) {
      const held = f.player.held(COMBUST);
      if (held) new Self(f, f.player, held).set(held.amount + n.blast, held.extra + n.hp);
      else apply(f, f.player, COMBUST, n.blast, f.player, n.hp);
    },
  }),
  card.power('Dark Embrace', 'uncommon', [2, 1], { play: (f) => gain(f, DARK_EMBRACE) }),
  card.power('Evolve', 'uncommon', 1, { n: { cards: [1, 2] }, play: (f, _, n) => gain(f, EVOLVE, n.cards) }),
  card.power('Feel No Pain', 'uncommon', 1, {
    n: { perExhaust: [3, 4] },
    play: (f, _, n) => gain(f, FEEL_NO_PAIN, n.perExhaust),
  }),
  card.power('Fire Breathing', 'uncommon', 1, {
    n: { blast: [6, 10] },
    play: (f, _, n) => gain(f, FIRE_BREATHING, n.blast),
  }),
  card.power('Inflame', 'uncommon', 1, { n: { strength: [2, 3] }, play: (f, _, n) => gain(f, STRENGTH, n.strength) }),
  card.power('Metallicize', 'uncommon', 1, {
    n: { perTurn: [3, 4] },
    play: (f, _, n) => gain(f, METALLICIZE, n.perTurn),
  }),
  card.power('Rupture', 'uncommon', 1, { n: { strength: [1, 2] }, play: (f, _, n) => gain(f, RUPTURE, n.strength) }),

  card.power('Barricade', 'rare', [3, 2], { play: (f) => gain(f, BARRICADE) }),
  card.power('Berserk', 'rare', 0, {
    n: { vulnerable: [2, 1] },
    play(f, _, n) {
      gain(f, VULNERABLE, n.vulnerable);
      gain(f, BERSERK);
    },
  }),
  card.power('Brutality', 'rare', 0, { innate: [false, true], play: (f) => gain(f, BRUTALITY) }),
  card.power('Corruption', 'rare', [3, 2], { play: (f) => gain(f, CORRUPTION) }),
  card.power('Demon Form', 'rare', 3, { n: { strength: [2, 3] }, play: (f, _, n) => gain(f, DEMON_FORM, n.strength) }),
  card.power('Juggernaut', 'rare', 2, { n: { perBlock: [5, 7] }, play: (f, _, n) => gain(f, JUGGERNAUT, n.perBlock) }),
];
