import { apply, applyToAll, tallied } from '../../../../../combat/apply.ts';
import type { Card, CardDef } from '../../../../../combat/card.ts';
import { pickCards } from '../../../../../combat/decider.ts';
import { later } from '../../../../../combat/dispatch.ts';
import { heal, isFatal, loseHp } from '../../../../../combat/harm.ts';
import { gainMaxHp } from '../../../../../combat/item-effects.ts';
import { changeCards, create, draw, exhaust, move } from '../../../../../combat/piles.ts';
import { attack, gainEnergy } from '../../../../../combat/play.ts';
import { TIMES_HURT } from '../../damage.ts';
import { card } from '../../define.ts';
import { STRENGTH, VULNERABLE, WEAK } from '../../powers/common.ts';

function strikesIn(pile: readonly Card[]): number {
  let strikes = 0;
  for (const each of pile) if (each.tagged('strike')) strikes++;
  return strikes;
}

export const IRONCLAD_ATTACKS: readonly CardDef[] = [
  card.attack('Strike_R', 1, { tags: ['strike'], n: { damage: [6, 9] } }),
  card.attack('Bash', 2, {
    n: { damage: [8, 10], vulnerable: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, VULNERABLE, n.vulnerable);
    },
  }),

  card.attack('Anger', 0, {
    n: { damage: [6, 8] },
    play(f, p) {
      attack(f, p);
      create(f, p.card, 'discard');
    },
  }),
  card.attack('Body Slam', [1, 0], { n: { damage: 0 }, play: (f, p) => attack(f, p, f.player.block) }),
  card.attack('Clash', 0, {
    n: { damage: [14, 18] },
    playable: (f) => f.hand.every(({ type }) => type === 'attack'),
  }),
  card.attack('Cleave', 1, { aim: 'all', n: { damage: [8, 11] } }),
  card.attack('Clothesline', 2, {
    n: { damage: [12, 14], weak: [2, 3] },
    play(f, p, n) {
      attack(f, p);
      apply(f, p.target, WEAK, n.weak);
    },
  }),
  card.attack('Headbutt', 1, {
    n: { damage: [9, 12] },
    play(f, p) {
      attack(f, p);
      move(f, pickCards(f, f.discard, 'take'), 'discard', 'top');
    },
  }),
  card.attack('Heavy Blade', 2, {
    n: { damage: 14, strengthTimes: [3, 5] },
    // Strength adds itself once more, as it does to any attack.
    play: (f, p, n) => attack(f, p, p.card.damage + f.player.amount(STRENGTH) * (n.strengthTimes - 1)),
  }),
  card.attack('Iron Wave', 1, { n: { damage: [5, 7], block: [5, 7] } }),
  card.attack('Perfected Strike', 2, {
    tags: ['strike'],
    n: { damage: 6, perStrike: [2, 3] },
    play(f, p, n) {
      // The game counts while the card is still in the hand. Played off the draw pile, it is in no pile to be counted.
      const strikes = strikesIn(f.hand) + strikesIn(f.draw) + strikesIn(f.discard) + Number(p.origin === 'hand');
      attack(f, p, p.card.damage + n.perStrike * strikes);
    },
  }),
  card.attack('Pommel Strike', 1, {
    tags: ['strike'],
    n: { damage: [9, 10], cards: [1, 2] },
    play(f, p, n) {
      attack(f, p);
      draw(f, n.cards);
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
  card.attack('Wild Strike', 1, {
    tags: ['strike'],
    n: { damage: [12, 17] },
    play(f, p) {
      attack(f, p);
      create(f, 'Wound', 'draw');
    },
  }),

  card.attack('Blood for Blood', [4, 3], {
    n: { damage: [18, 22] },
    created: (f, made) => made.costing(-tallied(f, TIMES_HURT)),
    watch: {
      lostHp: (f) =>
        changeCards(f, ['hand', 'draw', 'discard'], (each) =>
          each.id === 'Blood for Blood' ? each.costing(-1) : each,
        ),
    },
  }),
  card.attack('Carnage', 2, { ethereal: true, n: { damage: [20, 28] } }),
  card.attack('Dropkick', 1, {
    n: { damage: [5, 8] },
    play(f, p) {
      const vulnerable = p.target.has(VULNERABLE);
      attack(f, p);
      if (!vulnerable) return;
      gainEnergy(f, 1);
      draw(f, 1);
    },
  }),
  card.attack('Hemokinesis', 1, {
    n: { damage: [15, 20], hp: 2 },
    play(f, p, n) {
      const strength = f.player.amount(STRENGTH);
      loseHp(f, f.player, n.hp, f.player, p.card);
      // The damage was fixed as the card was played, so Strength that the loss brings does not count.
      attack(f, p, p.card.damage + strength - f.player.amount(STRENGTH));
    },
  }),
  card.attack('Pummel', 1, { exhaust: true, n: { damage: 2, hits: [4, 5] } }),
  card.attack('Rampage', 1, {
    n: { damage: 8, growth: [5, 8] },
    play(f, p, n) {
      attack(f, p);
      p.card = p.card.with({ grown: p.card.grown + n.growth });
    },
  }),
  card.attack('Reckless Charge', 0, {
    n: { damage: [7, 10] },
    play(f, p) {
      attack(f, p);
      create(f, 'Dazed', 'draw');
    },
  }),
  card.attack('Searing Blow', 2, {
    n: { damage: 12 },
    // The upgrades add 4, 5, 6 and so on.
    numbersAt: (upgrades) => ({ damage: 12 + (upgrades * (upgrades + 7)) / 2 }),
  }),
  card.attack('Sever Soul', 2, {
    n: { damage: [16, 22] },
    play(f, p) {
      exhaust(
        f,
        f.hand.filter(({ type }) => type !== 'attack'),
      );
      attack(f, p);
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

  card.attack('Bludgeon', 3, { n: { damage: [32, 42] } }),
  card.attack('Feed', 1, {
    exhaust: true,
    notGenerated: true,
    n: { damage: [10, 12], maxHp: [3, 4] },
    landed(f, hit, n) {
      if (!isFatal([hit])) return;
      gainMaxHp(f, n.maxHp);
    },
  }),
  card.attack('Fiend Fire', 2, {
    exhaust: true,
    n: { damage: [7, 10] },
    play(f, p) {
      const { hand } = f;
      exhaust(f, hand);
      attack(f, p, p.card.damage, hand.length);
    },
  }),
  card.attack('Immolate', 2, {
    aim: 'all',
    n: { damage: [21, 28] },
    play(f, p) {
      attack(f, p);
      create(f, 'Burn', 'discard');
    },
  }),
  card.attack('Reaper', 2, {
    aim: 'all',
    exhaust: true,
    notGenerated: true,
    n: { damage: [4, 5] },
    play(f, p) {
      const drained = attack(f, p).reduce((sum, { lost }) => sum + lost, 0);
      if (drained > 0) later(f, () => heal(f, f.player, drained));
    },
  }),
];
