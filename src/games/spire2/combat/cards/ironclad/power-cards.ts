import { gain } from '../../../../../combat/apply.ts';
import type { CardDef, CardSpec, Upgradable } from '../../../../../combat/card.ts';
import { type Power, Self } from '../../../../../combat/power.ts';
import { card, gives } from '../../define.ts';
import { BARRICADE, CRUELTY, PLATING, STRENGTH } from '../../powers/common.ts';
import {
  AGGRESSION,
  CORRUPTION,
  CRIMSON_MANTLE,
  countBlocks,
  DARK_EMBRACE,
  DEMON_FORM,
  FEEL_NO_PAIN,
  HELLRAISER,
  INFERNO,
  JUGGERNAUT,
  JUGGLING,
  PYRE,
  RUPTURE,
  STAMPEDE,
  TANK,
  UNMOVABLE,
  VICIOUS,
} from '../../powers/ironclad.ts';

/** Each copy adds 1 to the HP that the power costs a turn. */
function givesForHp(of: Power, amount: Upgradable<number>): CardSpec<'amount'> {
  return {
    n: { amount },
    play(f, _, n) {
      const hp = (f.player.held(of)?.extra ?? 0) + 1;
      gain(f, of, n.amount);
      const held = f.player.held(of);
      if (held) new Self(f, f.player, held).set(held.amount, hp);
    },
  };
}

export const IRONCLAD_POWER_CARDS: readonly CardDef[] = [
  card.power('Cruelty', 1, gives(CRUELTY, [25, 50])),
  card.power('Feel No Pain', 1, gives(FEEL_NO_PAIN, [3, 4])),
  card.power('Inferno', 1, givesForHp(INFERNO, [6, 9])),
  card.power('Inflame', 1, gives(STRENGTH, [2, 3])),
  card.power('Juggling', 1, { ...gives(JUGGLING), innate: [false, true] }),
  card.power('Rupture', 1, gives(RUPTURE, [1, 2])),
  card.power('Stampede', [2, 1], gives(STAMPEDE)),
  card.power('Stone Armor', 1, gives(PLATING, [4, 6])),
  card.power('Vicious', 1, gives(VICIOUS, [1, 2])),

  card.power('Aggression', 1, { ...gives(AGGRESSION), innate: [false, true] }),
  card.power('Barricade', [3, 2], gives(BARRICADE)),
  card.power('Crimson Mantle', 1, givesForHp(CRIMSON_MANTLE, [7, 10])),
  card.power('Dark Embrace', [2, 1], gives(DARK_EMBRACE)),
  card.power('Demon Form', 3, gives(DEMON_FORM, [3, 4])),
  card.power('Hellraiser', [2, 1], gives(HELLRAISER)),
  card.power('Juggernaut', 2, gives(JUGGERNAUT, [6, 8])),
  card.power('Pyre', 2, gives(PYRE, [1, 2])),
  card.power('Tank', [1, 0], {
    tags: ['coop'],
    notGenerated: true,
    unsure: 'What it saves the other players is not counted.',
    n: { taken: 1.5, takenByAllies: 0.5 },
    play: (f) => gain(f, TANK),
  }),
  card.power('Unmovable', [2, 1], {
    ...gives(UNMOVABLE),
    // Block gained before it is played uses it up too. Afterwards the power keeps the count.
    watch: {
      cardPlayed(f, _, p) {
        if (!f.player.has(UNMOVABLE)) countBlocks(f, p);
      },
    },
  }),

  card.power('Corruption', [3, 2], gives(CORRUPTION)),
];
