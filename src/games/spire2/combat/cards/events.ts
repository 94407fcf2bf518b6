import { apply, gain } from '../../../../combat/apply.ts';
import { type CardDef, FREE_THIS_TURN } from '../../../../combat/card.ts';
import { pickCards } from '../../../../combat/decider.ts';
import { gainBlock } from '../../../../combat/harm.ts';
import { changeCards, create, draw, HAND_LIMIT, move, newCards, PILES, poolOf } from '../../../../combat/piles.ts';
import { attack, defend, gainEnergy } from '../../../../combat/play.ts';
import { plainCardBlock } from '../damage.ts';
import { card } from '../define.ts';
import { loseMaxHp } from '../effects.ts';
import { stun } from '../monsters/reactions.ts';
import { DRAW_CARDS_NEXT_TURN, ENERGY_NEXT_TURN, INTANGIBLE, lend, THORNS, VULNERABLE } from '../powers/common.ts';
import { FEEDING_FRENZY, HELLO_WORLD, REBOUND, TORIC_TOUGHNESS } from '../powers/events.ts';
import { isAttack } from '../powers/ironclad.ts';
import { MAD_SCIENCE } from './mad-science.ts';

const OFFERED = 3;

export const EVENT_CARDS: readonly CardDef[] = [
  card.attack('Byrd Swoop', 0, { n: { damage: [14, 18] } }),
  card.attack('Clash', 0, { n: { damage: [14, 18] }, playable: (f) => f.hand.every(isAttack) }),
  card.attack('Exterminate', 1, { aim: 'all', n: { damage: [3, 4], hits: 4 } }),
  MAD_SCIENCE,
  card.attack('Maul', 1, {
    n: { damage: [5, 6], hits: 2, growth: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      changeCards(f, PILES, (held) => (held.id === p.card.id ? held.with({ grown: held.grown + n.growth }) : held));
      p.card = p.card.with({ grown: p.card.grown + n.growth });
    },
  }),
  card.attack("Neow's Fury", 1, {
    exhaust: true,
    notGenerated: true,
    n: { damage: [10, 14], cards: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      move(f, pickCards(f, f.discard, 'take', 0, Math.min(n.cards, HAND_LIMIT - f.hand.length)), 'discard', 'hand');
    },
  }),
  card.attack('Peck', 1, { n: { damage: 2, hits: [3, 4] } }),
  card.attack('Rebound', 1, {
    n: { damage: [9, 12] },
    play(f, p) {
      attack(f, p);
      gain(f, REBOUND);
    },
  }),
  card.attack('Rip and Tear', 1, { aim: 'random', n: { damage: [7, 9], hits: 2 } }),
  card.attack('Squash', 1, {
    n: { damage: [10, 12], vulnerable: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, VULNERABLE, n.vulnerable);
    },
  }),
  card.attack('Whistle', 2, {
    exhaust: true,
    n: { damage: [33, 44] },
    play(f, p) {
      attack(f, p);
      if (p.target.alive) stun(f, p.target);
    },
  }),

  card.skill('Abundance', [1, 0], {
    exhaust: true,
    notGenerated: true,
    play(f) {
      const offer = newCards(f, poolOf(f, { type: 'power' }), OFFERED).map((made) => made.upgraded());
      for (const chosen of pickCards(f, offer, 'take')) create(f, chosen.gaining(FREE_THIS_TURN), 'hand');
    },
  }),
  card.skill('Apotheosis', [2, 1], {
    exhaust: true,
    innate: true,
    play: (f) => changeCards(f, PILES, (held) => held.upgraded()),
  }),
  card.skill('Apparition', 1, {
    exhaust: true,
    ethereal: [true, false],
    n: { intangible: 1 },
    play: (f, _, n) => gain(f, INTANGIBLE, n.intangible),
  }),
  card.skill('Brightest Flame', 0, {
    n: { energy: [2, 3], cards: [2, 3], maxHp: 2 },
    play(f, _, n) {
      gainEnergy(f, n.energy);
      draw(f, n.cards);
      loseMaxHp(f, n.maxHp);
    },
  }),
  card.skill('Distraction', [1, 0], {
    exhaust: true,
    play(f) {
      for (const made of newCards(f, poolOf(f, { type: 'skill' }))) create(f, made.gaining(FREE_THIS_TURN), 'hand');
    },
  }),
  card.skill('Dual Wield', 1, {
    n: { cards: [1, 2] },
    play(f, _, n) {
      const fit = f.hand.filter(({ type }) => type === 'attack' || type === 'power');
      for (const chosen of pickCards(f, fit, 'copy')) create(f, chosen, 'hand', n.cards);
    },
  }),
  card.skill('Enlightenment', 0, {
    exhaust: true,
    play(f, p) {
      changeCards(f, ['hand'], (held) => {
        const turnCost = Math.min(1, held.costThisTurn);
        return held.with(p.card.upgrades > 0 ? { cost: Math.min(1, held.cost), turnCost } : { turnCost });
      });
    },
  }),
  // Dexterity and Frail do not touch it.
  card.skill('Entrench', [2, 1], {
    play(f, p) {
      const amount = plainCardBlock(f, f.player.block, p.card);
      if (amount > 0) p.blocks++;
      gainBlock(f, f.player, amount, p.card);
    },
  }),
  card.skill('Feeding Frenzy', 0, {
    n: { strength: [5, 7] },
    play: (f, _, n) => lend(f, f.player, FEEDING_FRENZY, n.strength),
  }),
  card.skill('Metamorphosis', 2, {
    exhaust: true,
    n: { cards: [3, 5] },
    play(f, _, n) {
      for (let done = 0; done < n.cards; done++)
        for (const made of newCards(f, poolOf(f, { type: 'attack' }))) create(f, made.costing(-made.cost), 'draw');
    },
  }),
  card.skill('Outmaneuver', 1, {
    n: { energy: [2, 3] },
    play: (f, _, n) => gain(f, ENERGY_NEXT_TURN, n.energy),
  }),
  card.skill('Relax', 3, {
    exhaust: true,
    n: { block: [16, 18], cards: [2, 3], energy: [2, 3] },
    play(f, p, n) {
      defend(f, p);
      gain(f, DRAW_CARDS_NEXT_TURN, n.cards);
      gain(f, ENERGY_NEXT_TURN, n.energy);
    },
  }),
  card.skill('Stack', 1, {
    n: { block: [0, 3], each: 1 },
    play: (f, p, n) => defend(f, p, p.card.block + n.each * f.discard.length),
  }),
  card.skill('Toric Toughness', 2, {
    n: { block: [5, 7], turns: 2 },
    // The later turns repeat what it gave now, Dexterity included.
    play: (f, p, n) => apply(f, f.player, TORIC_TOUGHNESS, n.turns, f.player, defend(f, p)),
  }),
  card.skill('Wish', 0, {
    exhaust: true,
    retain: [false, true],
    play: (f) => move(f, pickCards(f, f.draw, 'take'), 'draw', 'hand'),
  }),

  card.power('Caltrops', 1, { n: { thorns: [3, 5] }, play: (f, _, n) => gain(f, THORNS, n.thorns) }),
  card.power('Hello World', 1, { innate: [false, true], play: (f) => gain(f, HELLO_WORLD) }),

  card.skill('Luminesce', 0, {
    exhaust: true,
    retain: true,
    n: { energy: [2, 3] },
    play: (f, _, n) => gainEnergy(f, n.energy),
  }),
];
