import { apply, gain } from '../../../../../combat/apply.ts';
import { type CardDef, cardsOf, FREE_ONCE } from '../../../../../combat/card.ts';
import { pickCards, randomEnemy } from '../../../../../combat/decider.ts';
import { later } from '../../../../../combat/dispatch.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { obtainPotion } from '../../../../../combat/items.ts';
import { cardOf, changeCards, create, discard, draw, put, reset, take } from '../../../../../combat/piles.ts';
import { defend, gainEnergy } from '../../../../../combat/play.ts';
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

const card = cardsOf('THE_SILENT');

/** Returns how many cards it held. */
function discardHand(f: Fight): number {
  const { hand } = f;
  discard(f, hand);
  return hand.length;
}

export const SILENT_SKILLS: readonly CardDef[] = [
  card.skill('Defend', 'basic', 1, { id: 'Defend_G', n: { block: [5, 8] } }),
  card.skill('Survivor', 'basic', 1, {
    tags: ['discards'],
    n: { block: [8, 11] },
    play(f, p) {
      defend(f, p);
      discardPicked(f);
    },
  }),
  card.skill('Acrobatics', 'common', 1, {
    tags: ['discards'],
    n: { cards: [3, 4] },
    play(f, _, n) {
      draw(f, n.cards);
      discardPicked(f);
    },
  }),
  card.skill('Backflip', 'common', 1, {
    n: { block: [5, 8], cards: 2 },
    play(f, p, n) {
      defend(f, p);
      draw(f, n.cards);
    },
  }),
  card.skill('Blade Dance', 'common', 1, {
    n: { shivs: [3, 4] },
    play: (f, _, n) => create(f, 'Shiv', 'hand', n.shivs),
  }),
  card.skill('Cloak and Dagger', 'common', 1, {
    id: 'Cloak And Dagger',
    n: { block: 6, shivs: [1, 2] },
    play(f, p, n) {
      defend(f, p);
      create(f, 'Shiv', 'hand', n.shivs);
    },
  }),
  card.skill('Deadly Poison', 'common', 1, {
    aim: 'enemy',
    n: { poison: [5, 7] },
    play: (f, p, n) => apply(f, p.target, POISON, n.poison),
  }),
  card.skill('Deflect', 'common', 0, { n: { block: [4, 7] } }),
  card.skill('Dodge and Roll', 'common', 1, {
    n: { block: [4, 6] },
    play: (f, p) => gain(f, NEXT_TURN_BLOCK, defend(f, p)),
  }),
  card.skill('Outmaneuver', 'common', 1, { n: { energy: [2, 3] }, play: (f, _, n) => gain(f, ENERGIZED, n.energy) }),
  card.skill('Piercing Wail', 'common', 1, {
    id: 'PiercingWail',
    aim: 'all',
    exhaust: true,
    n: { strength: [6, 8] },
    play(f, _, n) {
      for (const enemy of f.enemies) shackle(f, enemy, n.strength);
    },
  }),
  card.skill('Prepared', 'common', 0, {
    tags: ['discards'],
    n: { cards: [1, 2] },
    play(f, _, n) {
      draw(f, n.cards);
      discardPicked(f, n.cards);
    },
  }),
  card.skill('Blur', 'uncommon', 1, {
    n: { block: [5, 8] },
    play(f, p) {
      defend(f, p);
      gain(f, BLUR);
    },
  }),
  card.skill('Bouncing Flask', 'uncommon', 2, {
    aim: 'random',
    n: { poison: 3, bounces: [3, 4] },
    play(f, _, n) {
      for (let done = 0; done < n.bounces; done++) apply(f, randomEnemy(f), POISON, n.poison);
    },
  }),
  card.skill('Calculated Gamble', 'uncommon', 0, {
    tags: ['discards'],
    exhaust: [true, false],
    play: (f) => draw(f, discardHand(f)),
  }),
  card.skill('Catalyst', 'uncommon', 1, {
    aim: 'enemy',
    exhaust: true,
    n: { factor: [2, 3] },
    play: (f, p, n) => apply(f, p.target, POISON, p.target.amount(POISON) * (n.factor - 1)),
  }),
  card.skill('Concentrate', 'uncommon', 0, {
    tags: ['discards'],
    n: { discards: [3, 2], energy: 2 },
    play(f, _, n) {
      discardPicked(f, n.discards);
      gainEnergy(f, n.energy);
    },
  }),
  card.skill('Crippling Cloud', 'uncommon', 2, {
    id: 'Crippling Poison',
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
  card.skill('Distraction', 'uncommon', [1, 0], { exhaust: true, play: (f) => addFreeCard(f, 'skill') }),
  card.skill('Escape Plan', 'uncommon', 0, {
    n: { block: [3, 5] },
    play(f, p) {
      if (draw(f, 1)[0]?.type === 'skill') defend(f, p);
    },
  }),
  card.skill('Expertise', 'uncommon', 1, {
    n: { handSize: [6, 7] },
    play: (f, _, n) => draw(f, n.handSize - f.hand.length),
  }),
  card.skill('Leg Sweep', 'uncommon', 2, {
    aim: 'enemy',
    n: { block: [11, 14], weak: [2, 3] },
    play(f, p, n) {
      apply(f, p.target, WEAK, n.weak);
      defend(f, p);
    },
  }),
  card.skill('Reflex', 'uncommon', 'unplayable', {
    n: { cards: [2, 3] },
    discarded: (f, _, n) => later(f, () => draw(f, n.cards)),
  }),
  card.skill('Setup', 'uncommon', [1, 0], {
    play(f) {
      for (const picked of pickCards(f, f.hand, 'put back')) {
        take(f, picked, 'hand');
        put(f, picked.cost > 0 ? picked.gaining(FREE_ONCE) : picked, 'top');
      }
    },
  }),
  card.skill('Tactician', 'uncommon', 'unplayable', {
    n: { energy: [1, 2] },
    discarded: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Terror', 'uncommon', [1, 0], {
    aim: 'enemy',
    exhaust: true,
    n: { vulnerable: 99 },
    play: (f, p, n) => apply(f, p.target, VULNERABLE, n.vulnerable),
  }),
  card.skill('Adrenaline', 'rare', 0, {
    exhaust: true,
    n: { energy: [1, 2], cards: 2 },
    play(f, _, n) {
      gainEnergy(f, n.energy);
      draw(f, n.cards);
    },
  }),
  card.skill('Alchemize', 'rare', [1, 0], {
    id: 'Venomology',
    exhaust: true,
    notGenerated: true,
    play(f) {
      if (f.potions.includes(undefined) && !f.arena.hasRelic('Sozu')) obtainPotion(f, randomPotion(f));
    },
  }),
  card.skill('Bullet Time', 'rare', [3, 2], {
    play(f) {
      gain(f, NO_DRAW);
      changeCards(f, ['hand'], (held) => held.with({ turnCost: 0 }));
    },
  }),
  card.skill('Burst', 'rare', 1, { n: { skills: [1, 2] }, play: (f, _, n) => gain(f, BURST, n.skills) }),
  card.skill('Corpse Explosion', 'rare', 2, {
    aim: 'enemy',
    n: { poison: [6, 9] },
    play(f, p, n) {
      apply(f, p.target, POISON, n.poison);
      apply(f, p.target, CORPSE_EXPLOSION);
    },
  }),
  card.skill('Doppelganger', 'rare', 'X', {
    exhaust: true,
    n: { bonus: [0, 1] },
    play(f, p, n) {
      gain(f, ENERGIZED, p.x + n.bonus);
      gain(f, DRAW_CARD, p.x + n.bonus);
    },
  }),
  card.skill('Malaise', 'rare', 'X', {
    aim: 'enemy',
    exhaust: true,
    n: { bonus: [0, 1] },
    play(f, p, n) {
      apply(f, p.target, STRENGTH, -(p.x + n.bonus));
      apply(f, p.target, WEAK, p.x + n.bonus);
    },
  }),
  card.skill('Nightmare', 'rare', [3, 2], {
    id: 'Night Terror',
    exhaust: true,
    n: { copies: 3 },
    play(f, _, n) {
      for (const picked of pickCards(f, f.hand, 'copy'))
        apply(f, f.player, NIGHTMARE, n.copies, f.player, undefined, reset(picked));
    },
  }),
  card.skill('Phantasmal Killer', 'rare', [1, 0], { play: (f) => gain(f, PHANTASMAL) }),
  card.skill('Storm of Steel', 'rare', 1, {
    tags: ['discards'],
    play: (f, p) => create(f, cardOf(f, 'Shiv', p.card.upgrades), 'hand', discardHand(f)),
  }),
];
