import { apply, gain, tallied } from '../../../../../combat/apply.ts';
import { type Card, type CardDef, FREE_ONCE } from '../../../../../combat/card.ts';
import { later } from '../../../../../combat/dispatch.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { channel, type OrbDef } from '../../../../../combat/orbs.ts';
import { discard, draw, move } from '../../../../../combat/piles.ts';
import { attack, gainEnergy } from '../../../../../combat/play.ts';
import type { Power } from '../../../../../combat/power.ts';
import { card } from '../../define.ts';
import { DARK, FROST, FROST_CHANNELED, LIGHTNING, LIGHTNING_CHANNELED, LOCK_ON, PLASMA } from '../../orbs.ts';
import { ARTIFACT, FOCUS, VULNERABLE, WEAK } from '../../powers/common.ts';
import { REBOUND } from '../../powers/defect.ts';
import { changeCopies } from '../copies.ts';

/** A pasted position has no history, but the orbs in its slots must have been channelled. */
function channeled(f: Fight, kind: OrbDef, count: Power): number {
  return Math.max(tallied(f, count), f.orbs.filter(({ def }) => def === kind).length);
}

export const DEFECT_ATTACKS: readonly CardDef[] = [
  card.attack('Strike_B', 1, { tags: ['strike'], n: { damage: [6, 9] } }),
  card.attack('Ball Lightning', 1, {
    n: { damage: [7, 10], orbs: 1 },
    play(f, p, n) {
      attack(f, p);
      channel(f, LIGHTNING, n.orbs);
    },
  }),
  card.attack('Barrage', 1, {
    n: { damage: [4, 6] },
    play: (f, p) => attack(f, p, p.card.damage, f.orbs.length),
  }),
  card.attack('Beam Cell', 0, {
    n: { damage: [3, 4], vulnerable: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, VULNERABLE, n.vulnerable);
    },
  }),
  card.attack('Claw', 0, {
    n: { damage: [3, 5], growth: 2 },
    play(f, p, n) {
      const grow = (claw: Card): Card => claw.with({ grown: claw.grown + n.growth });
      // A copy is made before the first play's growth, and is in no pile to share in it.
      const isCopy = p.origin === 'copy';
      attack(f, p, p.card.damage - (isCopy ? n.growth : 0));
      changeCopies(f, 'Gash', grow);
      if (!isCopy) p.card = grow(p.card);
    },
  }),
  card.attack('Cold Snap', 1, {
    n: { damage: [6, 9], orbs: 1 },
    play(f, p, n) {
      attack(f, p);
      channel(f, FROST, n.orbs);
    },
  }),
  card.attack('Compile Driver', 1, {
    n: { damage: [7, 10], cards: 1 },
    play(f, p, n) {
      attack(f, p);
      draw(f, n.cards * new Set(f.orbs.map(({ def }) => def)).size);
    },
  }),
  card.attack('Go for the Eyes', 0, {
    n: { damage: [3, 4], weak: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      if (p.target.attacks) apply(f, p.target, WEAK, n.weak);
    },
  }),
  card.attack('Rebound', 1, {
    n: { damage: [9, 12] },
    play(f, p) {
      attack(f, p);
      gain(f, REBOUND);
    },
  }),
  card.attack('Streamline', 2, {
    n: { damage: [15, 20], discount: 1 },
    play(f, p, n) {
      attack(f, p);
      p.card = p.card.costing(-n.discount);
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
  card.attack('Blizzard', 1, {
    aim: 'all',
    n: { damage: 0, perFrost: [2, 3] },
    play: (f, p, n) => attack(f, p, n.perFrost * channeled(f, FROST, FROST_CHANNELED)),
  }),
  card.attack('Bullseye', 1, {
    n: { damage: [8, 11], lockOn: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, LOCK_ON, n.lockOn);
    },
  }),
  card.attack('Doom and Gloom', 2, {
    aim: 'all',
    n: { damage: [10, 14], orbs: 1 },
    play(f, p, n) {
      attack(f, p);
      channel(f, DARK, n.orbs);
    },
  }),
  card.attack('FTL', 0, {
    n: { damage: [5, 6], limit: [3, 4] },
    play(f, p, n) {
      attack(f, p);
      if (f.cardsPlayed <= n.limit) draw(f, 1);
    },
  }),
  card.attack('Melter', 1, {
    n: { damage: [10, 14] },
    play(f, p) {
      p.target.block = 0;
      attack(f, p);
    },
  }),
  card.attack('Rip and Tear', 1, { aim: 'random', n: { damage: [7, 9], hits: 2 } }),
  card.attack('Scrape', 1, {
    n: { damage: [7, 10], cards: [4, 5] },
    play(f, p, n) {
      attack(f, p);
      const held = f.hand.length;
      draw(f, n.cards);
      discard(
        f,
        f.hand.slice(held).filter((drawn) => drawn.costThisTurn !== 0 && !drawn.is(FREE_ONCE)),
      );
    },
  }),
  card.attack('Sunder', 3, {
    n: { damage: [24, 32], energy: 3 },
    play(f, p, n) {
      if (attack(f, p).some(({ killed }) => killed)) gainEnergy(f, n.energy);
    },
  }),
  card.attack('All for One', 2, {
    n: { damage: [10, 14] },
    play(f, p) {
      attack(f, p);
      const free = f.discard.filter((other) => other.cost === 0 || other.is(FREE_ONCE));
      later(f, () => move(f, free, 'discard', 'hand'));
    },
  }),
  card.attack('Core Surge', 1, {
    exhaust: true,
    n: { damage: [11, 15], artifact: 1 },
    play(f, p, n) {
      attack(f, p);
      gain(f, ARTIFACT, n.artifact);
    },
  }),
  card.attack('Hyperbeam', 2, {
    aim: 'all',
    n: { damage: [26, 34], focus: 3 },
    play(f, p, n) {
      attack(f, p);
      gain(f, FOCUS, -n.focus);
    },
  }),
  card.attack('Meteor Strike', 5, {
    tags: ['strike'],
    n: { damage: [24, 30], orbs: 3 },
    play(f, p, n) {
      attack(f, p);
      channel(f, PLASMA, n.orbs);
    },
  }),
  card.attack('Thunder Strike', 3, {
    aim: 'random',
    tags: ['strike'],
    n: { damage: [7, 9] },
    play: (f, p) => attack(f, p, p.card.damage, channeled(f, LIGHTNING, LIGHTNING_CHANNELED)),
  }),
];
