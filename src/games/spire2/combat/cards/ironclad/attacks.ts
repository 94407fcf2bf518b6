import { addTally, apply, applyToAll, gain, tallied } from '../../../../../combat/apply.ts';
import type { Card, CardDef } from '../../../../../combat/card.ts';
import { Creature } from '../../../../../combat/creature.ts';
import { pickCards, randomCards } from '../../../../../combat/decider.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { Hit } from '../../../../../combat/harm.ts';
import { gainMaxHp } from '../../../../../combat/item-effects.ts';
import { burnUp, changeCards, create, draw, move, PILES, take } from '../../../../../combat/piles.ts';
import { attack, autoPlay, type Play } from '../../../../../combat/play.ts';
import { attackDamage } from '../../damage.ts';
import { card } from '../../define.ts';
import { isFatal } from '../../fatal.ts';
import { lend, STRENGTH, VULNERABLE, WEAK } from '../../powers/common.ts';
import { FREE_ATTACK, HAS_LOST_HP, isAttack, MANGLE, note, SETUP_STRIKE, TIMES_HURT } from '../../powers/ironclad.ts';
import { exhaustHand, exhaustRandom, payHp } from './costs.ts';

function strikesHeld(f: Fight): number {
  let strikes = 0;
  for (const pile of PILES) for (const held of f[pile]) if (held.tagged('strike')) strikes++;
  return strikes;
}

/** What a card's `each` is multiplied by. It is asked with the card in no pile, and Thrash reads it too. */
const COUNTS: Readonly<Record<string, (f: Fight) => number>> = {
  ASHEN_STRIKE: (f) => f.exhaust.length,
  BODY_SLAM: (f) => f.player.block,
  PERFECTED_STRIKE: (f) => strikesHeld(f) + 1,
};

function scaledDamage(f: Fight, of: Card): number {
  const count = COUNTS[of.id];
  return of.damage + (count ? of.n.each! * count(f) : 0);
}

function scaledAttack(f: Fight, p: Play): void {
  attack(f, p, scaledDamage(f, p.card));
}

function attackAndExpose(f: Fight, p: Play, n: { readonly vulnerable: number }): void {
  attack(f, p);
  apply(f, p.target, VULNERABLE, n.vulnerable);
}

function attackAndCopy(f: Fight, p: Play): void {
  attack(f, p);
  create(f, p.card, 'discard');
}

function bleedAndAttack(f: Fight, p: Play, n: { readonly hp: number }): void {
  payHp(f, p, n.hp);
  attack(f, p);
}

const NOBODY = new Creature(1, 1);

/** Under Hellraiser the Strikes leave the hand as they are drawn, so a deck of them never fills it. */
const MOST_PILLAGED = 100;

export const IRONCLAD_ATTACKS: readonly CardDef[] = [
  card.attack('STRIKE_IRONCLAD', 1, { tags: ['strike'], n: { damage: [6, 9] } }),
  card.attack('Bash', 2, { n: { damage: [8, 10], vulnerable: [2, 3] }, play: attackAndExpose }),

  card.attack('Anger', 0, { n: { damage: [6, 8] }, play: attackAndCopy }),
  card.attack('Body Slam', [1, 0], { n: { damage: 0, each: 1 }, play: scaledAttack }),
  card.attack('Breakthrough', 1, { aim: 'all', n: { damage: [9, 13], hp: 1 }, play: bleedAndAttack }),
  card.attack('Cinder', 2, {
    n: { damage: [18, 24] },
    play(f, p) {
      attack(f, p);
      exhaustRandom(f);
    },
  }),
  card.attack('Headbutt', 1, {
    n: { damage: [9, 12] },
    play(f, p) {
      attack(f, p);
      move(f, pickCards(f, f.discard, 'take'), 'discard', 'top');
    },
  }),
  card.attack('Iron Wave', 1, { n: { damage: [5, 7], block: [5, 7] } }),
  card.attack('Molten Fist', 1, {
    exhaust: true,
    n: { damage: [10, 14] },
    play(f, p) {
      attack(f, p);
      apply(f, p.target, VULNERABLE, p.target.amount(VULNERABLE));
    },
  }),
  card.attack('Perfected Strike', 2, {
    tags: ['strike'],
    n: { damage: 6, each: [2, 3] },
    play: scaledAttack,
  }),
  card.attack('Pommel Strike', 1, {
    tags: ['strike'],
    n: { damage: [9, 10], cards: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      draw(f, n.cards);
    },
  }),
  card.attack('Setup Strike', 1, {
    tags: ['strike'],
    n: { damage: [7, 9], strength: [3, 4] },
    play(f, p, n) {
      attack(f, p);
      lend(f, f.player, SETUP_STRIKE, n.strength);
    },
  }),
  card.attack('Sword Boomerang', 1, { aim: 'random', n: { damage: 3, hits: [3, 4] } }),
  card.attack('Thunderclap', 1, {
    aim: 'all',
    n: { damage: [4, 7], vulnerable: 1 },
    play(f, p, n) {
      attack(f, p);
      applyToAll(f, VULNERABLE, n.vulnerable);
    },
  }),
  card.attack('Twin Strike', 1, { tags: ['strike'], n: { damage: [5, 7], hits: 2 } }),

  card.attack('Ashen Strike', 1, { tags: ['strike'], n: { damage: 6, each: [3, 4] }, play: scaledAttack }),
  card.attack('Bludgeon', 3, { n: { damage: [32, 42] } }),
  card.attack('Bully', 0, {
    n: { damage: 4, each: [2, 3] },
    play: (f, p, n) => attack(f, p, p.card.damage + n.each * p.target.amount(VULNERABLE)),
  }),
  card.attack('Dismantle', 1, {
    n: { damage: [8, 10] },
    play: (f, p) => attack(f, p, p.card.damage, p.target.has(VULNERABLE) ? 2 : 1),
  }),
  card.attack('Fight Me!', 2, {
    n: { damage: [5, 6], hits: 2, strength: [3, 4], enemyStrength: 1 },
    play(f, p, n) {
      attack(f, p);
      gain(f, STRENGTH, n.strength);
      apply(f, p.target, STRENGTH, n.enemyStrength);
    },
  }),
  card.attack('Hemokinesis', 1, { n: { damage: [15, 20], hp: 2 }, play: bleedAndAttack }),
  card.attack('Howl from Beyond', 3, {
    aim: 'all',
    n: { damage: [18, 24] },
    watch: {
      turnEndPlays(f) {
        for (const held of f.exhaust) if (held.id === 'HOWL_FROM_BEYOND' && take(f, held, 'exhaust')) autoPlay(f, held);
      },
    },
  }),
  card.attack('Outrage', 0, {
    tags: ['coop'],
    notGenerated: true,
    unsure: 'The copies for other players are not counted.',
    n: { damage: [9, 13] },
    play: attackAndCopy,
  }),
  card.attack('Pillage', 1, {
    n: { damage: [6, 9] },
    play(f, p) {
      attack(f, p);
      for (let drawn = 0; drawn < MOST_PILLAGED; drawn++) if (!draw(f, 1).some(isAttack)) break;
    },
  }),
  card.attack('Rampage', 1, {
    n: { damage: 10, growth: [5, 10] },
    play(f, p, n) {
      attack(f, p);
      p.card = p.card.with({ grown: p.card.grown + n.growth });
    },
  }),
  card.attack('Spite', 0, {
    n: { damage: 5, hitsIfHurt: [2, 3] },
    play: (f, p, n) => attack(f, p, p.card.damage, tallied(f, HAS_LOST_HP) ? n.hitsIfHurt : 1),
    watch: { lostHp: (f) => note(f, HAS_LOST_HP) },
  }),
  card.attack('Stomp', 3, {
    aim: 'all',
    n: { damage: [12, 15] },
    watch: { cost: (f, _, value, held) => (held.id === 'STOMP' ? value - f.attacksPlayed : value) },
  }),
  card.attack('Unrelenting', 2, {
    n: { damage: [14, 20] },
    play(f, p) {
      attack(f, p);
      gain(f, FREE_ATTACK);
    },
  }),
  card.attack('Uppercut', 2, {
    n: { damage: 13, turns: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, WEAK, n.turns);
      apply(f, p.target, VULNERABLE, n.turns);
    },
  }),
  card.attack('Whirlwind', 'X', {
    aim: 'all',
    n: { damage: [5, 8] },
    play: (f, p) => attack(f, p, p.card.damage, p.x),
  }),

  card.attack('Conflagration', 1, { aim: 'all', n: { damage: 2, hits: [4, 5] } }),
  card.attack('Feed', 1, {
    exhaust: true,
    notGenerated: true,
    n: { damage: [10, 12], maxHp: [3, 4] },
    play(f, p, n) {
      if (!isFatal(attack(f, p))) return;
      gainMaxHp(f, n.maxHp);
    },
  }),
  card.attack('Fiend Fire', 2, {
    exhaust: true,
    n: { damage: [7, 10] },
    play: (f, p) => attack(f, p, p.card.damage, exhaustHand(f)),
  }),
  card.attack('Mangle', 3, {
    n: { damage: [20, 26], strength: [10, 15] },
    play(f, p, n) {
      attack(f, p);
      lend(f, p.target, MANGLE, n.strength);
    },
  }),
  card.attack('Midnight', 12, {
    tags: ['coop'],
    notGenerated: true,
    unsure: 'Cards that other players exhaust are not counted.',
    n: { damage: [60, 72] },
    created: (f, made) => made.costing(-f.exhaust.length),
    watch: {
      cardExhausted: (f) => changeCards(f, PILES, (held) => (held.id === 'MIDNIGHT' ? held.costing(-1) : held)),
    },
  }),
  card.attack("Pact's End", 0, {
    aim: 'all',
    n: { damage: [18, 24], needed: 3 },
    play(f, p, n) {
      if (f.exhaust.length >= n.needed) attack(f, p);
    },
  }),
  card.attack('Tear Asunder', 2, {
    n: { damage: [5, 7], hits: 1, moreHits: 0, each: 1 },
    play: (f, p, n) => attack(f, p, p.card.damage, n.hits + n.moreHits + n.each * tallied(f, TIMES_HURT)),
    watch: { lostHp: (f) => addTally(f, TIMES_HURT) },
  }),
  card.attack('Thrash', 1, {
    n: { damage: [4, 6], hits: 2 },
    play(f, p) {
      attack(f, p);
      const [eaten] = randomCards(f, f.hand.filter(isAttack));
      if (!eaten || !take(f, eaten, 'hand')) return;
      // It takes the damage that the card shows, with Strength and Weak.
      const shown = attackDamage(f, new Hit('attack', f.player, NOBODY, scaledDamage(f, eaten), eaten));
      p.card = p.card.with({ grown: p.card.grown + shown });
      burnUp(f, eaten);
    },
  }),

  card.attack('Break', 1, { n: { damage: [20, 30], vulnerable: [5, 7] }, play: attackAndExpose }),
  card.attack('Giant Rock', 1, { n: { damage: [20, 24] } }),
];
