import { addTally, apply, applyToAll, gain, tallied } from '../../../../../combat/apply.ts';
import { type CardDef, type CardSpec, ETHEREAL, UNPLAYABLE, type Upgradable } from '../../../../../combat/card.ts';
import { pickCards } from '../../../../../combat/decider.ts';
import type { Fight } from '../../../../../combat/fight.ts';
import { loseHp } from '../../../../../combat/harm.ts';
import {
  cardOf,
  changeCards,
  create,
  draw,
  exhaust,
  HAND_LIMIT,
  move,
  PILES,
  replaceCard,
  take,
} from '../../../../../combat/piles.ts';
import { autoPlay, defend, gainEnergy } from '../../../../../combat/play.ts';
import { cards } from '../../define.ts';
import { transform } from '../../effects.ts';
import { healOsty, hurtOsty, ostyMaxHp, summonOsty } from '../../osty.ts';
import { DOOM, doom, ENERGY_NEXT_TURN, lend, STRENGTH, VULNERABLE, WEAK } from '../../powers/common.ts';
import {
  BORROWED_TIME,
  DOOM_APPLIED,
  ENFEEBLING_TOUCH,
  OBLIVION,
  SOUL,
  SUMMON_NEXT_TURN,
  UNDERWORLD,
} from '../../powers/necrobinder.ts';
import { coop } from '../colorless/coop.ts';

const card = cards('NECROBINDER');

function summons(summon: Upgradable<number>): CardSpec<'summon'> {
  return { n: { summon }, play: (f, _, n) => summonOsty(f, n.summon) };
}

function mourn(f: Fight): void {
  changeCards(f, PILES, (held) => (held.id === 'MELANCHOLY' ? held.costing(-held.n.discount!) : held));
}

export const NECROBINDER_SKILLS: readonly CardDef[] = [
  card.skill('Defend', 'basic', 1, { id: 'DEFEND_NECROBINDER', tags: ['defend'], n: { block: [5, 8] } }),
  card.skill('Bodyguard', 'basic', 1, summons([5, 7])),
  card.skill('Afterlife', 'common', 1, { ...summons([6, 9]), exhaust: true }),
  card.skill('Defy', 'common', 1, {
    aim: 'enemy',
    ethereal: true,
    n: { block: [6, 9], weak: 1 },
    play(f, p, n) {
      defend(f, p);
      apply(f, p.target, WEAK, n.weak);
    },
  }),
  card.skill('Grave Warden', 'common', 1, {
    n: { block: [8, 11], souls: 1 },
    play(f, p, n) {
      defend(f, p);
      create(f, SOUL, 'draw', n.souls);
    },
  }),
  card.skill('Invoke', 'common', 1, {
    n: { summon: [2, 3], energy: [2, 3] },
    play(f, _, n) {
      gain(f, SUMMON_NEXT_TURN, n.summon);
      gain(f, ENERGY_NEXT_TURN, n.energy);
    },
  }),
  card.skill('Negative Pulse', 'common', 1, {
    aim: 'all',
    n: { block: [5, 6], doom: [7, 11] },
    play(f, p, n) {
      defend(f, p);
      applyToAll(f, DOOM, n.doom);
    },
  }),
  card.skill('Pull Aggro', 'common', 2, {
    n: { summon: [4, 5], block: [7, 9] },
    play(f, p, n) {
      summonOsty(f, n.summon);
      defend(f, p);
    },
  }),
  card.skill('Scourge', 'common', 1, {
    aim: 'enemy',
    n: { doom: [13, 16], cards: [1, 2] },
    play(f, p, n) {
      apply(f, p.target, DOOM, n.doom);
      draw(f, n.cards);
    },
  }),
  card.skill('Wisp', 'common', 0, {
    exhaust: true,
    retain: [false, true],
    n: { energy: 1 },
    play: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Borrowed Time', 'uncommon', 1, {
    n: { energy: [4, 6], surcharge: 1 },
    play(f, _, n) {
      gainEnergy(f, n.energy);
      gain(f, BORROWED_TIME, n.surcharge);
    },
  }),
  card.skill('Capture Spirit', 'uncommon', 1, {
    aim: 'enemy',
    n: { loss: [3, 4], souls: [3, 4] },
    play(f, p, n) {
      loseHp(f, p.target, n.loss, f.player, p.card);
      create(f, SOUL, 'draw', n.souls);
    },
  }),
  card.skill('Cleanse', 'uncommon', 1, {
    n: { summon: [3, 5] },
    play(f, _, n) {
      summonOsty(f, n.summon);
      exhaust(f, pickCards(f, f.draw, 'exhaust'), 'draw');
    },
  }),
  card.skill('Deathbringer', 'uncommon', 2, {
    aim: 'all',
    n: { doom: [21, 26], weak: 1 },
    play(f, _, n) {
      applyToAll(f, DOOM, n.doom);
      applyToAll(f, WEAK, n.weak);
    },
  }),
  card.skill("Death's Door", 'uncommon', 1, {
    n: { block: [6, 7], again: 2 },
    watch: {
      powerApplied(f, _, { power, source }) {
        if (power === DOOM && source === f.player && !tallied(f, DOOM_APPLIED)) addTally(f, DOOM_APPLIED);
      },
    },
    play(f, p, n) {
      const times = 1 + (tallied(f, DOOM_APPLIED) ? n.again : 0);
      for (let done = 0; done < times; done++) defend(f, p);
    },
  }),
  card.skill('Delay', 'uncommon', 2, {
    n: { block: [11, 13], energy: [1, 2] },
    play(f, p, n) {
      defend(f, p);
      gain(f, ENERGY_NEXT_TURN, n.energy);
    },
  }),
  card.skill('Dirge', 'uncommon', 'X', {
    exhaust: true,
    n: { summon: [3, 4] },
    play(f, p, n) {
      for (let done = 0; done < p.x; done++) summonOsty(f, n.summon);
      create(f, cardOf(f, SOUL, p.card.upgrades), 'draw', p.x);
    },
  }),
  card.skill('Dredge', 'uncommon', 1, {
    exhaust: true,
    retain: [false, true],
    n: { cards: 3 },
    play: (f, _, n) =>
      move(f, pickCards(f, f.discard, 'take', Math.min(n.cards, HAND_LIMIT - f.hand.length)), 'discard', 'hand'),
  }),
  card.skill('Enfeebling Touch', 'uncommon', 1, {
    aim: 'enemy',
    ethereal: true,
    n: { loss: [8, 11] },
    play: (f, p, n) => lend(f, p.target, ENFEEBLING_TOUCH, n.loss),
  }),
  card.skill('Legion of Bone', 'uncommon', 2, { ...coop('What other players Summon'), ...summons([6, 8]) }),
  card.skill('Melancholy', 'uncommon', 3, {
    n: { block: [13, 17], discount: 1 },
    watch: { enemyDied: mourn, petDied: mourn },
  }),
  card.skill('No Escape', 'uncommon', 1, {
    aim: 'enemy',
    n: { doom: [10, 15], more: 5, every: 10 },
    play: (f, { target }, n) => apply(f, target, DOOM, n.doom + n.more * Math.floor(target.amount(DOOM) / n.every)),
  }),
  card.skill('Parse', 'uncommon', 1, { ethereal: true, n: { cards: [3, 4] }, play: (f, _, n) => draw(f, n.cards) }),
  card.skill('Putrefy', 'uncommon', 1, {
    aim: 'enemy',
    exhaust: true,
    n: { debuffs: [2, 3] },
    play(f, p, n) {
      apply(f, p.target, WEAK, n.debuffs);
      apply(f, p.target, VULNERABLE, n.debuffs);
    },
  }),
  card.skill('Spur', 'uncommon', 1, {
    retain: true,
    n: { summon: [3, 5], heal: [5, 7] },
    play(f, _, n) {
      summonOsty(f, n.summon);
      healOsty(f, n.heal);
    },
  }),
  card.skill('Underworld', 'uncommon', 2, {
    ...coop("The Doom from other players' attacks"),
    exhaust: [true, false],
    play: (f) => gain(f, UNDERWORLD),
  }),
  card.skill('Eidolon', 'rare', [2, 1], {
    exhaust: true,
    notGenerated: true,
    play(f) {
      for (const held of f.exhaust)
        if (held.is(ETHEREAL) && held.cost !== UNPLAYABLE && take(f, held, 'exhaust')) autoPlay(f, held);
    },
  }),
  card.skill('End of Days', 'rare', 3, {
    aim: 'all',
    n: { doom: [29, 37] },
    play(f, _, n) {
      applyToAll(f, DOOM, n.doom);
      for (const enemy of f.living) doom(f, enemy);
    },
  }),
  card.skill('Glimpse Beyond', 'rare', 1, {
    ...coop('What other players get'),
    exhaust: true,
    n: { souls: [3, 4] },
    play: (f, _, n) => create(f, SOUL, 'draw', n.souls),
  }),
  card.skill('Oblivion', 'rare', 0, {
    aim: 'enemy',
    n: { doom: [3, 4] },
    play: (f, p, n) => apply(f, p.target, OBLIVION, n.doom),
  }),
  card.skill('Reanimate', 'rare', 3, { ...summons([20, 25]), exhaust: true }),
  card.skill('Sacrifice', 'rare', [1, 0], {
    retain: true,
    n: { factor: 3 },
    play(f, p, n) {
      const maxHp = ostyMaxHp(f);
      if (maxHp === 0) return;
      hurtOsty(f);
      defend(f, p, maxHp * n.factor);
    },
  }),
  card.skill('Seance', 'rare', [1, 0], {
    ethereal: true,
    n: { cards: 1 },
    play(f, _, n) {
      for (const picked of pickCards(f, f.draw, 'transform', n.cards)) transform(f, picked, SOUL, 'draw');
    },
  }),
  card.skill('Shared Fate', 'rare', 0, {
    aim: 'enemy',
    exhaust: true,
    n: { ownLoss: 2, loss: [2, 3] },
    play(f, p, n) {
      gain(f, STRENGTH, -n.ownLoss);
      apply(f, p.target, STRENGTH, -n.loss);
    },
  }),
  card.skill('Transfigure', 'rare', 1, {
    exhaust: [true, false],
    notGenerated: true,
    n: { surcharge: 1 },
    play(f, _, n) {
      for (const picked of pickCards(f, f.hand, 'copy')) {
        // `costing` leaves a card that is free for the turn at 0.
        const turnCost = picked.turnCost === undefined ? undefined : picked.turnCost + n.surcharge;
        replaceCard(f, picked, picked.costing(n.surcharge).with({ turnCost, replay: picked.replay + 1 }), ['hand']);
      }
    },
  }),
  card.skill('Undeath', 'rare', 0, {
    n: { block: [7, 9] },
    play(f, p) {
      defend(f, p);
      create(f, p.card, 'discard');
    },
  }),
];
