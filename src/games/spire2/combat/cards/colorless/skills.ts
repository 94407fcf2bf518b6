import { apply, applyToAll, gain } from '../../../../../combat/apply.ts';
import {
  type Card,
  type CardDef,
  type CardSpec,
  type CardType,
  FREE_THIS_TURN,
  UNPLAYABLE,
} from '../../../../../combat/card.ts';
import { pickCards, randomCards } from '../../../../../combat/decider.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { obtainPotion } from '../../../../../combat/items.ts';
import {
  create,
  draw,
  exhaust,
  HAND_LIMIT,
  move,
  newCards,
  poolOf,
  replaceCard,
  take,
} from '../../../../../combat/piles.ts';
import { autoPlay, defend, gainEnergy } from '../../../../../combat/play.ts';
import { card } from '../../define.ts';
import { randomPotion } from '../../potions.ts';
import { DARK_SHACKLES, INTERCEPT, NO_BLOCK, THE_BOMB, THE_GAMBIT } from '../../powers/colorless.ts';
import { BLOCK_NEXT_TURN, lend, RETAIN_HAND, VULNERABLE, WEAK } from '../../powers/common.ts';
import { isAttack } from '../../powers/ironclad.ts';
import { coop } from './coop.ts';

const CHARACTERS = ['IRONCLAD', 'SILENT', 'DEFECT', 'REGENT', 'NECROBINDER'];
const OFFERED = 3;

const isPlayable = (held: Card): boolean => held.cost !== UNPLAYABLE;

/** The cards that pass the test, or all of them if none does. */
function preferring(among: readonly Card[], test: (held: Card) => boolean): readonly Card[] {
  return among.some(test) ? among.filter(test) : among;
}

/** The offer may be skipped. */
function discover(f: Fight, offer: readonly Card[]): void {
  for (const chosen of pickCards(f, offer, 'take', 0, 1)) create(f, chosen.gaining(FREE_THIS_TURN), 'hand');
}

function seeking(type: CardType): CardSpec<never> {
  return {
    exhaust: [true, false],
    play(f) {
      const found = f.draw.filter((held) => held.type === type);
      move(f, pickCards(f, found, 'take'), 'draw', 'hand');
    },
  };
}

export const COLORLESS_SKILLS: readonly CardDef[] = [
  card.skill('Believe in You', 0, { ...coop("The other player's energy"), n: { energy: [2, 3] } }),
  card.skill('Catastrophe', 2, {
    n: { cards: [2, 3] },
    play(f, _, n) {
      for (let done = 0; done < n.cards && !f.result; done++)
        for (const held of randomCards(f, preferring(f.draw, isPlayable))) if (take(f, held, 'draw')) autoPlay(f, held);
    },
  }),
  card.skill('Coordinate', 1, { ...coop("The other player's Strength"), n: { strength: [5, 8] } }),
  card.skill('Dark Shackles', 0, {
    aim: 'enemy',
    exhaust: true,
    n: { strength: [9, 15] },
    play: (f, p, n) => lend(f, p.target, DARK_SHACKLES, n.strength),
  }),
  card.skill('Discovery', 1, {
    exhaust: [true, false],
    play: (f) => discover(f, newCards(f, poolOf(f), OFFERED)),
  }),
  card.skill('Equilibrium', 2, {
    n: { block: [13, 16], turns: 1 },
    play(f, p, n) {
      defend(f, p);
      gain(f, RETAIN_HAND, n.turns);
    },
  }),
  card.skill('Finesse', 0, {
    n: { block: [4, 7], cards: 1 },
    play(f, p, n) {
      defend(f, p);
      draw(f, n.cards);
    },
  }),
  card.skill('Huddle Up', 1, {
    ...coop("The other players' draw"),
    exhaust: true,
    n: { cards: [2, 3] },
    play: (f, _, n) => draw(f, n.cards),
  }),
  card.skill('Impatience', 0, {
    n: { cards: [2, 3] },
    play(f, _, n) {
      if (!f.hand.some(isAttack)) draw(f, n.cards);
    },
  }),
  card.skill('Intercept', 1, {
    ...coop('What it saves the other player'),
    n: { block: [9, 13] },
    play(f, p) {
      defend(f, p);
      gain(f, INTERCEPT);
    },
  }),
  card.skill('Jack of All Trades', 0, {
    exhaust: true,
    n: { cards: [1, 2] },
    play(f, p, n) {
      const others = poolOf(f, { owner: 'COLORLESS' }).filter(({ id }) => id !== p.card.id);
      for (const made of newCards(f, others, n.cards)) create(f, made, 'hand');
    },
  }),
  card.skill('Lift', 1, { ...coop("The other player's Block"), n: { allyBlock: [11, 16] } }),
  card.skill('Panic Button', 0, {
    exhaust: true,
    n: { block: [30, 40], turns: 2 },
    play(f, p, n) {
      defend(f, p);
      gain(f, NO_BLOCK, n.turns);
    },
  }),
  card.skill('Production', 0, {
    exhaust: true,
    n: { energy: [2, 3] },
    play: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Prolong', 0, {
    exhaust: [true, false],
    play: (f) => gain(f, BLOCK_NEXT_TURN, f.player.block),
  }),
  card.skill('Purity', 0, {
    exhaust: true,
    retain: true,
    n: { cards: [3, 5] },
    play: (f, _, n) => exhaust(f, pickCards(f, f.hand, 'exhaust', 0, n.cards)),
  }),
  card.skill('Restlessness', 0, {
    retain: true,
    n: { cards: [2, 3], energy: [2, 3] },
    play(f, _, n) {
      if (f.hand.length > 0) return;
      draw(f, n.cards);
      gainEnergy(f, n.energy);
    },
  }),
  card.skill('Shockwave', 2, {
    aim: 'all',
    exhaust: true,
    n: { turns: [3, 5] },
    play(f, _, n) {
      applyToAll(f, WEAK, n.turns);
      applyToAll(f, VULNERABLE, n.turns);
    },
  }),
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
  card.skill('Ultimate Defend', 1, { tags: ['defend'], n: { block: [11, 15] } }),

  card.skill('Alchemize', [1, 0], {
    exhaust: true,
    notGenerated: true,
    play(f) {
      if (f.potions.includes(undefined)) obtainPotion(f, randomPotion(f));
    },
  }),
  card.skill('Anointed', 1, {
    exhaust: true,
    retain: [false, true],
    play(f) {
      const rares = f.draw.filter((held) => held.def.rarity === 'rare');
      move(f, randomCards(f, rares, HAND_LIMIT - f.hand.length), 'draw', 'hand');
    },
  }),
  card.skill('Beat Down', 3, {
    aim: 'random',
    n: { cards: [3, 4] },
    play(f, _, n) {
      const attacks = f.discard.filter((held) => isAttack(held) && isPlayable(held));
      for (const held of randomCards(f, attacks, n.cards)) if (!f.result && take(f, held, 'discard')) autoPlay(f, held);
    },
  }),
  card.skill('Hidden Gem', 1, {
    notGenerated: true,
    n: { replay: [2, 3] },
    play(f, _, n) {
      const plain = f.draw.filter(
        (held) =>
          isPlayable(held) &&
          held.type !== 'curse' &&
          !held.replay &&
          !held.enchantment?.def.replays?.(held.enchantment),
      );
      for (const held of randomCards(
        f,
        preferring(plain, ({ type }) => type !== 'status'),
      ))
        replaceCard(f, held, held.with({ replay: n.replay }), ['draw']);
    },
  }),
  card.skill('Master of Strategy', 0, {
    exhaust: true,
    n: { cards: [3, 4] },
    play: (f, _, n) => draw(f, n.cards),
  }),
  card.skill('Mimic', 1, {
    ...coop('The Block copied from the other player'),
    exhaust: [true, false],
    n: { base: 0, each: 1 },
  }),
  card.skill('Rally', 2, { ...coop("The other players' Block"), n: { block: [12, 17] } }),
  card.skill('Scrawl', 1, {
    exhaust: true,
    retain: [false, true],
    play: (f) => draw(f, HAND_LIMIT - f.hand.length),
  }),
  card.skill('Secret Technique', 0, seeking('skill')),
  card.skill('Secret Weapon', 0, seeking('attack')),
  card.skill('Splash', 1, {
    play(f, p) {
      const others = CHARACTERS.filter((owner) => owner !== f.arena.character);
      const offer = newCards(
        f,
        others.flatMap((owner) => poolOf(f, { owner, type: 'attack' })),
        OFFERED,
      );
      discover(f, p.card.upgrades > 0 ? offer.map((made) => made.upgraded()) : offer);
    },
  }),
  card.skill('The Gambit', 0, {
    n: { block: [50, 75] },
    play(f, p) {
      defend(f, p);
      gain(f, THE_GAMBIT);
    },
  }),
];
