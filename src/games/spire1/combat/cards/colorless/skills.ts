import { apply, applyToAll, gain } from '../../../../../combat/apply.ts';
import { type Card, type CardDef, type CardSpec, type CardType, FREE_ONCE } from '../../../../../combat/card.ts';
import { pickCards, randomCards } from '../../../../../combat/decider.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { heal, loseHp } from '../../../../../combat/harm.ts';
import {
  changeCards,
  create,
  draw,
  exhaust,
  move,
  newCards,
  PILES,
  poolOf,
  put,
  replaceCard,
  reshuffle,
  take,
} from '../../../../../combat/piles.ts';
import { defend } from '../../../../../combat/play.ts';
import type { Power } from '../../../../../combat/power.ts';
import { card } from '../../define.ts';
import { addColorlessCards, NO_BLOCK, THE_BOMB } from '../../powers/colorless.ts';
import { ARTIFACT, INTANGIBLE, STRENGTH, shackle, VULNERABLE, WEAK } from '../../powers/common.ts';

const freeForGood = (of: Card): Card => of.costing(-Math.max(of.cost, of.costThisTurn));

function drawPileOf(f: Fight, type: CardType): Card[] {
  return f.draw.filter((each) => each.type === type);
}

/** Blind and Trip, whose upgrade reaches every enemy. */
function spreading(debuff: Power): CardSpec<'turns'> {
  return {
    aim: ['enemy', 'all'],
    n: { turns: 2 },
    play: (f, p, n) => (p.card.upgrades > 0 ? applyToAll(f, debuff, n.turns) : apply(f, p.target, debuff, n.turns)),
  };
}

/** Chrysalis and Metamorphosis. */
function seeding(type: CardType): CardSpec<'cards'> {
  return {
    exhaust: true,
    n: { cards: [3, 5] },
    play(f, _, n) {
      const pool = poolOf(f, { type });
      for (let done = 0; done < n.cards; done++)
        for (const made of newCards(f, pool)) create(f, freeForGood(made), 'draw');
    },
  };
}

/** Secret Technique and Secret Weapon. */
function fetching(type: CardType): CardSpec<never> {
  return {
    exhaust: [true, false],
    playable: (f) => f.draw.some((each) => each.type === type),
    play: (f) => move(f, pickCards(f, drawPileOf(f, type), 'take'), 'draw', 'hand'),
  };
}

export const COLORLESS_SKILLS: readonly CardDef[] = [
  card.skill('Bandage Up', 0, {
    exhaust: true,
    notGenerated: true,
    n: { hp: [4, 6] },
    play: (f, _, n) => heal(f, f.player, n.hp),
  }),
  card.skill('Blind', 0, spreading(WEAK)),
  card.skill('Dark Shackles', 0, {
    aim: 'enemy',
    exhaust: true,
    n: { strength: [9, 15] },
    play: (f, p, n) => shackle(f, p.target, n.strength),
  }),
  card.skill('Deep Breath', 0, {
    n: { cards: [1, 2] },
    play(f, _, n) {
      if (f.discard.length > 0) reshuffle(f);
      draw(f, n.cards);
    },
  }),
  card.skill('Discovery', 1, {
    exhaust: [true, false],
    n: { options: 3 },
    play(f, _, n) {
      for (const picked of pickCards(f, newCards(f, poolOf(f), n.options), 'take'))
        create(f, picked.with({ turnCost: 0 }), 'hand');
    },
  }),
  card.skill('Enlightenment', 0, {
    play: (f, p) =>
      changeCards(f, ['hand'], (held) =>
        held.with({
          cost: p.card.upgrades > 0 ? Math.min(1, held.cost) : held.cost,
          turnCost: Math.min(1, held.costThisTurn),
        }),
      ),
  }),
  card.skill('Finesse', 0, {
    n: { block: [2, 4] },
    play(f, p) {
      defend(f, p);
      draw(f, 1);
    },
  }),
  card.skill('Forethought', 0, {
    play(f, p) {
      const [least, most] = p.card.upgrades > 0 ? [0, f.hand.length] : [1, 1];
      for (const picked of pickCards(f, f.hand, 'put back', least, most))
        if (take(f, picked, 'hand')) put(f, picked.cost > 0 ? picked.gaining(FREE_ONCE) : picked, 'bottom');
    },
  }),
  card.skill('Good Instincts', 0, { n: { block: [6, 9] } }),
  card.skill('Impatience', 0, {
    n: { cards: [2, 3] },
    play(f, _, n) {
      if (!f.hand.some(({ type }) => type === 'attack')) draw(f, n.cards);
    },
  }),
  card.skill('Jack of All Trades', 0, {
    exhaust: true,
    n: { cards: [1, 2] },
    play: (f, _, n) => addColorlessCards(f, n.cards),
  }),
  card.skill('Madness', [1, 0], {
    exhaust: true,
    play(f) {
      // A card that is free for this turn alone is picked only when nothing else costs anything.
      const costly = f.hand.filter((held) => held.costThisTurn > 0);
      const offered = costly.length > 0 ? costly : f.hand.filter((held) => held.cost > 0);
      for (const picked of randomCards(f, offered)) replaceCard(f, picked, freeForGood(picked), ['hand']);
    },
  }),
  card.skill('Panacea', 0, {
    exhaust: true,
    n: { artifact: [1, 2] },
    play: (f, _, n) => gain(f, ARTIFACT, n.artifact),
  }),
  card.skill('Panic Button', 0, {
    exhaust: true,
    n: { block: [30, 40], turns: 2 },
    play(f, p, n) {
      defend(f, p);
      gain(f, NO_BLOCK, n.turns);
    },
  }),
  card.skill('Purity', 0, {
    exhaust: true,
    n: { cards: [3, 5] },
    play: (f, _, n) => exhaust(f, pickCards(f, f.hand, 'exhaust', 0, n.cards)),
  }),
  card.skill('Trip', 0, spreading(VULNERABLE)),

  card.skill('Apotheosis', [2, 1], {
    exhaust: true,
    play: (f) => changeCards(f, PILES, (each) => each.upgraded()),
  }),
  card.skill('Chrysalis', 2, seeding('skill')),
  card.skill('Master of Strategy', 0, {
    exhaust: true,
    n: { cards: [3, 4] },
    play: (f, _, n) => draw(f, n.cards),
  }),
  card.skill('Metamorphosis', 2, seeding('attack')),
  card.skill('Secret Technique', 0, fetching('skill')),
  card.skill('Secret Weapon', 0, fetching('attack')),
  card.skill('The Bomb', 2, {
    n: { turns: 3, blast: [40, 50] },
    play: (f, _, n) => apply(f, f.player, THE_BOMB, n.turns, f.player, n.blast),
  }),
  card.skill('Thinking Ahead', 0, {
    exhaust: [true, false],
    n: { cards: 2 },
    play(f, _, n) {
      draw(f, n.cards);
      move(f, pickCards(f, f.hand, 'put back'), 'hand', 'top');
    },
  }),
  card.skill('Transmutation', 'X', {
    exhaust: true,
    play: (f, p) => addColorlessCards(f, p.x, (made) => made.atLevel(p.card.upgrades).with({ turnCost: 0 })),
  }),
  card.skill('Violence', 0, {
    exhaust: true,
    n: { cards: [3, 4] },
    play: (f, _, n) => move(f, randomCards(f, drawPileOf(f, 'attack'), n.cards), 'draw', 'hand'),
  }),

  card.skill('Apparition', 1, {
    exhaust: true,
    ethereal: [true, false],
    n: { intangible: 1 },
    play: (f, _, n) => gain(f, INTANGIBLE, n.intangible),
  }),
  card.skill('J.A.X.', 0, {
    n: { hp: 3, strength: [2, 3] },
    play(f, p, n) {
      loseHp(f, f.player, n.hp, f.player, p.card);
      gain(f, STRENGTH, n.strength);
    },
  }),
];
