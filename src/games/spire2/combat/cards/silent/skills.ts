import { apply, applyToAll, gain, remove } from '../../../../../combat/apply.ts';
import { type CardDef, FREE_THIS_TURN, RETAIN_THIS_TURN, SLY, SLY_THIS_TURN } from '../../../../../combat/card.ts';
import { pickCards, randomEnemy } from '../../../../../combat/decider.ts';
import { absorb, Hit } from '../../../../../combat/harm.ts';
import { marked } from '../../../../../combat/mark.ts';
import { cardOf, changeCards, create, draw, replaceCard, reset, take } from '../../../../../combat/piles.ts';
import { autoPlay, defend, gainEnergy } from '../../../../../combat/play.ts';
import { card } from '../../define.ts';
import { discardCards } from '../../effects.ts';
import {
  ARTIFACT,
  BLOCK_NEXT_TURN,
  BLUR,
  ENERGY_NEXT_TURN,
  lend,
  NO_DRAW,
  POISON,
  STRENGTH,
  triggerPoison,
  VULNERABLE,
  WEAK,
} from '../../powers/common.ts';
import * as own from '../../powers/silent.ts';

const coop = (unsure: string) => ({ tags: ['coop'], notGenerated: true, unsure });

export const SILENT_SKILLS: readonly CardDef[] = [
  card.skill('DEFEND_SILENT', 1, { tags: ['defend'], n: { block: [5, 8] } }),
  card.skill('Survivor', 1, {
    tags: ['discards'],
    n: { block: [8, 11] },
    play(f, p) {
      defend(f, p);
      own.discardPicked(f);
    },
  }),
  card.skill('Anticipate', 0, {
    n: { dexterity: [2, 4] },
    play: (f, _, n) => lend(f, f.player, own.ANTICIPATE, n.dexterity),
  }),
  card.skill('Backflip', 1, {
    n: { block: [5, 8], cards: 2 },
    play(f, p, n) {
      defend(f, p);
      draw(f, n.cards);
    },
  }),
  card.skill('Blade Dance', 1, {
    exhaust: true,
    n: { shivs: [3, 4] },
    play: (f, _, n) => own.addShivs(f, n.shivs),
  }),
  card.skill('Cloak and Dagger', 1, {
    n: { block: 6, shivs: [1, 2] },
    play(f, p, n) {
      defend(f, p);
      own.addShivs(f, n.shivs);
    },
  }),
  card.skill('Deadly Poison', 1, {
    aim: 'enemy',
    n: { poison: [5, 7] },
    play: (f, p, n) => apply(f, p.target, POISON, n.poison),
  }),
  card.skill('Deflect', 0, { n: { block: [4, 7] } }),
  card.skill('Dodge and Roll', 1, {
    n: { block: [4, 6] },
    play: (f, p) => gain(f, BLOCK_NEXT_TURN, defend(f, p)),
  }),
  card.skill('Piercing Wail', 1, {
    aim: 'all',
    exhaust: true,
    n: { strength: [6, 8] },
    play(f, _, n) {
      for (const enemy of f.living) lend(f, enemy, own.PIERCING_WAIL, n.strength);
    },
  }),
  card.skill('Prepared', 0, {
    tags: ['discards'],
    n: { cards: [1, 2] },
    play(f, _, n) {
      draw(f, n.cards);
      own.discardPicked(f, n.cards);
    },
  }),
  card.skill('Snakebite', 2, {
    aim: 'enemy',
    retain: true,
    n: { poison: [7, 10] },
    play: (f, p, n) => apply(f, p.target, POISON, n.poison),
  }),
  card.skill('Untouchable', 2, { sly: true, n: { block: [6, 9] } }),
  card.skill('Acrobatics', 1, {
    tags: ['discards'],
    n: { cards: [3, 4] },
    play(f, _, n) {
      draw(f, n.cards);
      own.discardPicked(f);
    },
  }),
  card.skill('Blade Symphony', [2, 1], {
    ...coop("The other players' Shivs are not counted."),
    n: { shivs: 2 },
    play: (f, _, n) => own.addShivs(f, n.shivs),
  }),
  card.skill('Blur', 1, {
    n: { block: [5, 8], turns: 1 },
    play(f, p, n) {
      defend(f, p);
      gain(f, BLUR, n.turns);
    },
  }),
  card.skill('Bouncing Flask', 2, {
    aim: 'random',
    n: { poison: 3, bounces: [3, 4] },
    play(f, _, n) {
      for (let done = 0; done < n.bounces; done++) apply(f, randomEnemy(f), POISON, n.poison);
    },
  }),
  card.skill('Bubble Bubble', 1, {
    aim: 'enemy',
    n: { poison: [9, 12] },
    play(f, { target }, n) {
      if (target.has(POISON)) apply(f, target, POISON, n.poison);
    },
  }),
  card.skill('Calculated Gamble', 0, {
    tags: ['discards'],
    exhaust: true,
    retain: [false, true],
    play: (f) => discardCards(f, f.hand, f.hand.length),
  }),
  card.skill('Concoct', 0, { ...coop("The other player's Poison is not counted."), n: { poison: [3, 4] } }),
  card.skill('Escape Plan', 0, {
    n: { block: [3, 5] },
    play(f, p) {
      if (draw(f, 1)[0]?.type === 'skill') defend(f, p);
    },
  }),
  card.skill('Expertise', 1, {
    n: { cards: [2, 3] },
    play(f, _, n) {
      for (const drawn of draw(f, n.cards)) replaceCard(f, drawn, drawn.gaining(RETAIN_THIS_TURN), ['hand']);
    },
  }),
  card.skill('Expose', 0, {
    aim: 'enemy',
    exhaust: true,
    n: { vulnerable: [2, 3] },
    play(f, { target }, n) {
      // The block counts as broken.
      absorb(f, new Hit('damage', f.player, target, target.block));
      remove(target, ARTIFACT);
      apply(f, target, VULNERABLE, n.vulnerable);
    },
  }),
  card.skill('Fade', 0, {
    ...coop("The other player's Dexterity is not counted."),
    retain: true,
    n: { dexterity: [6, 9] },
  }),
  card.skill('Hand Trick', 1, {
    n: { block: [7, 10] },
    play(f, p) {
      defend(f, p);
      const skills = f.hand.filter((held) => held.type === 'skill' && !held.is(SLY | SLY_THIS_TURN));
      for (const picked of pickCards(f, skills, 'upgrade'))
        replaceCard(f, picked, picked.gaining(SLY_THIS_TURN), ['hand']);
    },
  }),
  card.skill('Haze', 2, {
    aim: 'all',
    n: { poison: [4, 6], weak: [1, 2] },
    play(f, _, n) {
      applyToAll(f, POISON, n.poison);
      applyToAll(f, WEAK, n.weak);
    },
  }),
  card.skill('Hidden Daggers', 0, {
    tags: ['discards'],
    n: { discards: 2, shivs: 2 },
    play(f, p, n) {
      own.discardPicked(f, n.discards);
      own.addShivs(f, n.shivs, p.card.upgrades);
    },
  }),
  card.skill('Leg Sweep', 2, {
    aim: 'enemy',
    n: { block: [11, 14], weak: [2, 3] },
    play(f, p, n) {
      defend(f, p);
      apply(f, p.target, WEAK, n.weak);
    },
  }),
  card.skill('Mirage', 1, {
    exhaust: [true, false],
    n: { block: 0 },
    play: (f, p) =>
      defend(
        f,
        p,
        f.living.reduce((sum, enemy) => sum + enemy.amount(POISON), p.card.block),
      ),
  }),
  card.skill('Reflex', 3, { sly: true, n: { cards: [2, 3] }, play: (f, _, n) => draw(f, n.cards) }),
  card.skill('Sidestep', 0, {
    n: { energy: [1, 2] },
    play: (f, _, n) => gain(f, ENERGY_NEXT_TURN, n.energy),
  }),
  card.skill('Tactician', 3, {
    sly: true,
    n: { energy: [1, 2] },
    play: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Up My Sleeve', 2, {
    n: { shivs: [3, 4] },
    play(f, p, n) {
      own.addShivs(f, n.shivs);
      p.card = p.card.costing(-1);
    },
  }),
  card.skill('Adrenaline', 0, {
    exhaust: true,
    n: { energy: [1, 2], cards: 2 },
    play(f, _, n) {
      gainEnergy(f, n.energy);
      draw(f, n.cards);
    },
  }),
  card.skill('Blade of Ink', 1, {
    n: { shivs: [2, 3] },
    // Each version has its own Inky.
    play: (f, _, n) => create(f, marked(cardOf(f, 'SHIV'), f.arena.content.marks.get('INKY')!), 'hand', n.shivs),
  }),
  card.skill('Bullet Time', [3, 2], {
    play(f) {
      changeCards(f, ['hand'], (held) => held.gaining(FREE_THIS_TURN));
      gain(f, NO_DRAW);
    },
  }),
  card.skill('Burst', 1, { n: { skills: [1, 2] }, play: (f, _, n) => gain(f, own.BURST, n.skills) }),
  card.skill('Corrosive Wave', 1, {
    n: { poison: [2, 3] },
    play: (f, _, n) => gain(f, own.CORROSIVE_WAVE, n.poison),
  }),
  card.skill('Flanking', [2, 1], {
    ...coop("The other players' attacks are not counted."),
    aim: 'enemy',
    n: { factor: 2 },
    play: (f, p, n) => apply(f, p.target, own.FLANKING, n.factor),
  }),
  card.skill('Knife Trap', 2, {
    aim: 'enemy',
    play(f, p) {
      for (const shiv of f.exhaust.filter(own.isShiv)) {
        if (take(f, shiv, 'exhaust')) autoPlay(f, p.card.upgrades ? shiv.upgraded() : shiv, undefined, p.target);
      }
    },
  }),
  card.skill('Malaise', 'X', {
    aim: 'enemy',
    exhaust: true,
    n: { bonus: [0, 1] },
    play(f, p, n) {
      apply(f, p.target, STRENGTH, -(p.x + n.bonus));
      apply(f, p.target, WEAK, p.x + n.bonus);
    },
  }),
  card.skill('Nightmare', [3, 2], {
    exhaust: true,
    notGenerated: true,
    n: { copies: 3 },
    play(f, _, n) {
      for (const picked of pickCards(f, f.hand, 'copy'))
        apply(f, f.player, own.NIGHTMARE, n.copies, f.player, undefined, reset(picked).with({ affliction: undefined }));
    },
  }),
  card.skill('Outbreak', 3, {
    aim: 'all',
    n: { poison: [9, 12] },
    play(f, _, n) {
      applyToAll(f, POISON, n.poison);
      for (const enemy of f.living) triggerPoison(f, enemy);
    },
  }),
  card.skill('Shadow Step', [1, 0], {
    tags: ['discards'],
    // The game lists this number, and never uses it.
    n: { cards: 3 },
    play(f) {
      discardCards(f, f.hand);
      gain(f, own.SHADOW_STEP);
    },
  }),
  card.skill('Shadowmeld', [1, 0], {
    n: { doublings: 1 },
    play: (f, _, n) => gain(f, own.SHADOWMELD, n.doublings),
  }),
  card.skill('Storm of Steel', 1, {
    tags: ['discards'],
    play(f, p) {
      const { hand } = f;
      discardCards(f, hand);
      own.addShivs(f, hand.length, p.card.upgrades);
    },
  }),
];
