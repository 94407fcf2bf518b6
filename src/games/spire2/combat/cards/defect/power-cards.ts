import { addTally, apply, gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { changeOrbSlots } from '../../../../../combat/orbs.ts';
import { card, gives } from '../../define.ts';
import { channelOrb } from '../../effects.ts';
import { DARK, GLASS } from '../../orbs.ts';
import { BUFFER, DEXTERITY, FOCUS, STRENGTH } from '../../powers/common.ts';
import * as own from '../../powers/defect.ts';

export const DEFECT_POWER_CARDS: readonly CardDef[] = [
  card.power('Bulk Up', 2, {
    n: { slots: 1, strength: [2, 3], dexterity: [2, 3] },
    play(f, _, n) {
      changeOrbSlots(f, -n.slots);
      gain(f, STRENGTH, n.strength);
      gain(f, DEXTERITY, n.dexterity);
    },
  }),
  card.power('Capacitor', 1, { n: { slots: [2, 3] }, play: (f, _, n) => changeOrbSlots(f, n.slots) }),
  card.power('Feral', [2, 1], {
    n: { amount: 1 },
    watch: {
      cardPlaying(f, _, p) {
        if (own.isFreeAttack(p)) addTally(f, own.FREE_ATTACKS_PLAYED);
      },
    },
    play: (f, _, n) => apply(f, f.player, own.FERAL, n.amount, f.player, 0),
  }),
  card.power('Hailstorm', 1, gives(own.HAILSTORM, [6, 8])),
  card.power('Iteration', 1, {
    ...gives(own.ITERATION, [2, 3]),
    watch: { cardDrawn: (f, _, drawn) => own.noteDrawn(f, drawn) },
  }),
  card.power('Loop', 1, gives(own.LOOP, [1, 2])),
  card.power('Smokestack', 1, gives(own.SMOKESTACK, [5, 7])),
  card.power('Storm', 1, gives(own.STORM, [1, 2])),
  card.power('Subroutine', [1, 0], gives(own.SUBROUTINE)),
  card.power('Thunder', 1, gives(own.THUNDER, [8, 11])),
  card.power('Buffer', 2, gives(BUFFER, [1, 2])),
  card.power('Consuming Shadow', 2, {
    n: { orbs: [2, 3], amount: 1 },
    play(f, _, n) {
      channelOrb(f, DARK, n.orbs);
      gain(f, own.CONSUMING_SHADOW, n.amount);
    },
  }),
  card.power('Coolant', 1, gives(own.COOLANT, [2, 3])),
  card.power('Creative AI', [3, 2], gives(own.CREATIVE_AI)),
  card.power('Defragment', 1, gives(FOCUS, [1, 2])),
  card.power('Echo Form', 3, { ...gives(own.ECHO_FORM), ethereal: [true, false] }),
  card.power('Machine Learning', 1, { ...gives(own.MACHINE_LEARNING), innate: [false, true] }),
  card.power('One for All', 1, {
    ...gives(own.ONE_FOR_ALL, [3, 4]),
    notGenerated: true,
    tags: ['coop'],
    unsure: "Other players' attacks are not counted.",
  }),
  card.power('Spinner', 1, {
    n: { amount: 1, orbs: [0, 1] },
    play(f, _, n) {
      channelOrb(f, GLASS, n.orbs);
      gain(f, own.SPINNER, n.amount);
    },
  }),
  card.power('Trash to Treasure', [1, 0], gives(own.TRASH_TO_TREASURE)),
  card.power('Biased Cognition', 1, {
    n: { focus: [5, 6], loss: 1 },
    play(f, _, n) {
      gain(f, FOCUS, n.focus);
      gain(f, own.BIASED_COGNITION, n.loss);
    },
  }),
];
