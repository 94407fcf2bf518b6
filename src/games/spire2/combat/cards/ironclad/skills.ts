import { apply, gain, tallied } from '../../../../../combat/apply.ts';
import { type CardDef, FREE_THIS_TURN } from '../../../../../combat/card.ts';
import { pickCards } from '../../../../../combat/decider.ts';
import { heal } from '../../../../../combat/harm.ts';
import { cardOf, create, draw, exhaust, newCards, poolOf, replaceCard } from '../../../../../combat/piles.ts';
import { defend, gainEnergy } from '../../../../../combat/play.ts';
import { card } from '../../define.ts';
import { playTop, transform } from '../../effects.ts';
import { NO_DRAW, STRENGTH, VULNERABLE } from '../../powers/common.ts';
import {
  COLOSSUS,
  FLAME_BARRIER,
  HAS_EXHAUSTED,
  isAttack,
  NOTES_EXHAUSTS,
  ONE_TWO_PUNCH,
  RAGE,
} from '../../powers/ironclad.ts';
import { exhaustHand, exhaustPicked, exhaustRandom, payHp } from './costs.ts';

export const IRONCLAD_SKILLS: readonly CardDef[] = [
  card.skill('DEFEND_IRONCLAD', 1, { tags: ['defend'], n: { block: [5, 8] } }),

  card.skill('Armaments', 1, {
    n: { block: 5 },
    play(f, p) {
      defend(f, p);
      const upgradable = f.hand.filter((held) => held.upgradable);
      for (const held of p.card.upgrades > 0 ? upgradable : pickCards(f, upgradable, 'upgrade'))
        replaceCard(f, held, held.upgraded(), ['hand']);
    },
  }),
  card.skill('Blood Wall', 2, {
    n: { hp: 2, block: [16, 20] },
    play(f, p, n) {
      payHp(f, p, n.hp);
      defend(f, p);
    },
  }),
  card.skill('Havoc', [1, 0], { play: (f) => playTop(f, 1, 'exhaust') }),
  card.skill('Shrug It Off', 1, {
    n: { block: [8, 11], cards: 1 },
    play(f, p, n) {
      defend(f, p);
      draw(f, n.cards);
    },
  }),
  card.skill('Taunt', 1, {
    aim: 'enemy',
    n: { block: [6, 7], vulnerable: [1, 2] },
    play(f, p, n) {
      defend(f, p);
      apply(f, p.target, VULNERABLE, n.vulnerable);
    },
  }),
  card.skill('Tremble', 1, {
    aim: 'enemy',
    exhaust: true,
    n: { vulnerable: [3, 4] },
    play: (f, p, n) => apply(f, p.target, VULNERABLE, n.vulnerable),
  }),
  card.skill('True Grit', 1, {
    n: { block: [7, 9] },
    play(f, p) {
      defend(f, p);
      if (p.card.upgrades > 0) exhaustPicked(f);
      else exhaustRandom(f);
    },
  }),

  card.skill('Battle Trance', 0, {
    n: { cards: [3, 4] },
    play(f, _, n) {
      draw(f, n.cards);
      gain(f, NO_DRAW);
    },
  }),
  card.skill('Blaze', 2, {
    tags: ['coop'],
    notGenerated: true,
    unsure: "The other player's Strength is not counted.",
    n: { strength: [5, 7] },
  }),
  card.skill('Bloodletting', 0, {
    n: { hp: 3, energy: [2, 3] },
    play(f, p, n) {
      payHp(f, p, n.hp);
      gainEnergy(f, n.energy);
    },
  }),
  card.skill('Burning Pact', 1, {
    n: { cards: [2, 3] },
    play(f, _, n) {
      exhaustPicked(f);
      draw(f, n.cards);
    },
  }),
  card.skill('Colossus', 1, {
    n: { block: [4, 7], turns: 1 },
    play(f, p, n) {
      defend(f, p);
      gain(f, COLOSSUS, n.turns);
    },
  }),
  card.skill('Demonic Shield', 0, {
    tags: ['coop'],
    notGenerated: true,
    unsure: "The other player's Block is not counted.",
    exhaust: [true, false],
    n: { hp: 1, allyBlock: 0, each: 1 },
    play: (f, p, n) => payHp(f, p, n.hp),
  }),
  card.skill('Drum of Battle', 1, {
    n: { cards: 2, energy: [2, 3] },
    play: (f, _, n) => draw(f, n.cards),
    // Replay repeats the energy too.
    exhausted: (f, { replay, enchantment }, n) =>
      gainEnergy(f, n.energy * (1 + replay + (enchantment?.def.replays?.(enchantment) ?? 0))),
  }),
  card.skill('Evil Eye', 1, {
    n: { block: [8, 11] },
    play(f, p) {
      defend(f, p);
      if (tallied(f, HAS_EXHAUSTED)) defend(f, p);
    },
    watch: NOTES_EXHAUSTS,
  }),
  card.skill('Expect a Fight', 3, {
    n: { block: [15, 16], each: [5, 8] },
    play: (f, p, n) => defend(f, p, p.card.block + n.each * Math.max(0, f.player.amount(STRENGTH))),
  }),
  card.skill('Flame Barrier', 2, {
    n: { block: [12, 16], back: [4, 6] },
    play(f, p, n) {
      defend(f, p);
      gain(f, FLAME_BARRIER, n.back);
    },
  }),
  card.skill('Forgotten Ritual', 1, {
    exhaust: true,
    n: { energy: [3, 4] },
    play: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Infernal Blade', [1, 0], {
    exhaust: true,
    play(f) {
      for (const made of newCards(f, poolOf(f, { type: 'attack' }))) create(f, made.gaining(FREE_THIS_TURN), 'hand');
    },
  }),
  card.skill('Rage', 0, { n: { perAttack: [3, 5] }, play: (f, _, n) => gain(f, RAGE, n.perAttack) }),
  card.skill('Second Wind', 1, {
    n: { block: [5, 7] },
    play(f, p) {
      for (const held of f.hand) {
        if (isAttack(held)) continue;
        exhaust(f, [held]);
        defend(f, p);
      }
    },
  }),

  card.skill('Brand', 0, {
    n: { hp: 1, strength: [1, 2] },
    play(f, p, n) {
      payHp(f, p, n.hp);
      exhaustPicked(f);
      gain(f, STRENGTH, n.strength);
    },
  }),
  card.skill('Cascade', 'X', { play: (f, p) => playTop(f, p.x + p.card.upgrades) }),
  card.skill('Dominate', 1, {
    aim: 'enemy',
    exhaust: true,
    n: { vulnerable: [1, 2], each: 1 },
    play(f, p, n) {
      apply(f, p.target, VULNERABLE, n.vulnerable);
      gain(f, STRENGTH, n.each * p.target.amount(VULNERABLE));
    },
  }),
  card.skill('Impervious', 2, { exhaust: true, n: { block: [30, 40] } }),
  card.skill('Not Yet', 2, {
    exhaust: true,
    notGenerated: true,
    n: { hp: [10, 13] },
    play: (f, _, n) => heal(f, f.player, n.hp),
  }),
  card.skill('Offering', 0, {
    exhaust: true,
    n: { hp: 6, energy: 2, cards: [3, 5] },
    play(f, p, n) {
      payHp(f, p, n.hp);
      gainEnergy(f, n.energy);
      draw(f, n.cards);
    },
  }),
  card.skill('One-Two Punch', 1, {
    n: { attacks: [1, 2] },
    play: (f, _, n) => gain(f, ONE_TWO_PUNCH, n.attacks),
  }),
  card.skill('Primal Force', 0, {
    play(f, p) {
      for (const held of f.hand.filter(isAttack)) transform(f, held, cardOf(f, 'GIANT_ROCK', p.card.upgrades));
    },
  }),
  card.skill('Stoke', 1, {
    play(f, p) {
      for (let left = exhaustHand(f); left > 0; left--)
        for (const made of newCards(f, poolOf(f))) create(f, p.card.upgrades > 0 ? made.upgraded() : made, 'hand');
    },
  }),
];
