import { gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { gainGold } from '../../../../../combat/gold.ts';
import { card, gives } from '../../define.ts';
import { forge } from '../../effects.ts';
import { PLATING } from '../../powers/common.ts';
import * as powers from '../../powers/regent.ts';

export const REGENT_POWER_CARDS: readonly CardDef[] = [
  card.power('Black Hole', 1, gives(powers.BLACK_HOLE, [3, 4])),
  card.power('Child of the Stars', 1, gives(powers.CHILD_OF_THE_STARS, [2, 3])),
  card.power('Furnace', 1, gives(powers.FURNACE, [5, 7])),
  card.power('Orbit', [2, 1], {
    n: { energy: 1, every: powers.ORBIT_PERIOD },
    play: (f, _, n) => gain(f, powers.ORBIT, n.every),
  }),
  card.power('Pale Blue Dot', 1, {
    n: { cards: [1, 2], plays: powers.PALE_BLUE_DOT_PLAYS },
    play: (f, _, n) => gain(f, powers.PALE_BLUE_DOT, n.cards),
  }),
  card.power('Parry', 1, gives(powers.PARRY, [10, 14])),
  card.power('Pillar of Creation', 1, gives(powers.PILLAR_OF_CREATION, [2, 3])),
  card.power('Spectrum Shift', [2, 1], gives(powers.SPECTRUM_SHIFT)),
  card.power('Arsenal', 1, { ...gives(powers.ARSENAL), innate: [false, true] }),
  card.power('Genesis', 2, gives(powers.GENESIS, [2, 3])),
  card.power('Hammer Time', [2, 1], {
    ...gives(powers.HAMMER_TIME),
    notGenerated: true,
    tags: ['coop'],
    unsure: 'What other players Forge is not counted.',
  }),
  card.power("Monarch's Gaze", [2, 1], gives(powers.MONARCHS_GAZE)),
  card.power('Neutron Aegis', 1, { ...gives(PLATING, [8, 11]), stars: 5 }),
  card.power('Royalties', 1, {
    notGenerated: true,
    n: { gold: [30, 40] },
    play(f, _, n) {
      gain(f, powers.ROYALTIES, n.gold);
      gainGold(f, n.gold);
    },
  }),
  card.power('Seeking Edge', 1, {
    n: { forge: [7, 11] },
    play(f, _, n) {
      gain(f, powers.SEEKING_EDGE);
      forge(f, n.forge);
    },
  }),
  card.power('Sword Sage', [2, 1], gives(powers.SWORD_SAGE)),
  card.power('Tyranny', 1, { ...gives(powers.TYRANNY), innate: [false, true] }),
  card.power('Void Form', 3, {
    ethereal: [true, false],
    n: { cards: 2 },
    play(f, _, n) {
      gain(f, powers.VOID_FORM, n.cards);
      f.turnOver = true;
    },
  }),
  card.power('The Sealed Throne', [1, 0], { ...gives(powers.THE_SEALED_THRONE), stars: 3 }),
];
