import { addTally, apply, gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { changeOrbSlots } from '../../../../../combat/orbs.ts';
import { cards, gives } from '../../define.ts';
import { channelOrb } from '../../effects.ts';
import { DARK, GLASS } from '../../orbs.ts';
import { BUFFER, DEXTERITY, FOCUS, STRENGTH } from '../../powers/common.ts';
import * as own from '../../powers/defect.ts';

const card = cards('DEFECT');

export const DEFECT_POWER_CARDS: readonly CardDef[] = [
  card.power('Bulk Up', 'uncommon', 2, {
    n: { slots: 1, strength: [2, 3], dexterity: [2, 3] },
    play(f, _, n) {
      changeOrbSlots(f, -n.slots);
      gain(f, STRENGTH, n.strength);
      gain(f, DEXTERITY, n.dexterity);
    },
  }),
  card.power('Capacitor', 'uncommon', 1, { n: { slots: [2, 3] }, play: (f, _, n) => changeOrbSlots(f, n.slots) }),
  card.power('Feral', 'uncommon', [2, 1], {
    n: { amount: 1 },
    watch: {
      cardPlaying(f, _, p) {
        if (own.isFreeAttack(p)) addTally(f, own.FREE_ATTACKS_PLAYED);
      },
    },
    play: (f, _, n) => apply(f, f.player, own.FERAL, n.amount, f.player, 0),
  }),
  card.power('Hailstorm', 'uncommon', 1, gives(own.HAILSTORM, [6, 8])),
  card.power('Iteration', 'uncommon', 1, {
    ...gives(own.ITERATION, [2, 3]),
    watch: { cardDrawn: (f, _, drawn) => own.noteDrawn(f, drawn) },
  }),
  card.power('Loop', 'uncommon', 1, gives(own.LOOP, [1, 2])),
  card.power('Smokestack', 'uncommon', 1, gives(own.SMOKESTACK, [5, 7])),
  card.power('Storm', 'uncommon', 1, gives(own.STORM, [1, 2])),
  card.power('Subroutine', 'uncommon', [1, 0], gives(own.SUBROUTINE)),
  card.power('Thunder', 'uncommon', 1, gives(own.THUNDER, [8, 11])),
  card.power('Buffer', 'rare', 2, gives(BUFFER, [1, 2])),
  card.power('Consuming Shadow', 'rare', 2, {
    n: { orbs: [2, 3], amount: 1 },
    play(f, _, n) {
      channelOrb(f, DARK, n.orbs);
      gain(f, own.CONSUMING_SHADOW, n.amount);
    },
  }),
  card.power('Coolant', 'rare', 1, gives(own.COOLANT, [2, 3])),
  card.power('Creative AI', 'rare', [3, 2], gives(own.CREATIVE_AI)),
  card.power('Defragment', 'rare', 1, gives(FOCUS, [1, 2])),
  card.power('Echo Form', 'rare', 3, { ...gives(own.ECHO_FORM), ethereal: [true, false] }),
  card.power('Machine Learning', 'rare', 1, { ...gives(own.MACHINE_LEARNING), innate: [false, true] }),
  card.power('One for All', 'rare', 1, {
    ...gives(own.ONE_FOR_ALL, [3, 4]),
    notGenerated: true,
    tags: ['coop'],
    unsure: "Other players' attacks are not counted.",
  }),
  card.power('Spinner', 'rare', 1, {
    n: { amount: 1, orbs: [0, 1] },
    play(f, _, n) {
      channelOrb(f, GLASS, n.orbs);
      gain(f, own.SPINNER, n.amount);
    },
  }),
  card.power('Trash to Treasure', 'rare', [1, 0], gives(own.TRASH_TO_TREASURE)),
  card.power('Biased Cognition', 'special', 1, {
    n: { focus: [5, 6], loss: 1 },
    play(f, _, n) {
      gain(f, FOCUS, n.focus);
      gain(f, own.BIASED_COGNITION, n.loss);
    },
  }),
];
