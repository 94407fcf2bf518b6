import { gain } from '../../../../combat/apply.ts';
import { FREE_ONCE, FREE_THIS_TURN } from '../../../../combat/card.ts';
import { mark } from '../../../../combat/mark.ts';
import { draw } from '../../../../combat/piles.ts';
import { attack, gainEnergy } from '../../../../combat/play.ts';
import { rocketFuse, scrape } from '../cards/defect/attacks.ts';
import { INKY } from '../enchantments.ts';
import { FOCUS } from '../powers/common.ts';
import type { Patch } from './patch.ts';

export const DEFECT_0_107: Patch = {
  cards: {
    BIASED_COGNITION: { n: { focus: [4, 5] } },
    FUEL: {
      n: { energy: 1, cards: [1, 2] },
      play(f, _, n) {
        gainEnergy(f, n.energy!);
        draw(f, n.cards!);
      },
    },
    HYPERBEAM: {
      n: { damage: [28, 36] },
      play(f, p, n) {
        attack(f, p);
        gain(f, FOCUS, -n.focus!);
      },
    },
    MOMENTUM_STRIKE: { n: { damage: [10, 13] } },
    NULL: { n: { weak: [2, 3] } },
    REFRACT: { n: { damage: [9, 12] } },
    ROCKET_PUNCH: { watch: rocketFuse((copy) => copy.gaining(FREE_ONCE)) },
    SCRAPE: {
      play(f, p, n) {
        attack(f, p);
        // Powers and relics that change a cost are not looked at.
        scrape(f, n.cards!, (_, drawn) => drawn.costThisTurn === 0 || drawn.is(FREE_ONCE | FREE_THIS_TURN));
      },
    },
    SHATTER: { exhaust: false },
    SUNDER: { n: { damage: [24, 32] } },
    SYNCHRONIZE: { exhaust: [true, false], n: { perKind: 2 } },
    THUNDER: { n: { amount: [6, 8] } },
    TRASH_TO_TREASURE: { cost: 1, innate: [false, true] },
  },
  absent: [
    'HIBERNATE',
    'HIBERNATE_POWER',
    'HYPERBEAM_FOCUS_DOWN_POWER',
    'IMITATION_LEARNING',
    'IMITATION_LEARNING_POWER',
    'ONE_FOR_ALL',
    'ONE_FOR_ALL_POWER',
  ],
  own: { marks: [mark({ ...INKY, n: { ...INKY.n, damage: 1 }, damage: (base) => base + 1 })] },
};
