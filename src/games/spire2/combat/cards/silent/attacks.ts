import { addTally, apply, gain, tallied } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { tellAll } from '../../../../../combat/dispatch.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { Hit } from '../../../../../combat/harm.ts';
import { ON } from '../../../../../combat/moments.ts';
import { draw } from '../../../../../combat/piles.ts';
import { attack, type Play } from '../../../../../combat/play.ts';
import type { Power } from '../../../../../combat/power.ts';
import { PRICES } from '../../../../../combat/prices.ts';
import { prize } from '../../../../../combat/prize.ts';
import { attackDamage, harm } from '../../damage.ts';
import { card } from '../../define.ts';
import { isFatal } from '../../fatal.ts';
import { DRAW_CARDS_NEXT_TURN, POISON, VULNERABLE, WEAK } from '../../powers/common.ts';
import {
  addShivs,
  CARDS_DRAWN,
  discardPicked,
  FAN_OF_KNIVES,
  FREE_SKILL,
  NOTES_SHIVS,
  STRANGLE,
  THE_HUNT,
} from '../../powers/silent.ts';

const USUAL_DRAW = 5;

const attackAndApply =
  (debuff: Power) =>
  (f: Fight, p: Play, n: { readonly amount: number }): void => {
    attack(f, p);
    apply(f, p.target, debuff, n.amount);
  };

/** Where nothing has been counted, each hand dealt so far is taken to be of the usual size. */
function cardsDrawn(f: Fight): number {
  return tallied(f, CARDS_DRAWN) || USUAL_DRAW * (f.phase === 'drawing' ? f.turn - 1 : f.turn);
}

/** All the sweeps are one attack, so Vigor adds to each. */
function echo(f: Fight, { card: slash }: Play): void {
  const landed: Hit[] = [];
  let sweeps = 0;
  while (!f.result && sweeps <= landed.filter((hit) => hit.killed).length) {
    const hits = f.living.map((enemy) => new Hit('attack', f.player, enemy, slash.damage, slash));
    for (const hit of hits) hit.amount = attackDamage(f, hit);
    harm(f, hits);
    landed.push(...hits);
    sweeps++;
  }
  if (!f.result)
    tellAll(
      f,
      ON.attackDone,
      { source: f.player, target: 'all', base: slash.damage, hits: sweeps, card: slash },
      landed,
    );
}

export const SILENT_ATTACKS: readonly CardDef[] = [
  card.attack('Shiv', 0, {
    tags: ['shiv'],
    exhaust: true,
    n: { damage: [4, 6] },
    watch: NOTES_SHIVS,
    hitsAll: (f) => f.player.has(FAN_OF_KNIVES),
  }),
  card.attack('STRIKE_SILENT', 1, { tags: ['strike'], n: { damage: [6, 9] } }),
  card.attack('Neutralize', 0, { n: { damage: [3, 4], amount: [1, 2] }, play: attackAndApply(WEAK) }),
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
  card.attack('Flick-Flack', 1, { aim: 'all', sly: true, n: { damage: [7, 9] } }),
  card.attack('Leading Strike', 1, {
    tags: ['strike'],
    n: { damage: [3, 6], shivs: 2 },
    play(f, p, n) {
      attack(f, p);
      addShivs(f, n.shivs);
    },
  }),
  card.attack('Poisoned Stab', 1, { n: { damage: [6, 8], amount: [3, 4] }, play: attackAndApply(POISON) }),
  card.attack('Predator', 2, {
    n: { damage: [15, 20], cards: 2 },
    play(f, p, n) {
      attack(f, p);
      gain(f, DRAW_CARDS_NEXT_TURN, n.cards);
    },
  }),
  card.attack('Ricochet', 2, { aim: 'random', sly: true, n: { damage: 3, hits: [4, 5] } }),
  card.attack('Slice', 0, { n: { damage: [6, 9] } }),
  card.attack('Sucker Punch', 1, { n: { damage: [8, 10], amount: [1, 2] }, play: attackAndApply(WEAK) }),
  card.attack('Backstab', 0, { innate: true, exhaust: true, n: { damage: [11, 15] } }),
  card.attack('Dash', 2, { n: { damage: [10, 13], block: [10, 13] } }),
  card.attack('Echoing Slash', 1, { aim: 'all', n: { damage: [10, 13] }, play: echo }),
  card.attack('Finisher', 1, {
    n: { damage: [6, 8] },
    play: (f, p) => attack(f, p, p.card.damage, f.attacksPlayed - 1),
  }),
  card.attack('Flechettes', 1, {
    n: { damage: [5, 7] },
    play: (f, p) => attack(f, p, p.card.damage, f.hand.filter(({ type }) => type === 'skill').length),
  }),
  card.attack('Memento Mori', 1, {
    n: { damage: [9, 11], each: [4, 5] },
    play: (f, p, n) => attack(f, p, p.card.damage + n.each * f.cardsDiscarded),
  }),
  card.attack('Pinpoint', 3, {
    n: { damage: [15, 19] },
    watch: { cost: (f, _, cost, { id }) => (id === 'PINPOINT' ? Math.max(0, cost - f.skillsPlayed) : cost) },
  }),
  card.attack('Pounce', 2, {
    n: { damage: [14, 20] },
    play(f, p) {
      attack(f, p);
      gain(f, FREE_SKILL);
    },
  }),
  card.attack('Precise Cut', 0, {
    n: { damage: [13, 16], each: 2 },
    play: (f, p, n) => attack(f, p, p.card.damage - n.each * f.hand.length),
  }),
  card.attack('Skewer', 'X', { n: { damage: [8, 11] }, play: (f, p) => attack(f, p, p.card.damage, p.x) }),
  card.attack('Strangle', 1, { n: { damage: [8, 10], amount: [2, 3] }, play: attackAndApply(STRANGLE) }),
  card.attack('Assassinate', 0, {
    innate: true,
    exhaust: true,
    n: { damage: [10, 13], amount: [1, 2] },
    play: attackAndApply(VULNERABLE),
  }),
  card.attack('Grand Finale', 0, { aim: 'all', n: { damage: [60, 75] }, playable: (f) => f.draw.length === 0 }),
  card.attack('Murder', [3, 2], {
    n: { damage: 1, each: 1 },
    watch: { cardDrawn: (f) => addTally(f, CARDS_DRAWN, cardsDrawn(f) + 1 - tallied(f, CARDS_DRAWN)) },
    play: (f, p, n) => attack(f, p, p.card.damage + n.each * cardsDrawn(f)),
  }),
  card.attack('The Hunt', 1, {
    exhaust: true,
    notGenerated: true,
    n: { damage: [10, 15] },
    play(f, p) {
      if (!isFatal(attack(f, p))) return;
      gain(f, THE_HUNT);
      prize(f, { kind: 'cardReward' }, PRICES.cardReward);
    },
  }),
  card.attack('Suppress', 0, {
    innate: true,
    n: { damage: [11, 17], amount: [3, 5] },
    play: attackAndApply(WEAK),
  }),
];
