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
import { card } from '../../define.ts';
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

function summons(summon: Upgradable<number>): CardSpec<'summon'> {
  return { n: { summon }, play: (f, _, n) => summonOsty(f, n.summon) };
}

function mourn(f: Fight): void {
  changeCards(f, PILES, (held) => (held.id === 'MELANCHOLY' ? held.costing(-held.n.discount!) : held));
}

export const NECROBINDER_SKILLS: readonly CardDef[] = [
  card.skill('DEFEND_NECROBINDER', 1, { tags: ['defend'], n: { block: [5, 8] } }),
  card.skill('Bodyguard', 1, summons([5, 7])),
  card.skill('Afterlife', 1, { ...summons([6, 9]), exhaust: true }),
  card.skill('Defy', 1, {
    aim: 'enemy',
    ethereal: true,
    n: { block: [6, 9], weak: 1 },
    play(f, p, n) {
      defend(f, p);
      apply(f, p.target, WEAK, n.weak);
    },
  }),
  card.skill('Grave Warden', 1, {
    n: { block: [8, 11], souls: 1 },
    play(f, p, n) {
      defend(f, p);
      create(f, SOUL, 'draw', n.souls);
    },
  }),
  card.skill('Invoke', 1, {
    n: { summon: [2, 3], energy: [2, 3] },
    play(f, _, n) {
      gain(f, SUMMON_NEXT_TURN, n.summon);
      gain(f, ENERGY_NEXT_TURN, n.energy);
    },
  }),
  card.skill('Negative Pulse', 1, {
    aim: 'all',
    n: { block: [5, 6], doom: [7, 11] },
    play(f, p, n) {
      defend(f, p);
      applyToAll(f, DOOM, n.doom);
    },
  }),
  card.skill('Pull Aggro', 2, {
    n: { summon: [4, 5], block: [7, 9] },
    play(f, p, n) {
      summonOsty(f, n.summon);
      defend(f, p);
    },
  }),
  card.skill('Scourge', 1, {
    aim: 'enemy',
    n: { doom: [13, 16], cards: [1, 2] },
    play(f, p, n) {
      apply(f, p.target, DOOM, n.doom);
      draw(f, n.cards);
    },
  }),
  card.skill('Wisp', 0, {
    exhaust: true,
    retain: [false, true],
    n: { energy: 1 },
    play: (f, _, n) => gainEnergy(f, n.energy),
  }),
  card.skill('Borrowed Time', 1, {
    n: { energy: [4, 6], surcharge: 1 },
    play(f, _, n) {
      gainEnergy(f, n.energy);
      gain(f, BORROWED_TIME, n.surcharge);
    },
  }),
  card.skill('Capture Spirit', 1, {
    aim: 'enemy',
    n: { loss: [3, 4], souls: [3, 4] },
    play(f, p, n) {
      loseHp(f, p.target, n.loss, f.player, p.card);
      create(f, SOUL, 'draw', n.souls);
    },
  }),
  card.skill('Cleanse', 1, {
    n: { summon: [3, 5] },
    play(f, _, n) {
      summonOsty(f, n.summon);
      exhaust(f, pickCards(f, f.draw, 'exhaust'), 'draw');
    },
  }),
  card.skill('Deathbringer', 2, {
    aim: 'all',
    n: { doom: [21, 26], weak: 1 },
    play(f, _, n) {
      applyToAll(f, DOOM, n.doom);
      applyToAll(f, WEAK, n.weak);
    },
  }),
  card.skill("Death's Door", 1, {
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
  card.skill('Delay', 2, {
    n: { block: [11, 13], energy: [1, 2] },
    play(f, p, n) {
      defend(f, p);
      gain(f, ENERGY_NEXT_TURN, n.energy);
    },
  }),
  card.skill('Dirge', 'X', {
    exhaust: true,
    n: { summon: [3, 4] },
    play(f, p, n) {
      for (let done = 0; done < p.x; done++) summonOsty(f, n.summon);
      create(f, cardOf(f, SOUL, p.card.upgrades), 'draw', p.x);
    },
  }),
  card.skill('Dredge', 1, {
    exhaust: true,
    retain: [false, true],
    n: { cards: 3 },
    play: (f, _, n) =>
      move(f, pickCards(f, f.discard, 'take', Math.min(n.cards, HAND_LIMIT - f.hand.length)), 'discard', 'hand'),
  }),
  card.skill('Enfeebling Touch', 1, {
    aim: 'enemy',
    ethereal: true,
    n: { loss: [8, 11] },
    play: (f, p, n) => lend(f, p.target, ENFEEBLING_TOUCH, n.loss),
  }),
  card.skill('Legion of Bone', 2, { ...coop('What other players Summon'), ...summons([6, 8]) }),
  card.skill('Melancholy', 3, {
    n: { block: [13, 17], discount: 1 },
    watch: { enemyDied: mourn, petDied: mourn },
  }),
  card.skill('No Escape', 1, {
    aim: 'enemy',
    n: { doom: [10, 15], more: 5, every: 10 },
    play: (f, { target }, n) => apply(f, target, DOOM, n.doom + n.more * Math.floor(target.amount(DOOM) / n.every)),
  }),
  card.skill('Parse', 1, { ethereal: true, n: { cards: [3, 4] }, play: (f, _, n) => draw(f, n.cards) }),
  card.skill('Putrefy', 1, {
    aim: 'enemy',
    exhaust: true,
    n: { debuffs: [2, 3] },
    play(f, p, n) {
      apply(f, p.target, WEAK, n.debuffs);
      apply(f, p.target, VULNERABLE, n.debuffs);
    },
  }),
  card.skill('Spur', 1, {
    retain: true,
    n: { summon: [3, 5], heal: [5, 7] },
    play(f, _, n) {
      summonOsty(f, n.summon);
      healOsty(f, n.heal);
    },
  }),
  card.skill('Underworld', 2, {
    ...coop("The Doom from other players' attacks"),
    exhaust: [true, false],
    play: (f) => gain(f, UNDERWORLD),
  }),
  card.skill('Eidolon', [2, 1], {
    exhaust: true,
    notGenerated: true,
    play(f) {
      for (const held of f.exhaust)
        if (held.is(ETHEREAL) && held.cost !== UNPLAYABLE && take(f, held, 'exhaust')) autoPlay(f, held);
    },
  }),
  card.skill('End of Days', 3, {
    aim: 'all',
    n: { doom: [29, 37] },
    play(f, _, n) {
      applyToAll(f, DOOM, n.doom);
      for (const enemy of f.living) doom(f, enemy);
    },
  }),
  card.skill('Glimpse Beyond', 1, {
    ...coop('What other players get'),
    exhaust: true,
    n: { souls: [3, 4] },
    play: (f, _, n) => create(f, SOUL, 'draw', n.souls),
  }),
  card.skill('Oblivion', 0, {
    aim: 'enemy',
    n: { doom: [3, 4] },
    play: (f, p, n) => apply(f, p.target, OBLIVION, n.doom),
  }),
  card.skill('Reanimate', 3, { ...summons([20, 25]), exhaust: true }),
  card.skill('Sacrifice', [1, 0], {
    retain: true,
    n: { factor: 3 },
    play(f, p, n) {
      const maxHp = ostyMaxHp(f);
      if (maxHp === 0) return;
      hurtOsty(f);
      defend(f, p, maxHp * n.factor);
    },
  }),
  card.skill('Seance', [1, 0], {
    ethereal: true,
    n: { cards: 1 },
    play(f, _, n) {
      for (const picked of pickCards(f, f.draw, 'transform', n.cards)) transform(f, picked, SOUL, 'draw');
    },
  }),
  card.skill('Shared Fate', 0, {
    aim: 'enemy',
    exhaust: true,
    n: { ownLoss: 2, loss: [2, 3] },
    play(f, p, n) {
      gain(f, STRENGTH, -n.ownLoss);
      apply(f, p.target, STRENGTH, -n.loss);
    },
  }),
  card.skill('Transfigure', 1, {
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
  card.skill('Undeath', 0, {
    n: { block: [7, 9] },
    play(f, p) {
      defend(f, p);
      create(f, p.card, 'discard');
    },
  }),
];
