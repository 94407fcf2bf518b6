import { apply, applyToAll, gain } from '../../../../../combat/apply.ts';
import type { CardDef } from '../../../../../combat/card.ts';
import { pickCards, randomCards } from '../../../../../combat/decider.ts';
import { gainBlock, loseHp } from '../../../../../combat/harm.ts';
import {
  create,
  draw,
  exhaust,
  HAND_LIMIT,
  move,
  newCards,
  poolOf,
  replaceCard,
  takeTop,
} from '../../../../../combat/piles.ts';
import { autoPlay, defend, gainEnergy } from '../../../../../combat/play.ts';
import { card } from '../../define.ts';
import { NO_DRAW, STRENGTH, STRENGTH_DOWN, VULNERABLE, WEAK } from '../../powers/common.ts';
import { DOUBLE_TAP, FLAME_BARRIER, RAGE } from '../../powers/ironclad.ts';

export const IRONCLAD_SKILLS: readonly CardDef[] = [
  card.skill('Defend_R', 1, { n: { block: [5, 8] } }),

  card.skill('Armaments', 1, {
    n: { block: 5 },
    play(f, p) {
      defend(f, p);
      const upgradable = f.hand.filter((held) => held.upgradable);
      for (const held of p.card.upgrades > 0 ? upgradable : pickCards(f, upgradable, 'upgrade'))
        replaceCard(f, held, held.upgraded(), ['hand']);
    },
  }),
  card.skill('Flex', 0, {
    n: { strength: [2, 4] },
    play(f, _, n) {
      gain(f, STRENGTH, n.strength);
      gain(f, STRENGTH_DOWN, n.strength);
    },
  }),
  card.skill('Havoc', [1, 0], {
    play(f) {
      const top = takeTop(f);
      if (top) autoPlay(f, top, 'exhaust');
    },
  }),
  card.skill('Shrug It Off', 1, {
    n: { block: [8, 11] },
    play(f, p) {
      defend(f, p);
      draw(f, 1);
    },
  }),
  card.skill('True Grit', 1, {
    n: { block: [7, 9] },
    play(f, p) {
      defend(f, p);
      exhaust(f, p.card.upgrades > 0 ? pickCards(f, f.hand, 'exhaust') : randomCards(f, f.hand));
    },
  }),
  card.skill('Warcry', 0, {
    exhaust: true,
    n: { cards: [1, 2] },
    play(f, _, n) {
      draw(f, n.cards);
      move(f, pickCards(f, f.hand, 'put back'), 'hand', 'top');
    },
  }),

  card.skill('Battle Trance', 0, {
    n: { cards: [3, 4] },
    play(f, _, n) {
      draw(f, n.cards);
      // A second one is dropped before Artifact is asked.
      if (!f.player.has(NO_DRAW)) gain(f, NO_DRAW);
    },
  }),
  card.skill('Bloodletting', 0, {
    n: { hp: 3, energy: [2, 3] },
    play(f, p, n) {
      loseHp(f, f.player, n.hp, f.player, p.card);
      gainEnergy(f, n.energy);
    },
  }),
  card.skill('Burning Pact', 1, {
    n: { cards: [2, 3] },
    play(f, _, n) {
      exhaust(f, pickCards(f, f.hand, 'exhaust'));
      draw(f, n.cards);
    },
  }),
  card.skill('Disarm', 1, {
    aim: 'enemy',
    exhaust: true,
    n: { strength: [2, 3] },
    play: (f, p, n) => apply(f, p.target, STRENGTH, -n.strength),
  }),
  card.skill('Dual Wield', 1, {
    n: { copies: [1, 2] },
    play(f, _, n) {
      const offered = f.hand.filter(({ type }) => type === 'attack' || type === 'power');
      for (const picked of pickCards(f, offered, 'copy')) create(f, picked, 'hand', n.copies);
    },
  }),
  card.skill('Entrench', [2, 1], { play: (f) => gainBlock(f, f.player, f.player.block) }),
  card.skill('Flame Barrier', 2, {
    n: { block: [12, 16], thorns: [4, 6] },
    play(f, p, n) {
      defend(f, p);
      gain(f, FLAME_BARRIER, n.thorns);
    },
  }),
  card.skill('Ghostly Armor', 1, { ethereal: true, n: { block: [10, 13] } }),
  card.skill('Infernal Blade', [1, 0], {
    exhaust: true,
    play(f) {
      for (const made of newCards(f, poolOf(f, { type: 'attack' }))) create(f, made.with({ turnCost: 0 }), 'hand');
    },
  }),
  card.skill('Intimidate', 0, {
    aim: 'all',
    exhaust: true,
    n: { weak: [1, 2] },
    play: (f, _, n) => applyToAll(f, WEAK, n.weak),
  }),
  card.skill('Power Through', 1, {
    n: { block: [15, 20], wounds: 2 },
    play(f, p, n) {
      create(f, 'Wound', 'hand', n.wounds);
      defend(f, p);
    },
  }),
  card.skill('Rage', 0, { n: { perAttack: [3, 5] }, play: (f, _, n) => gain(f, RAGE, n.perAttack) }),
  card.skill('Second Wind', 1, {
    n: { block: [5, 7] },
    play(f, p) {
      const spent = f.hand.filter(({ type }) => type !== 'attack');
      exhaust(f, spent);
      for (let done = 0; done < spent.length; done++) defend(f, p);
    },
  }),
  card.skill('Seeing Red', [1, 0], {
    exhaust: true,
    n: { energy: 2 },
    play: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Sentinel', 1, {
    n: { block: [5, 8], energy: [2, 3] },
    exhausted: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Shockwave', 2, {
    aim: 'all',
    exhaust: true,
    n: { turns: [3, 5] },
    play(f, _, n) {
      for (const enemy of f.enemies) {
        apply(f, enemy, WEAK, n.turns);
        apply(f, enemy, VULNERABLE, n.turns);
      }
    },
  }),
  card.skill('Spot Weakness', 1, {
    aim: 'enemy',
    n: { strength: [3, 4] },
    play(f, p, n) {
      if (p.target.attacks) gain(f, STRENGTH, n.strength);
    },
  }),

  card.skill('Double Tap', 1, { n: { attacks: [1, 2] }, play: (f, _, n) => gain(f, DOUBLE_TAP, n.attacks) }),
  card.skill('Exhume', [1, 0], {
    exhaust: true,
    play(f) {
      if (f.hand.length >= HAND_LIMIT) return;
      const offered = f.exhaust.filter(({ id }) => id !== 'Exhume');
      move(f, pickCards(f, offered, 'take'), 'exhaust', 'hand');
    },
  }),
  card.skill('Impervious', 2, { exhaust: true, n: { block: [30, 40] } }),
  card.skill('Limit Break', 1, {
    exhaust: [true, false],
    play: (f) => gain(f, STRENGTH, f.player.amount(STRENGTH)),
  }),
  card.skill('Offering', 0, {
    exhaust: true,
    n: { hp: 6, energy: 2, cards: [3, 5] },
    play(f, p, n) {
      loseHp(f, f.player, n.hp, f.player, p.card);
      gainEnergy(f, n.energy);
      draw(f, n.cards);
    },
  }),
];
