import { gain, tallied } from '../../../../combat/apply.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import { card } from '../define.ts';
import { HAS_EXHAUSTED, isAttack, NO_ENERGY_GAIN, NOTES_EXHAUSTS, tank } from '../powers/ironclad.ts';
import type { Patch } from './patch.ts';

const TANK = tank(2);

export const IRONCLAD_0_107: Patch = {
  absent: ['BLAZE', 'MIDNIGHT', 'OUTRAGE'],
  cards: {
    COLOSSUS: { n: { block: [5, 8] } },
    CRIMSON_MANTLE: { n: { amount: [8, 10] } },
    DEMON_FORM: { n: { amount: [2, 3] } },
    FORGOTTEN_RITUAL: {
      play(f, _, n) {
        if (tallied(f, HAS_EXHAUSTED)) gainEnergy(f, n.energy!);
      },
      watch: NOTES_EXHAUSTS,
    },
    GIANT_ROCK: { n: { damage: [16, 20] } },
    HOWL_FROM_BEYOND: { n: { damage: [16, 21] } },
    MANGLE: { n: { damage: [15, 20] } },
    PACTS_END: { n: { damage: [17, 23] } },
    RAMPAGE: { n: { damage: 9, growth: [5, 9] } },
    SETUP_STRIKE: { n: { strength: [2, 3] } },
    TANK: { n: { taken: 2 }, play: (f) => gain(f, TANK) },
    TAUNT: { n: { block: [7, 8] } },
  },
  own: {
    powers: [TANK],
    cards: [
      card.skill('Expect a Fight', [2, 1], {
        n: { energy: 0, each: 1 },
        play(f, _, n) {
          gainEnergy(f, n.energy + n.each * f.hand.filter(isAttack).length);
          gain(f, NO_ENERGY_GAIN);
        },
      }),
    ],
  },
};
