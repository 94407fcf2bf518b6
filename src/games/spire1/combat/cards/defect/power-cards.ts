import { gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { changeOrbSlots, channel } from '../../../../../combat/orbs.ts';
import { card } from '../../define.ts';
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

export const DEFECT_POWER_CARDS: readonly CardDef[] = [
  card.power('Capacitor', 1, { n: { slots: [2, 3] }, play: (f, _, n) => changeOrbSlots(f, n.slots) }),
  card.power('Defragment', 1, { n: { focus: [1, 2] }, play: (f, _, n) => gain(f, FOCUS, n.focus) }),
  card.power('Heatsinks', 1, { n: { cards: [1, 2] }, play: (f, _, n) => gain(f, HEATSINK, n.cards) }),
  card.power('Hello World', 1, { innate: [false, true], play: (f) => gain(f, HELLO) }),
  card.power('Loop', 1, { n: { triggers: [1, 2] }, play: (f, _, n) => gain(f, LOOP, n.triggers) }),
  card.power('Self Repair', 1, {
    notGenerated: true,
    n: { heal: [7, 10] },
    play: (f, _, n) => gain(f, REPAIR, n.heal),
  }),
  card.power('Static Discharge', 1, {
    n: { orbs: [1, 2] },
    play: (f, _, n) => gain(f, STATIC_DISCHARGE, n.orbs),
  }),
  card.power('Storm', 1, {
    innate: [false, true],
    n: { orbs: 1 },
    play: (f, _, n) => gain(f, STORM, n.orbs),
  }),
  card.power('Biased Cognition', 1, {
    n: { focus: [4, 5] },
    play(f, _, n) {
      gain(f, FOCUS, n.focus);
      gain(f, BIAS);
    },
  }),
  card.power('Buffer', 2, { n: { charges: [1, 2] }, play: (f, _, n) => gain(f, BUFFER, n.charges) }),
  card.power('Creative AI', [3, 2], { n: { cards: 1 }, play: (f, _, n) => gain(f, CREATIVE_AI, n.cards) }),
  card.power('Echo Form', 3, { ethereal: [true, false], play: (f) => gain(f, ECHO_FORM) }),
  card.power('Electrodynamics', 2, {
    n: { orbs: [2, 3] },
    play(f, _, n) {
      gain(f, ELECTRO);
      channel(f, LIGHTNING, n.orbs);
    },
  }),
  card.power('Machine Learning', 1, {
    innate: [false, true],
    n: { cards: 1 },
    play: (f, _, n) => gain(f, DRAW, n.cards),
  }),
];
