import { apply, gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { Self } from '../../../../../combat/power.ts';
import { card } from '../../define.ts';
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

export const IRONCLAD_POWER_CARDS: readonly CardDef[] = [
  card.power('Combust', 1, {
    n: { blast: [5, 7], hp: 1 },
    play(f, _, n) {
      const held = f.player.held(COMBUST);
      if (held) new Self(f, f.player, held).set(held.amount + n.blast, held.extra + n.hp);
      else apply(f, f.player, COMBUST, n.blast, f.player, n.hp);
    },
  }),
  card.power('Dark Embrace', [2, 1], { play: (f) => gain(f, DARK_EMBRACE) }),
  card.power('Evolve', 1, { n: { cards: [1, 2] }, play: (f, _, n) => gain(f, EVOLVE, n.cards) }),
  card.power('Feel No Pain', 1, {
    n: { perExhaust: [3, 4] },
    play: (f, _, n) => gain(f, FEEL_NO_PAIN, n.perExhaust),
  }),
  card.power('Fire Breathing', 1, {
    n: { blast: [6, 10] },
    play: (f, _, n) => gain(f, FIRE_BREATHING, n.blast),
  }),
  card.power('Inflame', 1, { n: { strength: [2, 3] }, play: (f, _, n) => gain(f, STRENGTH, n.strength) }),
  card.power('Metallicize', 1, {
    n: { perTurn: [3, 4] },
    play: (f, _, n) => gain(f, METALLICIZE, n.perTurn),
  }),
  card.power('Rupture', 1, { n: { strength: [1, 2] }, play: (f, _, n) => gain(f, RUPTURE, n.strength) }),

  card.power('Barricade', [3, 2], { play: (f) => gain(f, BARRICADE) }),
  card.power('Berserk', 0, {
    n: { vulnerable: [2, 1] },
    play(f, _, n) {
      gain(f, VULNERABLE, n.vulnerable);
      gain(f, BERSERK);
    },
  }),
  card.power('Brutality', 0, { innate: [false, true], play: (f) => gain(f, BRUTALITY) }),
  card.power('Corruption', [3, 2], { play: (f) => gain(f, CORRUPTION) }),
  card.power('Demon Form', 3, { n: { strength: [2, 3] }, play: (f, _, n) => gain(f, DEMON_FORM, n.strength) }),
  card.power('Juggernaut', 2, { n: { perBlock: [5, 7] }, play: (f, _, n) => gain(f, JUGGERNAUT, n.perBlock) }),
];
