import { addTally, apply, gain, tallied } from '../../../../../combat/apply.ts';
import type { Card, CardDef, Pile } from '../../../../../combat/card.ts';
import { randomCards } from '../../../../../combat/decider.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import type { Handlers } from '../../../../../combat/moments.ts';
import { evoke } from '../../../../../combat/orbs.ts';
import { changeCards, create, draw, exhaust, move, PILES, take } from '../../../../../combat/piles.ts';
import { attack, autoPlay, costOf, gainEnergy } from '../../../../../combat/play.ts';
import { card } from '../../define.ts';
import { channelOrb, discardCards } from '../../effects.ts';
import { endDiscount } from '../../enchantments.ts';
import { DARK, FROST, GLASS, LIGHTNING, PLASMA, spark } from '../../orbs.ts';
import { lend, VULNERABLE, WEAK } from '../../powers/common.ts';
import { ENERGY_SPENT, FOCUSED_STRIKE, FREE_POWER, HYPERBEAM, isStatus, orbKinds } from '../../powers/defect.ts';

const UNEXHAUSTED: readonly Pile[] = ['hand', 'draw', 'discard'];

const costsNothing = (f: Fight, held: Card): boolean => held.cost >= 0 && costOf(f, held) === 0;

/** Draws, and discards what it drew but does not keep. */
export function scrape(f: Fight, count: number, keeps: (f: Fight, drawn: Card) => boolean): void {
  // A card's cost can change as it is drawn, which replaces it in the hand.
  const held = draw(f, count).flatMap((drawn) =>
    f.hand.includes(drawn) ? drawn : (f.hand.findLast(({ def }) => def === drawn.def) ?? []),
  );
  discardCards(
    f,
    held.filter((drawn) => !keeps(f, drawn)),
  );
}

/** Makes every Rocket Punch cheaper when the player creates a status. */
export function rocketFuse(cheaper: (copy: Card) => Card): Handlers {
  return {
    cardCreated(f, _, made, byPlayer) {
      if (byPlayer && isStatus(made))
        changeCards(f, PILES, (copy) => (copy.id === 'ROCKET_PUNCH' ? cheaper(copy) : copy));
    },
  };
}

export const DEFECT_ATTACKS: readonly CardDef[] = [
  card.attack('STRIKE_DEFECT', 1, { tags: ['strike'], n: { damage: [6, 9] } }),
  card.attack('Ball Lightning', 1, {
    n: { damage: [7, 10] },
    play(f, p) {
      attack(f, p);
      channelOrb(f, LIGHTNING);
    },
  }),
  card.attack('Barrage', 1, {
    n: { damage: [5, 7], base: 0, perOrb: 1 },
    play: (f, p, n) => attack(f, p, p.card.damage, n.base + n.perOrb * f.orbs.length),
  }),
  card.attack('Beam Cell', 0, {
    n: { damage: [3, 4], vulnerable: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, VULNERABLE, n.vulnerable);
    },
  }),
  card.attack('Claw', 0, {
    n: { damage: [3, 4], growth: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      const grow = (copy: Card): Card => (copy.id === 'CLAW' ? copy.with({ grown: copy.grown + n.growth }) : copy);
      p.card = grow(p.card);
      changeCards(f, PILES, grow);
    },
  }),
  card.attack('Cold Snap', 1, {
    n: { damage: [6, 9] },
    play(f, p) {
      attack(f, p);
      channelOrb(f, FROST);
    },
  }),
  card.attack('Compile Driver', 1, {
    n: { damage: [7, 10], base: 0, perKind: 1 },
    play(f, p, n) {
      attack(f, p);
      draw(f, n.base + n.perKind * orbKinds(f));
    },
  }),
  card.attack('Focused Strike', 1, {
    tags: ['strike'],
    n: { damage: [9, 11], focus: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      lend(f, f.player, FOCUSED_STRIKE, n.focus);
    },
  }),
  card.attack('Go for the Eyes', 0, {
    n: { damage: [3, 4], weak: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      if (p.target.attacks) apply(f, p.target, WEAK, n.weak);
    },
  }),
  card.attack('Gunk Up', 1, {
    n: { damage: [4, 5], hits: 3 },
    play(f, p) {
      attack(f, p);
      create(f, 'SLIMED', 'discard');
    },
  }),
  card.attack('Momentum Strike', 1, {
    tags: ['strike'],
    n: { damage: [11, 15] },
    play(f, p) {
      attack(f, p);
      p.card = p.card.with({ cost: 0, turnCost: undefined });
    },
  }),
  card.attack('Sweeping Beam', 1, {
    aim: 'all',
    n: { damage: [6, 9], cards: 1 },
    play(f, p, n) {
      attack(f, p);
      draw(f, n.cards);
    },
  }),
  card.attack('Uproar', 2, {
    n: { damage: [6, 8], hits: 2 },
    play(f, p) {
      attack(f, p);
      const attacks = f.draw.filter(({ type }) => type === 'attack');
      for (const picked of randomCards(f, attacks)) if (take(f, picked, 'draw')) autoPlay(f, picked);
    },
  }),
  card.attack('FTL', 0, {
    n: { damage: [5, 6], limit: [3, 4], cards: 1 },
    play(f, p, n) {
      attack(f, p);
      if (f.cardsPlayed <= n.limit) draw(f, n.cards);
    },
  }),
  card.attack('Null', 2, {
    n: { damage: [10, 13], weak: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, WEAK, n.weak);
      channelOrb(f, DARK);
    },
  }),
  card.attack('Refract', 3, {
    n: { damage: [10, 13], hits: 2, orbs: 2 },
    play(f, p, n) {
      attack(f, p);
      channelOrb(f, GLASS, n.orbs);
    },
  }),
  card.attack('Rocket Punch', 2, {
    n: { damage: [13, 14], cards: [1, 2] },
    watch: rocketFuse((copy) => copy.costing(-1)),
    play(f, p, n) {
      attack(f, p);
      draw(f, n.cards);
      endDiscount(p);
    },
  }),
  card.attack('Scrape', 1, {
    n: { damage: [7, 10], cards: [4, 5] },
    play(f, p, n) {
      attack(f, p);
      scrape(f, n.cards, costsNothing);
    },
  }),
  card.attack('Sunder', 3, {
    n: { damage: [26, 34], energy: 3 },
    play(f, p, n) {
      if (attack(f, p).some((hit) => hit.killed)) gainEnergy(f, n.energy);
    },
  }),
  card.attack('Synthesis', 2, {
    n: { damage: [14, 20] },
    play(f, p) {
      attack(f, p);
      gain(f, FREE_POWER);
    },
  }),
  card.attack('Tesla Coil', 0, {
    n: { damage: [3, 4], triggers: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      for (const held of f.orbs)
        for (let done = 0; done < n.triggers && held.def === LIGHTNING; done++) spark(f, held, p.target);
    },
  }),
  card.attack('Adaptive Strike', 2, {
    tags: ['strike'],
    n: { damage: [18, 23] },
    play(f, p) {
      attack(f, p);
      create(f, p.card.with({ cost: 0 }), 'discard');
    },
  }),
  card.attack('All for One', 2, {
    n: { damage: [10, 14] },
    play(f, p) {
      attack(f, p);
      const free = f.discard.filter((held) => held.type !== 'status' && held.type !== 'curse' && costsNothing(f, held));
      move(f, free, 'discard', 'hand');
    },
  }),
  card.attack('Flak Cannon', 2, {
    aim: 'random',
    n: { damage: [8, 11], base: 0, perStatus: 1 },
    play(f, p, n) {
      const statuses = UNEXHAUSTED.flatMap((pile) => f[pile].filter(isStatus));
      // An exhaust can draw the others out of their piles.
      for (const status of statuses) {
        const pile = UNEXHAUSTED.find((name) => f[name].includes(status));
        if (pile) exhaust(f, [status], pile);
      }
      attack(f, p, p.card.damage, n.base + n.perStatus * statuses.length);
    },
  }),
  card.attack('Helix Drill', 0, {
    n: { damage: [3, 5], base: 0, perEnergy: 1 },
    watch: {
      cardPlaying(f, _, p) {
        if (p.paid > 0) addTally(f, ENERGY_SPENT, p.paid);
      },
    },
    play: (f, p, n) => attack(f, p, p.card.damage, n.base + n.perEnergy * (tallied(f, ENERGY_SPENT) - p.cost)),
  }),
  card.attack('Hyperbeam', 2, {
    aim: 'all',
    n: { damage: [24, 30], focus: 3 },
    play(f, p, n) {
      attack(f, p);
      lend(f, f.player, HYPERBEAM, n.focus);
    },
  }),
  card.attack('Ice Lance', 3, {
    n: { damage: [19, 24], orbs: 3 },
    play(f, p, n) {
      attack(f, p);
      channelOrb(f, FROST, n.orbs);
    },
  }),
  card.attack('Meteor Strike', 5, {
    tags: ['strike'],
    n: { damage: [24, 30], orbs: 3 },
    play(f, p, n) {
      attack(f, p);
      channelOrb(f, PLASMA, n.orbs);
    },
  }),
  card.attack('Shatter', 1, {
    aim: 'all',
    exhaust: true,
    n: { damage: [7, 11] },
    play(f, p) {
      attack(f, p);
      for (let left = f.orbs.length; left > 0; left--) evoke(f, 2);
    },
  }),
];
