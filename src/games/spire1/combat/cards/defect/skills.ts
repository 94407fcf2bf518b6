import { gain } from '../../../../../combat/apply.ts';
import { type CardDef, X_COST } from '../../../../../combat/card.ts';
import { pickCards, roll } from '../../../../../combat/decider.ts';
import { ask } from '../../../../../combat/dispatch.ts';
import { ON } from '../../../../../combat/moments.ts';
import { changeOrbSlots, channel, evoke, triggerPassive } from '../../../../../combat/orbs.ts';
import { create, draw, exhaust, move, reshuffle } from '../../../../../combat/piles.ts';
import { defend, gainEnergy } from '../../../../../combat/play.ts';
import { PRICES } from '../../../../../combat/prices.ts';
import { prize } from '../../../../../combat/prize.ts';
import { card } from '../../define.ts';
import { DARK, FROST, LIGHTNING, ORBS, PLASMA } from '../../orbs.ts';
import { DEXTERITY, ENERGIZED, FOCUS, STRENGTH } from '../../powers/common.ts';
import { AMPLIFY, EQUILIBRIUM } from '../../powers/defect.ts';
import { addFreeCard, changeCopies } from '../copies.ts';

export const DEFECT_SKILLS: readonly CardDef[] = [
  card.skill('Defend_B', 1, { n: { block: [5, 8] } }),
  card.skill('Dualcast', [1, 0], { play: (f) => evoke(f, 2) }),
  card.skill('Zap', [1, 0], { n: { orbs: 1 }, play: (f, _, n) => channel(f, LIGHTNING, n.orbs) }),
  card.skill('Charge Battery', 1, {
    n: { block: [7, 10] },
    play(f, p) {
      defend(f, p);
      gain(f, ENERGIZED);
    },
  }),
  card.skill('Coolheaded', 1, {
    n: { cards: [1, 2] },
    play(f, _, n) {
      channel(f, FROST);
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
  card.skill('Leap', 1, { n: { block: [9, 12] } }),
  card.skill('Recursion', [1, 0], {
    play(f) {
      const evoked = evoke(f);
      if (evoked) channel(f, evoked.def, 1, evoked.charge);
    },
  }),
  card.skill('Stack', 1, {
    n: { block: [0, 3] },
    play: (f, p) => defend(f, p, p.card.block + f.discard.length),
  }),
  card.skill('Steam Barrier', 0, {
    n: { block: [6, 8], wear: 1 },
    play(f, p, n) {
      defend(f, p);
      p.card = p.card.with({ grown: p.card.grown - Math.min(n.wear, p.card.block) });
    },
  }),
  card.skill('TURBO', 0, {
    n: { energy: [2, 3] },
    play(f, _, n) {
      gainEnergy(f, n.energy);
      create(f, 'Void', 'discard');
    },
  }),
  card.skill('Aggregate', 1, {
    n: { cardsPerEnergy: [4, 3] },
    play: (f, _, n) => gainEnergy(f, Math.floor(f.draw.length / n.cardsPerEnergy)),
  }),
  card.skill('Auto-Shields', 1, {
    n: { block: [11, 15] },
    play(f, p) {
      if (f.player.block === 0) defend(f, p);
    },
  }),
  card.skill('Boot Sequence', 0, {
    exhaust: true,
    innate: true,
    n: { block: [10, 13] },
  }),
  card.skill('Chaos', 1, {
    n: { orbs: [1, 2] },
    play(f, _, n) {
      for (let done = 0; done < n.orbs && f.orbSlots > 0; done++) channel(f, roll(f, 'other', ORBS));
    },
  }),
  card.skill('Chill', 0, {
    exhaust: true,
    innate: [false, true],
    n: { orbs: 1 },
    play: (f, _, n) => channel(f, FROST, n.orbs * f.living.length),
  }),
  card.skill('Consume', 2, {
    n: { focus: [2, 3] },
    play(f, _, n) {
      gain(f, FOCUS, n.focus);
      changeOrbSlots(f, -1);
    },
  }),
  card.skill('Darkness', 1, {
    n: { orbs: 1 },
    play(f, p, n) {
      channel(f, DARK, n.orbs);
      if (p.card.upgrades === 0) return;
      for (const [place, { def }] of f.orbs.entries())
        if (def === DARK) triggerPassive(f, place, ask(f, f.player, ON.orbTriggers, 1, place));
    },
  }),
  card.skill('Double Energy', [1, 0], { exhaust: true, play: (f) => gainEnergy(f, f.energy) }),
  card.skill('Equilibrium', 2, {
    n: { block: [13, 16], turns: 1 },
    play(f, p, n) {
      defend(f, p);
      gain(f, EQUILIBRIUM, n.turns);
    },
  }),
  card.skill('Force Field', 4, {
    n: { block: [12, 16] },
    watch: {
      cardPlaying(f, _, p) {
        if (p.card.type === 'power') changeCopies(f, 'Force Field', (copy) => copy.costing(-1));
      },
    },
  }),
  card.skill('Fusion', [2, 1], { n: { orbs: 1 }, play: (f, _, n) => channel(f, PLASMA, n.orbs) }),
  card.skill('Genetic Algorithm', 1, {
    exhaust: true,
    n: { block: 1, growth: [2, 3] },
    play(f, p, n) {
      defend(f, p);
      prize(f, { kind: 'growth', card: p.card, amount: n.growth }, n.growth * PRICES.lastingBlock);
      p.card = p.card.with({ grown: p.card.grown + n.growth });
    },
  }),
  card.skill('Glacier', 2, {
    n: { block: [7, 10], orbs: 2 },
    play(f, p, n) {
      defend(f, p);
      channel(f, FROST, n.orbs);
    },
  }),
  card.skill('Overclock', 0, {
    n: { cards: [2, 3] },
    play(f, _, n) {
      draw(f, n.cards);
      create(f, 'Burn', 'discard');
    },
  }),
  card.skill('Recycle', [1, 0], {
    play(f) {
      for (const picked of pickCards(f, f.hand, 'exhaust')) {
        gainEnergy(f, picked.cost === X_COST ? f.energy : Math.max(0, picked.costThisTurn));
        exhaust(f, [picked]);
      }
    },
  }),
  card.skill('Reinforced Body', 'X', {
    n: { block: [7, 9] },
    play(f, p) {
      for (let done = 0; done < p.x; done++) defend(f, p);
    },
  }),
  card.skill('Reprogram', 1, {
    n: { amount: [1, 2] },
    play(f, _, n) {
      gain(f, FOCUS, -n.amount);
      gain(f, STRENGTH, n.amount);
      gain(f, DEXTERITY, n.amount);
    },
  }),
  card.skill('Skim', 1, { n: { cards: [3, 4] }, play: (f, _, n) => draw(f, n.cards) }),
  card.skill('Tempest', 'X', {
    exhaust: true,
    n: { bonus: [0, 1] },
    play: (f, p, n) => channel(f, LIGHTNING, p.x + n.bonus),
  }),
  card.skill('White Noise', [1, 0], { exhaust: true, play: (f) => addFreeCard(f, 'power') }),
  card.skill('Amplify', 1, { n: { powers: [1, 2] }, play: (f, _, n) => gain(f, AMPLIFY, n.powers) }),
  card.skill('Fission', 0, {
    exhaust: true,
    n: { perOrb: 1 },
    play(f, p, n) {
      const count = f.orbs.length;
      if (p.card.upgrades === 0) f.orbs = [];
      else for (let done = 0; done < count; done++) evoke(f);
      gainEnergy(f, count * n.perOrb);
      draw(f, count * n.perOrb);
    },
  }),
  card.skill('Multi-Cast', 'X', {
    n: { bonus: [0, 1] },
    play(f, p, n) {
      // With no orb, the game never takes the energy.
      if (f.orbs.length === 0) gainEnergy(f, p.paid);
      else evoke(f, p.x + n.bonus);
    },
  }),
  card.skill('Rainbow', 2, {
    exhaust: [true, false],
    play(f) {
      for (const kind of [LIGHTNING, FROST, DARK]) channel(f, kind);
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
  card.skill('Seek', 0, {
    exhaust: true,
    n: { cards: [1, 2] },
    play: (f, _, n) => move(f, pickCards(f, f.draw, 'take', n.cards), 'draw', 'hand'),
  }),
];
