import { gain, tallied } from '../../../../../combat/apply.ts';
import { type CardDef, FREE_THIS_TURN } from '../../../../../combat/card.ts';
import { pickCards } from '../../../../../combat/decider.ts';
import { changeOrbSlots, evoke, triggerPassive } from '../../../../../combat/orbs.ts';
import { cardOf, create, draw, exhaust, move, newCards, poolOf, reshuffle } from '../../../../../combat/piles.ts';
import { defend, gainEnergy } from '../../../../../combat/play.ts';
import { PRICES } from '../../../../../combat/prices.ts';
import { prize } from '../../../../../combat/prize.ts';
import { card } from '../../define.ts';
import { channelOrb, transform } from '../../effects.ts';
import { DARK, FROST, GLASS, LIGHTNING, LIGHTNING_CHANNELED, PLASMA } from '../../orbs.ts';
import { ENERGY_NEXT_TURN, lend } from '../../powers/common.ts';
import {
  channelRandom,
  HIBERNATE,
  HOTFIX,
  IMITATION_LEARNING,
  isStatus,
  LIGHTNING_ROD,
  orbKinds,
  SIGNAL_BOOST,
  SYNCHRONIZE,
} from '../../powers/defect.ts';

const COOP = { notGenerated: true, tags: ['coop'] };

/** Each Voltaic doubles the count, so repeated plays need a bound. */
const VOLTAIC_LIMIT = 999;

export const DEFECT_SKILLS: readonly CardDef[] = [
  card.skill('DEFEND_DEFECT', 1, { tags: ['defend'], n: { block: [5, 8] } }),
  card.skill('Dualcast', [1, 0], { play: (f) => evoke(f, 2) }),
  card.skill('Zap', [1, 0], { play: (f) => channelOrb(f, LIGHTNING) }),
  card.skill('Boost Away', 0, {
    n: { block: [6, 9] },
    play(f, p) {
      defend(f, p);
      create(f, 'DAZED', 'discard');
    },
  }),
  card.skill('Charge Battery', 1, {
    n: { block: [7, 10], energy: 1 },
    play(f, p, n) {
      defend(f, p);
      gain(f, ENERGY_NEXT_TURN, n.energy);
    },
  }),
  card.skill('Coolheaded', 1, {
    n: { cards: [1, 2] },
    play(f, _, n) {
      channelOrb(f, FROST);
      draw(f, n.cards);
    },
  }),
  card.skill('Hologram', 1, {
    exhaust: [true, false],
    n: { block: [3, 5] },
    play(f, p) {
      defend(f, p);
      move(f, pickCards(f, f.discard, 'take'), 'discard', 'hand');
    },
  }),
  card.skill('Hotfix', 0, {
    exhaust: [true, false],
    n: { focus: 2 },
    play: (f, _, n) => lend(f, f.player, HOTFIX, n.focus),
  }),
  card.skill('Leap', 1, { n: { block: [9, 12] } }),
  card.skill('Lightning Rod', 1, {
    n: { block: [4, 7], turns: 2 },
    play(f, p, n) {
      defend(f, p);
      gain(f, LIGHTNING_ROD, n.turns);
    },
  }),
  card.skill('TURBO', 0, {
    n: { energy: [2, 3] },
    play(f, _, n) {
      gainEnergy(f, n.energy);
      create(f, 'VOID', 'discard');
    },
  }),
  card.skill('Boot Sequence', 0, { innate: true, exhaust: true, n: { block: [10, 13] } }),
  card.skill('Chaos', 1, { n: { orbs: [1, 2] }, play: (f, _, n) => channelRandom(f, n.orbs) }),
  card.skill('Chill', 0, { exhaust: [true, false], play: (f) => channelOrb(f, FROST, f.living.length) }),
  card.skill('Compact', 1, {
    n: { block: [6, 7] },
    play(f, p) {
      defend(f, p);
      for (const status of f.hand.filter(isStatus)) transform(f, status, cardOf(f, 'FUEL', p.card.upgrades));
    },
  }),
  card.skill('Darkness', 1, {
    n: { triggers: [1, 2] },
    play(f, _, n) {
      channelOrb(f, DARK);
      for (const [place, { def }] of f.orbs.entries()) if (def === DARK) triggerPassive(f, place, n.triggers);
    },
  }),
  card.skill('Double Energy', [1, 0], { exhaust: true, play: (f) => gainEnergy(f, f.energy) }),
  card.skill('Energy Surge', 1, {
    ...COOP,
    exhaust: true,
    n: { energy: [2, 3] },
    unsure: "Other players' energy is not counted.",
    play: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Fight Through', 1, {
    n: { block: [13, 17], wounds: 2 },
    play(f, p, n) {
      defend(f, p);
      create(f, 'WOUND', 'discard', n.wounds);
    },
  }),
  card.skill('Fusion', 1, { exhaust: [true, false], play: (f) => channelOrb(f, PLASMA) }),
  card.skill('Glacier', 2, {
    n: { block: [6, 9], orbs: 2 },
    play(f, p, n) {
      defend(f, p);
      channelOrb(f, FROST, n.orbs);
    },
  }),
  card.skill('Glasswork', 1, {
    n: { block: [5, 8] },
    play(f, p) {
      defend(f, p);
      channelOrb(f, GLASS);
    },
  }),
  card.skill('Hibernate', 2, {
    ...COOP,
    n: { orbs: [2, 3] },
    unsure: "Other players' block is not counted.",
    play(f, _, n) {
      gain(f, HIBERNATE);
      channelOrb(f, FROST, n.orbs);
    },
  }),
  card.skill('Ignition', 1, {
    ...COOP,
    exhaust: [true, false],
    unsure: "The other player's Plasma is not counted.",
  }),
  card.skill('Overclock', 0, {
    n: { cards: [2, 3] },
    play(f, _, n) {
      draw(f, n.cards);
      create(f, 'BURN', 'discard');
    },
  }),
  card.skill('Scavenge', 1, {
    n: { energy: [2, 3] },
    play(f, _, n) {
      exhaust(f, pickCards(f, f.hand, 'exhaust'));
      gain(f, ENERGY_NEXT_TURN, n.energy);
    },
  }),
  card.skill('Shadow Shield', 2, {
    n: { block: [11, 15] },
    play(f, p) {
      defend(f, p);
      channelOrb(f, DARK);
    },
  }),
  card.skill('Skim', 1, { n: { cards: [3, 4] }, play: (f, _, n) => draw(f, n.cards) }),
  card.skill('Synchronize', 1, {
    n: { base: 0, perKind: [1, 2] },
    play: (f, _, n) => lend(f, f.player, SYNCHRONIZE, n.base + n.perKind * orbKinds(f)),
  }),
  card.skill('Tempest', 'X', {
    n: { bonus: [0, 1] },
    play: (f, p, n) => channelOrb(f, LIGHTNING, p.x + n.bonus),
  }),
  card.skill('White Noise', [1, 0], {
    exhaust: true,
    play(f) {
      for (const made of newCards(f, poolOf(f, { type: 'power' }))) create(f, made.gaining(FREE_THIS_TURN), 'hand');
    },
  }),
  card.skill('Genetic Algorithm', 1, {
    exhaust: true,
    n: { block: 1, growth: [3, 4] },
    play(f, p, n) {
      defend(f, p);
      prize(f, { kind: 'growth', card: p.card, amount: n.growth }, n.growth * PRICES.lastingBlock);
      p.card = p.card.with({ grown: p.card.grown + n.growth });
    },
  }),
  card.skill('Imitation Learning', 1, {
    ...COOP,
    exhaust: true,
    n: { copies: [2, 3] },
    unsure: "Copies of the other player's powers are not counted.",
    play: (f, _, n) => gain(f, IMITATION_LEARNING, n.copies),
  }),
  card.skill('Modded', 0, {
    n: { slots: 1, cards: [1, 2] },
    play(f, p, n) {
      changeOrbSlots(f, n.slots);
      draw(f, n.cards);
      p.card = p.card.costing(1);
    },
  }),
  card.skill('Multi-Cast', 'X', { n: { bonus: [0, 1] }, play: (f, p, n) => evoke(f, p.x + n.bonus) }),
  card.skill('Rainbow', 2, {
    exhaust: [true, false],
    play(f) {
      for (const kind of [LIGHTNING, FROST, DARK]) channelOrb(f, kind);
    },
  }),
  card.skill('Reboot', 0, {
    exhaust: true,
    n: { cards: [4, 6] },
    play(f, _, n) {
      move(f, f.hand, 'hand', 'draw');
      reshuffle(f);
      draw(f, n.cards);
    },
  }),
  card.skill('Signal Boost', [1, 0], {
    exhaust: true,
    n: { powers: 1 },
    play: (f, _, n) => gain(f, SIGNAL_BOOST, n.powers),
  }),
  card.skill('Supercritical', 0, {
    exhaust: true,
    n: { energy: [4, 6] },
    play: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Voltaic', 3, {
    exhaust: [true, false],
    n: { base: 0, perLightning: 1 },
    play: (f, _, n) =>
      channelOrb(f, LIGHTNING, Math.min(VOLTAIC_LIMIT, n.base + n.perLightning * tallied(f, LIGHTNING_CHANNELED))),
  }),
  card.skill('Quadcast', [1, 0], { n: { times: 4 }, play: (f, _, n) => evoke(f, n.times) }),
  card.skill('Fuel', 0, {
    exhaust: true,
    n: { energy: [1, 2] },
    play: (f, _, n) => gainEnergy(f, n.energy),
  }),
];
