import { gain, remove, removeDebuffs, stack } from '../../../../combat/apply.ts';
import { type CardType, FREE_ONCE } from '../../../../combat/card.ts';
import { chance, randomCards } from '../../../../combat/decider.ts';
import { later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock, heal, loseHp } from '../../../../combat/harm.ts';
import { drawUnlessSkimming, SPENT } from '../../../../combat/item-effects.ts';
import type { Relic, RelicSpec } from '../../../../combat/items.ts';
import { replaceCard } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import { headStart, PAYOUTS } from '../../../../combat/prices.ts';
import { relic } from '../define.ts';
import { DEXTERITY, DEXTERITY_DOWN, STRENGTH } from '../powers/common.ts';
import { PEN_NIB } from '../powers/relics.ts';

function everyThirdInATurn(type: 'attack' | 'skill', effect: (f: Fight) => void): RelicSpec {
  return {
    counter: (f) => (type === 'attack' ? f.attacksPlayed : f.skillsPlayed) % 3,
    turnStartEarly: (_, self) => self.set(0),
    cardPlaying(f, self, { card }) {
      if (card.type === type && self.counts(3)) later(f, () => effect(f));
    },
  };
}

/** Orange Pellets' counter has a bit for each type played. */
const PELLET: Readonly<Record<CardType, number>> = { attack: 1, skill: 2, power: 4, status: 0, curse: 0 };
const ALL_PELLETS = 7;

export const CARD_PLAY_RELICS: readonly Relic[] = [
  relic(
    'Kunai',
    everyThirdInATurn('attack', (f) => gain(f, DEXTERITY)),
  ),
  relic(
    'Letter Opener',
    everyThirdInATurn('skill', (f) => damage(f, 'all', 5)),
  ),
  relic(
    'Ornamental Fan',
    everyThirdInATurn('attack', (f) => gainBlock(f, f.player, 4)),
  ),
  relic(
    'Shuriken',
    everyThirdInATurn('attack', (f) => gain(f, STRENGTH)),
  ),

  relic('Ink Bottle', {
    keepsCounter: true,
    counterWorth: headStart(10, PAYOUTS.card),
    assumes: 'Ink Bottle is at 0',
    cardPlaying(f, self) {
      if (self.counts(10)) later(f, () => drawUnlessSkimming(f, 1));
    },
  }),
  relic('Nunchaku', {
    keepsCounter: true,
    counterWorth: headStart(10, PAYOUTS.energy),
    assumes: 'Nunchaku is at 0',
    cardPlaying(f, self, { card }) {
      if (card.type === 'attack' && self.counts(10)) later(f, () => gainEnergy(f, 1));
    },
  }),
  relic('Pen Nib', {
    counter: (f) => (f.player.has(PEN_NIB) ? 9 : 0),
    keepsCounter: true,
    counterWorth: headStart(10, PAYOUTS.doubledAttack),
    assumes: 'Pen Nib is at 0, or at 9 if you have its power',
    fightStart: (f, self) => gain(f, PEN_NIB, self.amount === 9 ? 1 : 0),
    cardPlaying(f, self, { card }) {
      if (card.type !== 'attack') return;
      if (self.counts(10)) {
        // A player may give the counter and leave out the power.
        stack(f, f.player, PEN_NIB, 1);
        later(f, () => remove(f.player, PEN_NIB));
      } else if (self.amount === 9) later(f, () => gain(f, PEN_NIB));
    },
  }),

  relic('Bird-Faced Urn', {
    cardPlaying(f, _, { card }) {
      if (card.type === 'power') heal(f, f.player, 2);
    },
  }),
  relic('Duality', {
    cardPlaying(f, _, { card }) {
      if (card.type !== 'attack') return;
      later(f, () => {
        gain(f, DEXTERITY);
        gain(f, DEXTERITY_DOWN);
      });
    },
  }),
  relic('Mummified Hand', {
    cardPlaying(f, _, { card }) {
      if (card.type !== 'power') return;
      const [lucky] = randomCards(
        f,
        f.hand.filter((held) => held.cost > 0 && held.costThisTurn > 0 && !held.is(FREE_ONCE)),
      );
      if (lucky) replaceCard(f, lucky, lucky.with({ turnCost: 0 }), ['hand']);
    },
  }),
  relic('Necronomicon', {
    assumes: 'Necronomicon has not been used this turn',
    turnStartEarly: (_, self) => self.set(0),
    extraPlays(_, self, plays, { card, cost }) {
      if (card.type !== 'attack' || cost < 2 || self.amount === SPENT) return plays;
      self.set(SPENT);
      return plays + 1;
    },
  }),
  relic('Orange Pellets', {
    counter({ cardsPlayed, attacksPlayed, skillsPlayed }) {
      const powersPlayed = cardsPlayed - attacksPlayed - skillsPlayed;
      const seen = (attacksPlayed && PELLET.attack) | (skillsPlayed && PELLET.skill) | (powersPlayed && PELLET.power);
      return seen % ALL_PELLETS;
    },
    turnStartEarly: (_, self) => self.set(0),
    cardPlaying(f, self, { card }) {
      const seen = self.amount | PELLET[card.type];
      self.set(seen % ALL_PELLETS);
      if (seen === ALL_PELLETS) later(f, () => removeDebuffs(f.player));
    },
  }),

  relic('Blue Candle', {
    allows: (_, __, allowed, card) => allowed || card.type === 'curse',
    cardPlaying(f, _, p) {
      if (p.card.type !== 'curse') return;
      p.destination = 'exhaust';
      later(f, () => loseHp(f, f.player, 1, f.player, p.card));
    },
  }),
  relic('Medical Kit', {
    allows: (_, __, allowed, card) => allowed || card.type === 'status',
    cardPlaying(_, __, p) {
      if (p.card.type === 'status') p.destination = 'exhaust';
    },
  }),
  relic('Strange Spoon', { destination: (f, _, pile) => (pile === 'exhaust' && chance(f, 0.5) ? 'discard' : pile) }),
];
