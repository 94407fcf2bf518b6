import { apply, gain } from '../../../../../combat/apply.ts';
import { type CardDef, FREE_ONCE } from '../../../../../combat/card.ts';
import { pickCards, randomEnemy } from '../../../../../combat/decider.ts';
import { later } from '../../../../../combat/dispatch.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { obtainPotion } from '../../../../../combat/items.ts';
import { cardOf, changeCards, create, discard, draw, put, reset, take } from '../../../../../combat/piles.ts';
import { defend, gainEnergy } from '../../../../../combat/play.ts';
import { card } from '../../define.ts';
import { randomPotion } from '../../potions.ts';
import {
  DRAW_CARD,
  ENERGIZED,
  NEXT_TURN_BLOCK,
  NO_DRAW,
  POISON,
  STRENGTH,
  shackle,
  VULNERABLE,
  WEAK,
} from '../../powers/common.ts';
import { BLUR, BURST, CORPSE_EXPLOSION, discardPicked, NIGHTMARE, PHANTASMAL } from '../../powers/silent.ts';
import { addFreeCard } from '../copies.ts';

/** Returns how many cards it held. */
function discardHand(f: Fight): number {
  const { hand } = f;
  discard(f, hand);
  return hand.length;
}

export const SILENT_SKILLS: readonly CardDef[] = [
  card.skill('Defend_G', 1, { n: { block: [5, 8] } }),
  card.skill('Survivor', 1, {
    tags: ['discards'],
    n: { block: [8, 11] },
    play(f, p) {
      defend(f, p);
      discardPicked(f);
    },
  }),
  card.skill('Acrobatics', 1, {
    tags: ['discards'],
    n: { cards: [3, 4] },
    play(f, _, n) {
      draw(f, n.cards);
      discardPicked(f);
    },
  }),
  card.skill('Backflip', 1, {
    n: { block: [5, 8], cards: 2 },
    play(f, p, n) {
      defend(f, p);
      draw(f, n.cards);
    },
  }),
  card.skill('Blade Dance', 1, {
    n: { shivs: [3, 4] },
    play: (f, _, n) => create(f, 'Shiv', 'hand', n.shivs),
  }),
  card.skill('Cloak and Dagger', 1, {
    n: { block: 6, shivs: [1, 2] },
    play(f, p, n) {
      defend(f, p);
      create(f, 'Shiv', 'hand', n.shivs);
    },
  }),
  card.skill('Deadly Poison', 1, {
    aim: 'enemy',
    n: { poison: [5, 7] },
    play: (f, p, n) => apply(f, p.target, POISON, n.poison),
  }),
  card.skill('Deflect', 0, { n: { block: [4, 7] } }),
  card.skill('Dodge and Roll', 1, {
    n: { block: [4, 6] },
    play: (f, p) => gain(f, NEXT_TURN_BLOCK, defend(f, p)),
  }),
  card.skill('Outmaneuver', 1, { n: { energy: [2, 3] }, play: (f, _, n) => gain(f, ENERGIZED, n.energy) }),
  card.skill('Piercing Wail', 1, {
    aim: 'all',
    exhaust: true,
    n: { strength: [6, 8] },
    play(f, _, n) {
      for (const enemy of f.enemies) shackle(f, enemy, n.strength);
    },
  }),
  card.skill('Prepared', 0, {
    tags: ['discards'],
    n: { cards: [1, 2] },
    play(f, _, n) {
      draw(f, n.cards);
      discardPicked(f, n.cards);
    },
  }),
  card.skill('Blur', 1, {
    n: { block: [5, 8] },
    play(f, p) {
      defend(f, p);
      gain(f, BLUR);
    },
  }),
  card.skill('Bouncing Flask', 2, {
    aim: 'random',
    n: { poison: 3, bounces: [3, 4] },
    play(f, _, n) {
      for (let done = 0; done < n.bounces; done++) apply(f, randomEnemy(f), POISON, n.poison);
    },
  }),
  card.skill('Calculated Gamble', 0, {
    tags: ['discards'],
    exhaust: [true, false],
    play: (f) => draw(f, discardHand(f)),
  }),
  card.skill('Catalyst', 1, {
    aim: 'enemy',
    exhaust: true,
    n: { factor: [2, 3] },
    play: (f, p, n) => apply(f, p.target, POISON, p.target.amount(POISON) * (n.factor - 1)),
  }),
  card.skill('Concentrate', 0, {
    tags: ['discards'],
    n: { discards: [3, 2], energy: 2 },
    play(f, _, n) {
      discardPicked(f, n.discards);
      gainEnergy(f, n.energy);
    },
  }),
  card.skill('Crippling Cloud', 2, {
    aim: 'all',
    exhaust: true,
    n: { poison: [4, 7], weak: 2 },
    play(f, _, n) {
      for (const enemy of f.enemies) {
        apply(f, enemy, POISON, n.poison);
        apply(f, enemy, WEAK, n.weak);
      }
    },
  }),
  card.skill('Distraction', [1, 0], { exhaust: true, play: (f) => addFreeCard(f, 'skill') }),
  card.skill('Escape Plan', 0, {
    n: { block: [3, 5] },
    play(f, p) {
      if (draw(f, 1)[0]?.type === 'skill') defend(f, p);
    },
  }),
  card.skill('Expertise', 1, {
    n: { handSize: [6, 7] },
    play: (f, _, n) => draw(f, n.handSize - f.hand.length),
  }),
  card.skill('Leg Sweep', 2, {
    aim: 'enemy',
    n: { block: [11, 14], weak: [2, 3] },
    play(f, p, n) {
      apply(f, p.target, WEAK, n.weak);
      defend(f, p);
    },
  }),
  card.skill('Reflex', 'unplayable', {
    n: { cards: [2, 3] },
    discarded: (f, _, n) => later(f, () => draw(f, n.cards)),
  }),
  card.skill('Setup', [1, 0], {
    play(f) {
      for (const picked of pickCards(f, f.hand, 'put back')) {
        take(f, picked, 'hand');
        put(f, picked.cost > 0 ? picked.gaining(FREE_ONCE) : picked, 'top');
      }
    },
  }),
  card.skill('Tactician', 'unplayable', {
    n: { energy: [1, 2] },
    discarded: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Terror', [1, 0], {
    aim: 'enemy',
    exhaust: true,
    n: { vulnerable: 99 },
    play: (f, p, n) => apply(f, p.target, VULNERABLE, n.vulnerable),
  }),
  card.skill('Adrenaline', 0, {
    exhaust: true,
    n: { energy: [1, 2], cards: 2 },
    play(f, _, n) {
      gainEnergy(f, n.energy);
      draw(f, n.cards);
    },
  }),
  card.skill('Alchemize', [1, 0], {
    exhaust: true,
    notGenerated: true,
    play(f) {
      if (f.potions.includes(undefined) && !f.arena.hasRelic('Sozu')) obtainPotion(f, randomPotion(f));
    },
  }),
  card.skill('Bullet Time', [3, 2], {
    play(f) {
      gain(f, NO_DRAW);
      changeCards(f, ['hand'], (held) => held.with({ turnCost: 0 }));
    },
  }),
  card.skill('Burst', 1, { n: { skills: [1, 2] }, play: (f, _, n) => gain(f, BURST, n.skills) }),
  card.skill('Corpse Explosion', 2, {
    aim: 'enemy',
    n: { poison: [6, 9] },
    play(f, p, n) {
      apply(f, p.target, POISON, n.poison);
      apply(f, p.target, CORPSE_EXPLOSION);
    },
  }),
  card.skill('Doppelganger', 'X', {
    exhaust: true,
    n: { bonus: [0, 1] },
    play(f, p, n) {
      gain(f, ENERGIZED, p.x + n.bonus);
      gain(f, DRAW_CARD, p.x + n.bonus);
    },
  }),
  card.skill('Malaise', 'X', {
    aim: 'enemy',
    exhaust: true,
    n: { bonus: [0, 1] },
    play(f, p, n) {
      apply(f, p.target, STRENGTH, -(p.x + n.bonus));
      apply(f, p.target, WEAK, p.x + n.bonus);
    },
  }),
  card.skill('Nightmare', [3, 2], {
    exhaust: true,
    n: { copies: 3 },
    play(f, _, n) {
      for (const picked of pickCards(f, f.hand, 'copy'))
        apply(f, f.player, NIGHTMARE, n.copies, f.player, undefined, reset(picked));
    },
  }),
  card.skill('Phantasmal Killer', [1, 0], { play: (f) => gain(f, PHANTASMAL) }),
  card.skill('Storm of Steel', 1, {
    tags: ['discards'],
    play: (f, p) => create(f, cardOf(f, 'Shiv', p.card.upgrades), 'hand', discardHand(f)),
  }),
];
