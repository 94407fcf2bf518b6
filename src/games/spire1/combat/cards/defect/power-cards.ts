import { gain } from '../../../../../combat/apply.ts';
import { type CardDef, cardsOf } from '../../../../../combat/card.ts';
import { changeOrbSlots, channel } from '../../../../../combat/orbs.ts';
import { ELECTRO, LIGHTNING } from '../../orbs.ts';
import { BUFFER, FOCUS } from '../../powers/common.ts';
import {
  BIAS,
  CREATIVE_AI,
  DRAW,
  ECHO_FORM,
  HEATSINK,
  HELLO,
  LOOP,
  REPAIR,
  STATIC_DISCHARGE,
  STORM,
} from '../../powers/defect.ts';

const card = cardsOf('DEFECT');

export const DEFECT_POWER_CARDS: readonly CardDef[] = [
  card.power('Capacitor', 'uncommon', 1, { n: { slots: [2, 3] }, play: (f, _, n) => changeOrbSlots(f, n.slots) }),
  card.power('Defragment', 'uncommon', 1, { n: { focus: [1, 2] }, play: (f, _, n) => gain(f, FOCUS, n.focus) }),
  card.power('Heatsinks', 'uncommon', 1, { n: { cards: [1, 2] }, play: (f, _, n) => gain(f, HEATSINK, n.cards) }),
  card.power('Hello World', 'uncommon', 1, { innate: [false, true], play: (f) => gain(f, HELLO) }),
  card.power('Loop', 'uncommon', 1, { n: { triggers: [1, 2] }, play: (f, _, n) => gain(f, LOOP, n.triggers) }),
  card.power('Self Repair', 'uncommon', 1, {
    notGenerated: true,
    n: { heal: [7, 10] },
    play: (f, _, n) => gain(f, REPAIR, n.heal),
  }),
  card.power('Static Discharge', 'uncommon', 1, {
    n: { orbs: [1, 2] },
    play: (f, _, n) => gain(f, STATIC_DISCHARGE, n.orbs),
  }),
  card.power('Storm', 'uncommon', 1, {
    innate: [false, true],
    n: { orbs: 1 },
    play: (f, _, n) => gain(f, STORM, n.orbs),
  }),
  card.power('Biased Cognition', 'rare', 1, {
    n: { focus: [4, 5] },
    play(f, _, n) {
      gain(f, FOCUS, n.focus);
      gain(f, BIAS);
    },
  }),
  card.power('Buffer', 'rare', 2, { n: { charges: [1, 2] }, play: (f, _, n) => gain(f, BUFFER, n.charges) }),
  card.power('Creative AI', 'rare', [3, 2], { n: { cards: 1 }, play: (f, _, n) => gain(f, CREATIVE_AI, n.cards) }),
  card.power('Echo Form', 'rare', 3, { ethereal: [true, false], play: (f) => gain(f, ECHO_FORM) }),
  card.power('Electrodynamics', 'rare', 2, {
    n: { orbs: [2, 3] },
    play(f, _, n) {
      gain(f, ELECTRO);
      channel(f, LIGHTNING, n.orbs);
    },
  }),
  card.power('Machine Learning', 'rare', 1, {
    innate: [false, true],
    n: { cards: 1 },
    play: (f, _, n) => gain(f, DRAW, n.cards),
  }),
];
