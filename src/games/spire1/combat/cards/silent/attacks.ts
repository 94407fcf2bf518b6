import { apply, gain, tallied } from '../../../../../combat/apply.ts';
import type { Card, CardDef } from '../../../../../combat/card.ts';
import { randomCards } from '../../../../../combat/decider.ts';
import { create, discard, draw, replaceCard } from '../../../../../combat/piles.ts';
import { attack, gainEnergy } from '../../../../../combat/play.ts';
import { TIMES_HURT } from '../../damage.ts';
import { card } from '../../define.ts';
import { DRAW_CARD, ENERGIZED, POISON, WEAK } from '../../powers/common.ts';
import { CHOKED, discardPicked } from '../../powers/silent.ts';
import { changeCopies } from '../copies.ts';

function cheaperThisTurn(copy: Card, by: number): Card {
  return copy.with({ turnCost: Math.max(0, copy.costThisTurn - by) });
}

export const SILENT_ATTACKS: readonly CardDef[] = [
  card.attack('Strike_G', 1, { tags: ['strike'], n: { damage: [6, 9] } }),
  card.attack('Neutralize', 0, {
    n: { damage: [3, 4], weak: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, WEAK, n.weak);
    },
  }),
  card.attack('Shiv', 0, { exhaust: true, n: { damage: [4, 6] } }),
  card.attack('Bane', 1, {
    n: { damage: [7, 10] },
    play(f, p) {
      attack(f, p);
      if (p.target.has(POISON)) attack(f, p);
    },
  }),
  card.attack('Dagger Spray', 1, { aim: 'all', n: { damage: [4, 6], hits: 2 } }),
  card.attack('Dagger Throw', 1, {
    tags: ['discards'],
    n: { damage: [9, 12] },
    play(f, p) {
      attack(f, p);
      draw(f, 1);
      discardPicked(f);
    },
  }),
  card.attack('Flying Knee', 1, {
    n: { damage: [8, 11] },
    play(f, p) {
      attack(f, p);
      gain(f, ENERGIZED);
    },
  }),
  card.attack('Poisoned Stab', 1, {
    n: { damage: [6, 8], poison: [3, 4] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, POISON, n.poison);
    },
  }),
  card.attack('Quick Slash', 1, {
    n: { damage: [8, 12] },
    play(f, p) {
      attack(f, p);
      draw(f, 1);
    },
  }),
  card.attack('Slice', 0, { n: { damage: [6, 9] } }),
  card.attack('Sneaky Strike', 2, {
    tags: ['strike'],
    n: { damage: [12, 16], energy: 2 },
    play(f, p, n) {
      attack(f, p);
      if (f.cardsDiscarded > 0) gainEnergy(f, n.energy);
    },
  }),
  card.attack('Sucker Punch', 1, {
    n: { damage: [7, 9], weak: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, WEAK, n.weak);
    },
  }),
  card.attack('All-Out Attack', 1, {
    tags: ['discards'],
    aim: 'all',
    n: { damage: [10, 14] },
    play(f, p) {
      attack(f, p);
      discard(f, randomCards(f, f.hand));
    },
  }),
  card.attack('Backstab', 0, { exhaust: true, innate: true, n: { damage: [11, 15] } }),
  card.attack('Choke', 2, {
    n: { damage: 12, hpLoss: [3, 5] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, CHOKED, n.hpLoss);
    },
  }),
  card.attack('Dash', 2, { n: { damage: [10, 13], block: [10, 13] } }),
  card.attack('Endless Agony', 0, {
    exhaust: true,
    n: { damage: [4, 6] },
    drawn: (f, drawn) => create(f, drawn, 'hand'),
  }),
  card.attack('Eviscerate', 3, {
    n: { damage: [7, 9], hits: 3 },
    created: (f, made) => cheaperThisTurn(made, f.cardsDiscarded),
    watch: {
      cardDiscarded: (f) => changeCopies(f, 'Eviscerate', (copy) => cheaperThisTurn(copy, 1), ['hand']),
      cardDrawn(f, _, drawn) {
        if (f.cardsDiscarded > 0 && drawn.id === 'Eviscerate')
          replaceCard(f, drawn, cheaperThisTurn(drawn, f.cardsDiscarded), ['hand']);
      },
    },
  }),
  card.attack('Finisher', 1, {
    n: { damage: [6, 8] },
    play: (f, p) => attack(f, p, p.card.damage, f.attacksPlayed - 1),
  }),
  card.attack('Flechettes', 1, {
    n: { damage: [4, 6] },
    play: (f, p) => attack(f, p, p.card.damage, f.hand.filter(({ type }) => type === 'skill').length),
  }),
  card.attack('Heel Hook', 1, {
    n: { damage: [5, 8] },
    play(f, p) {
      const weak = p.target.has(WEAK);
      attack(f, p);
      if (!weak) return;
      gainEnergy(f, 1);
      draw(f, 1);
    },
  }),
  card.attack('Masterful Stab', 0, {
    n: { damage: [12, 16] },
    created: (f, made) => made.costing(tallied(f, TIMES_HURT)),
    watch: { lostHp: (f) => changeCopies(f, 'Masterful Stab', (copy) => copy.costing(1)) },
  }),
  card.attack('Predator', 2, {
    n: { damage: [15, 20], cards: 2 },
    play(f, p, n) {
      attack(f, p);
      gain(f, DRAW_CARD, n.cards);
    },
  }),
  card.attack('Riddle with Holes', 2, { n: { damage: [3, 4], hits: 5 } }),
  card.attack('Skewer', 'X', { n: { damage: [7, 10] }, play: (f, p) => attack(f, p, p.card.damage, p.x) }),
  card.attack('Die Die Die', 1, { aim: 'all', exhaust: true, n: { damage: [13, 17] } }),
  card.attack('Glass Knife', 1, {
    n: { damage: [8, 12], hits: 2, wear: 2 },
    play(f, p, n) {
      attack(f, p);
      p.card = p.card.with({ grown: p.card.grown - Math.min(n.wear, p.card.damage) });
    },
  }),
  card.attack('Grand Finale', 0, { aim: 'all', n: { damage: [50, 60] }, playable: (f) => f.draw.length === 0 }),
  card.attack('Unload', 1, {
    tags: ['discards'],
    n: { damage: [14, 18] },
    play(f, p) {
      attack(f, p);
      discard(
        f,
        f.hand.filter(({ type }) => type !== 'attack'),
      );
    },
  }),
];
