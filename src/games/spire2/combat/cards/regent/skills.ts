import { apply, applyToAll, gain, stack } from '../../../../../combat/apply.ts';
import { type Card, type CardDef, type Pile, UNPLAYABLE } from '../../../../../combat/card.ts';
import { pickCards, randomEnemy } from '../../../../../combat/decider.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { cardOf, create, draw, move, PILES, peek, reset, take } from '../../../../../combat/piles.ts';
import { aimOf, defend, gainEnergy, Play } from '../../../../../combat/play.ts';
import { card } from '../../define.ts';
import { BLADE, forge, playTop, transform } from '../../effects.ts';
import {
  BLOCK_NEXT_TURN,
  DRAW_CARDS_NEXT_TURN,
  ENERGY_NEXT_TURN,
  RETAIN_HAND,
  STAR_NEXT_TURN,
  STRENGTH,
  VIGOR,
  VULNERABLE,
  WEAK,
} from '../../powers/common.ts';
import {
  addColorless,
  CONQUEROR,
  FOREGONE_CONCLUSION,
  MONOLOGUE,
  putBack,
  REFLECT,
  randomColorless,
} from '../../powers/regent.ts';
import { gainStars } from '../../stars.ts';

const COOP = { notGenerated: true, tags: ['coop'], unsure: 'What it does for other players is not counted.' };

const isBlade = ({ id }: Card): boolean => id === BLADE;
const isInvincible = ({ id }: Card): boolean => id === 'I_AM_INVINCIBLE';

/** Turns picked cards into a Minion, upgraded if the played card is. */
function recruit(f: Fight, p: Play, id: string, pile: Pile, least: number, most: number = least): void {
  for (const picked of pickCards(f, f[pile], 'transform', least, most))
    transform(f, picked, cardOf(f, id, p.card.upgrades), pile);
}

/** Each play is a whole one: the card goes to its pile and is fetched back for the next. */
function playRepeatedly(f: Fight, picked: Card, times: number): void {
  let next = picked;
  let pile: Pile = 'hand';
  for (let done = 0; done < times && !f.result && take(f, next, pile); done++) {
    const aimed = aimOf(f, next) === 'enemy' ? randomEnemy(f) : undefined;
    const play: Play = new Play(next, aimed ?? f.enemies[0]!, 'effect');
    f.arena.content.rules.autoPlay(f, play);
    if (play.destination === 'gone') return;
    pile = play.destination === 'top' || play.destination === 'bottom' ? 'draw' : play.destination;
    next = pile === 'hand' ? play.card : reset(play.card);
  }
}

export const REGENT_SKILLS: readonly CardDef[] = [
  card.skill('DEFEND_REGENT', 1, { tags: ['defend'], n: { block: [5, 8] } }),
  card.skill('Venerate', 1, { n: { stars: [2, 3] }, play: (f, _, n) => gainStars(f, n.stars) }),
  card.skill('BEGONE!', 1, { play: (f, p) => recruit(f, p, 'MINION_STRIKE', 'hand', 1) }),
  card.skill('Cloak of Stars', 0, { stars: 1, n: { block: [7, 10] } }),
  card.skill('Cosmic Indifference', 1, {
    n: { block: [6, 9] },
    play(f, p) {
      defend(f, p);
      move(f, pickCards(f, f.discard, 'take'), 'discard', 'top');
    },
  }),
  card.skill('Gather Light', 1, {
    n: { block: [8, 11], stars: 1 },
    play(f, p, n) {
      defend(f, p);
      gainStars(f, n.stars);
    },
  }),
  card.skill('Glitterstream', 2, {
    n: { block: [11, 13], next: [5, 7] },
    play(f, p, n) {
      const next = f.arena.content.rules.cardBlock(f, n.next, p.card);
      defend(f, p);
      gain(f, BLOCK_NEXT_TURN, next);
    },
  }),
  card.skill('Glow', 1, {
    n: { stars: [1, 2], cards: 1 },
    play(f, _, n) {
      gainStars(f, n.stars);
      draw(f, n.cards);
      gain(f, DRAW_CARDS_NEXT_TURN, n.cards);
    },
  }),
  card.skill('Hidden Cache', 1, {
    n: { stars: 1, next: [3, 4] },
    play(f, _, n) {
      gainStars(f, n.stars);
      gain(f, STAR_NEXT_TURN, n.next);
    },
  }),
  card.skill('Know Thy Place', 0, {
    aim: 'enemy',
    exhaust: [true, false],
    n: { debuffs: 1 },
    play(f, p, n) {
      apply(f, p.target, WEAK, n.debuffs);
      apply(f, p.target, VULNERABLE, n.debuffs);
    },
  }),
  card.skill('Patter', 1, {
    n: { block: [8, 10], vigor: [2, 3] },
    play(f, p, n) {
      defend(f, p);
      gain(f, VIGOR, n.vigor);
    },
  }),
  card.skill('Refine Blade', 1, {
    n: { forge: [8, 12], energy: 1 },
    play(f, _, n) {
      forge(f, n.forge);
      gain(f, ENERGY_NEXT_TURN, n.energy);
    },
  }),
  card.skill('Spoils of Battle', 1, {
    n: { forge: [6, 9], cards: 2 },
    play(f, _, n) {
      forge(f, n.forge);
      draw(f, n.cards);
    },
  }),
  card.skill('Alignment', 0, {
    stars: 2,
    n: { energy: [2, 3] },
    play: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Bulwark', 2, {
    n: { block: [12, 15], forge: [10, 13] },
    play(f, p, n) {
      defend(f, p);
      forge(f, n.forge);
    },
  }),
  card.skill('CHARGE!!', 1, {
    n: { cards: 2 },
    play: (f, p, n) => recruit(f, p, 'MINION_DIVE_BOMB', 'draw', n.cards),
  }),
  card.skill('Conqueror', 1, {
    aim: 'enemy',
    n: { forge: [3, 5] },
    play(f, p, n) {
      forge(f, n.forge);
      apply(f, p.target, CONQUEROR);
    },
  }),
  card.skill('Constellation', 0, { ...COOP, stars: 2, n: { cards: 1, energy: 1, allyBlock: [9, 12] } }),
  card.skill('Convergence', 1, {
    n: { energy: 1, stars: [1, 2] },
    play(f, _, n) {
      gain(f, RETAIN_HAND);
      gain(f, ENERGY_NEXT_TURN, n.energy);
      gain(f, STAR_NEXT_TURN, n.stars);
    },
  }),
  card.skill('Glimmer', 1, {
    n: { cards: [3, 4], back: 1 },
    play(f, _, n) {
      draw(f, n.cards);
      putBack(f, n.back);
    },
  }),
  card.skill('Largesse', 0, COOP),
  card.skill('Manifest Authority', 1, {
    n: { block: [7, 8] },
    play(f, p) {
      defend(f, p);
      addColorless(f, 1, p.card.upgrades > 0);
    },
  }),
  card.skill('Monologue', 0, {
    retain: [false, true],
    n: { strength: 1 },
    play: (f) => stack(f, f.player, MONOLOGUE, 0),
  }),
  card.skill('Particle Wall', 0, {
    stars: 2,
    n: { block: [9, 12] },
    play(f, p) {
      defend(f, p);
      if (p.destination === 'discard') p.destination = 'hand';
    },
  }),
  card.skill('Plot', 1, {
    ...COOP,
    n: { cards: [2, 3] },
    play: (f, _, n) => gain(f, DRAW_CARDS_NEXT_TURN, n.cards),
  }),
  card.skill('Prophesize', 2, { n: { cards: [6, 9] }, play: (f, _, n) => draw(f, n.cards) }),
  card.skill('Quasar', 0, {
    stars: 2,
    n: { offered: 3 },
    play(f, p, n) {
      const offered = randomColorless(f, n.offered, p.card.upgrades > 0);
      for (const picked of pickCards(f, offered, 'take', 0, 1)) create(f, picked, 'hand');
    },
  }),
  card.skill('Reflect', 1, {
    stars: 3,
    n: { block: [15, 20] },
    play(f, p) {
      defend(f, p);
      gain(f, REFLECT);
    },
  }),
  card.skill('Resonance', 1, {
    stars: 2,
    aim: 'all',
    n: { strength: [1, 2], loss: 1 },
    play(f, _, n) {
      gain(f, STRENGTH, n.strength);
      applyToAll(f, STRENGTH, -n.loss);
    },
  }),
  card.skill('Royal Gamble', 0, {
    stars: 5,
    exhaust: true,
    retain: [false, true],
    n: { stars: 9 },
    play: (f, _, n) => gainStars(f, n.stars),
  }),
  card.skill('Summon Forth', 1, {
    n: { forge: [8, 11] },
    play(f, _, n) {
      for (const pile of PILES) if (pile !== 'hand') move(f, f[pile].filter(isBlade), pile, 'hand');
      forge(f, n.forge);
    },
  }),
  card.skill('Terraforming', 1, { n: { vigor: [7, 10] }, play: (f, _, n) => gain(f, VIGOR, n.vigor) }),
  card.skill('Big Bang', 0, {
    exhaust: true,
    innate: [false, true],
    n: { cards: 1, energy: 1, stars: 1, forge: 5 },
    play(f, _, n) {
      draw(f, n.cards);
      gainStars(f, n.stars);
      gainEnergy(f, n.energy);
      forge(f, n.forge);
    },
  }),
  card.skill('Bundle of Joy', 1, {
    exhaust: true,
    n: { cards: [3, 4] },
    play: (f, _, n) => addColorless(f, n.cards),
  }),
  card.skill('Decisions, Decisions', 0, {
    stars: 6,
    exhaust: true,
    n: { cards: [3, 5], plays: 3 },
    play(f, _, n) {
      draw(f, n.cards);
      const skills = f.hand.filter((held) => held.type === 'skill' && held.cost !== UNPLAYABLE);
      for (const picked of pickCards(f, skills, 'play')) playRepeatedly(f, picked, n.plays);
    },
  }),
  card.skill('Foregone Conclusion', 1, {
    n: { cards: [2, 3] },
    play: (f, _, n) => gain(f, FOREGONE_CONCLUSION, n.cards),
  }),
  card.skill('GUARDS!!!', 2, {
    exhaust: true,
    play: (f, p) => recruit(f, p, 'MINION_SACRIFICE', 'hand', 0, f.hand.length),
  }),
  card.skill('I Am Invincible', 1, {
    n: { block: [10, 13] },
    watch: {
      turnEndPlays(f) {
        if (f.draw.some(isInvincible) && peek(f, 1).some(isInvincible)) playTop(f, 1);
      },
    },
  }),
  card.skill('The Smith', 1, { stars: 4, n: { forge: [30, 40] }, play: (f, _, n) => forge(f, n.forge) }),
  card.skill('Tutor', [1, 0], COOP),
  card.skill('Minion Sacrifice', 0, { tags: ['minion'], exhaust: true, n: { block: [7, 10] } }),
];
