import { gain } from '../../../../combat/apply.ts';
import { type CardType, ETHEREAL, FREE_THIS_TURN } from '../../../../combat/card.ts';
import { randomCards, randomEnemy } from '../../../../combat/decider.ts';
import { tellAll } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock } from '../../../../combat/harm.ts';
import { drawUnlessSkimming, SPENT } from '../../../../combat/item-effects.ts';
import type { RelicSpec } from '../../../../combat/items.ts';
import { ON } from '../../../../combat/moments.ts';
import { create, replaceCard, reset } from '../../../../combat/piles.ts';
import { autoPlay, costOf, gainEnergy } from '../../../../combat/play.ts';
import { Held } from '../../../../combat/power.ts';
import { headStart, PAYOUTS } from '../../../../combat/prices.ts';
import { FREE, relic } from '../define.ts';
import { DEXTERITY, lend, STRENGTH } from '../powers/common.ts';
import { HELICAL_DART } from '../powers/relics.ts';
import { COUNTS_CARDS, RESETS_EACH_TURN, type RelicEffect, type Relics, useUp } from './patterns.ts';

function afterEach(type: CardType, effect: RelicEffect): RelicSpec {
  return {
    cardPlayed(f, _, { card }) {
      if (card.type === type) effect(f);
    },
  };
}

function afterEvery(cards: number, type: CardType | 'any', effect: RelicEffect): RelicSpec {
  return {
    cardPlayed(f, self, { card }) {
      if ((type === 'any' || card.type === type) && self.counts(cards)) effect(f);
    },
  };
}

function withinATurn(cards: number, type: 'attack' | 'skill', effect: RelicEffect): RelicSpec {
  return {
    ...RESETS_EACH_TURN,
    ...afterEvery(cards, type, effect),
    counter: (f) => (type === 'attack' ? f.attacksPlayed : f.skillsPlayed) % cards,
  };
}

/** Rainbow Ring's counter has a bit for each type played. */
const COLOR: Readonly<Record<CardType, number>> = { attack: 1, skill: 2, power: 4, status: 0, curse: 0 };
const RAINBOW = 7;

const PEN_NIB_ATTACKS = 10;
const doubledByPenNib: NonNullable<RelicSpec['damageFactor']> = (_, self, value, { card }) =>
  self.extra && card?.type === 'attack' ? value * 2 : value;

export const CARD_PLAY_RELICS: Relics = [
  relic('Kunai', { cards: 3, dexterity: 1 }, (n) =>
    withinATurn(n.cards, 'attack', (f) => gain(f, DEXTERITY, n.dexterity)),
  ),
  relic('Kusarigama', { cards: 3, damage: 6 }, (n) =>
    withinATurn(n.cards, 'attack', (f) => damage(f, randomEnemy(f), n.damage, f.player)),
  ),
  relic('Letter Opener', { cards: 3, damage: 5 }, (n) =>
    withinATurn(n.cards, 'skill', (f) => damage(f, 'all', n.damage, f.player)),
  ),
  relic('Ornamental Fan', { cards: 3, block: 4 }, (n) =>
    withinATurn(n.cards, 'attack', (f) => gainBlock(f, f.player, n.block)),
  ),
  relic('Shuriken', { cards: 3, strength: 1 }, (n) =>
    withinATurn(n.cards, 'attack', (f) => gain(f, STRENGTH, n.strength)),
  ),

  relic('Iron Club', { cards: 4 }, (n) => ({
    ...afterEvery(n.cards, 'any', (f) => drawUnlessSkimming(f, 1)),
    keepsCounter: true,
    counterWorth: headStart(n.cards, PAYOUTS.card),
    assumes: 'Iron Club is at 0',
  })),
  relic('Nunchaku', { cards: 10, energy: 1 }, (n) => ({
    ...afterEvery(n.cards, 'attack', (f) => gainEnergy(f, n.energy)),
    keepsCounter: true,
    counterWorth: headStart(n.cards, n.energy * PAYOUTS.energy),
    assumes: 'Nunchaku is at 0',
  })),
  relic('Pen Nib', {}, () => ({
    keepsCounter: true,
    counterWorth: headStart(PEN_NIB_ATTACKS, PAYOUTS.doubledAttack),
    assumes: 'Pen Nib is at 0',
    // `extra` marks the attack that is doubled.
    cardPlaying(_, self, { card }) {
      if (card.type === 'attack' && self.counts(PEN_NIB_ATTACKS)) self.set(0, 1);
    },
    cardPlayed(_, self, { card }) {
      if (self.extra && card.type === 'attack') self.set(self.amount, 0);
    },
    damageFactor: doubledByPenNib,
    petDamageFactor: doubledByPenNib,
  })),
  relic('Tuning Fork', { cards: 10, block: 7 }, (n) => ({
    ...afterEvery(n.cards, 'skill', (f) => gainBlock(f, f.player, n.block)),
    keepsCounter: true,
    counterWorth: headStart(n.cards, n.block * PAYOUTS.block),
    assumes: 'Tuning Fork is at 0',
  })),

  relic('Daughter of the Wind', { block: 1 }, (n) => afterEach('attack', (f) => gainBlock(f, f.player, n.block))),
  relic('Game Piece', { cards: 1 }, (n) => afterEach('power', (f) => drawUnlessSkimming(f, n.cards))),
  relic('Helical Dart', { dexterity: 1 }, (n) => ({
    cardPlayed(f, _, { card }) {
      if (card.tagged('shiv')) lend(f, f.player, HELICAL_DART, n.dexterity);
    },
  })),
  relic('Intimidating Helmet', { cost: 2, block: 4 }, (n) => ({
    cardPlaying: (f, _, { cost }) => gainBlock(f, f.player, cost >= n.cost ? n.block : 0),
  })),
  relic('Ivory Tile', { cost: 3, energy: 1 }, (n) => ({
    cardPlayed: (f, _, { cost }) => gainEnergy(f, cost >= n.cost ? n.energy : 0),
  })),
  relic('Lost Wisp', { damage: 8 }, (n) => afterEach('power', (f) => damage(f, 'all', n.damage, f.player))),
  relic('Mummified Hand', {}, () =>
    afterEach('power', (f) => {
      const costly = f.hand.filter(
        (card) => costOf(f, card) > 0 || ((card.face.stars ?? 0) > 0 && !card.is(FREE_THIS_TURN)),
      );
      for (const card of randomCards(f, costly)) replaceCard(f, card, card.gaining(FREE_THIS_TURN), ['hand']);
    }),
  ),
  relic('Razor Tooth', {}, () => ({
    cardPlayed(_, __, p) {
      if (p.card.type === 'attack' || p.card.type === 'skill') p.card = p.card.upgraded();
    },
  })),

  relic('Brilliant Scarf', { cards: 5 }, (n) => ({
    ...COUNTS_CARDS,
    cardPlayed: (_, self, { origin }) => self.add(origin === 'hand' ? 1 : 0),
    cost: (_, self, cost) => (self.amount === n.cards - 1 ? FREE : cost),
    starCost: (_, self, stars) => (self.amount === n.cards - 1 ? 0 : stars),
  })),
  relic('History Course', { skillsToo: 0 }, (n) => ({
    assumes: 'History Course has nothing to repeat yet',
    cardPlayed(f, self, { card, destination }) {
      const isRepeat = destination === 'gone';
      if (isRepeat || !(card.type === 'attack' || (n.skillsToo && card.type === 'skill'))) return;
      f.relics = f.relics.with(f.relics.indexOf(self.held), new Held(self.held.power, 1, 0, false, reset(card)));
    },
    turnStartPlays(f, self) {
      const { card } = self.held;
      if (!card || self.amount === 0 || f.arena.skims) return;
      self.set(0);
      // The repeat comes into the fight for this one play, and is not a card that the player made.
      tellAll(f, ON.cardCreated, card, false);
      autoPlay(f, card, 'gone');
    },
  })),
  relic('Music Box', {}, () => ({
    ...RESETS_EACH_TURN,
    counter: (f) => (f.attacksPlayed > 0 ? SPENT : 0),
    cardPlayed(f, self, { card }) {
      if (card.type === 'attack' && useUp(self)) create(f, card.gaining(ETHEREAL), 'hand');
    },
  })),
  relic('Permafrost', { block: 7 }, (n) => ({
    counter: (f) => (f.turn > 1 || powersPlayed(f) > 0 ? SPENT : 0),
    assumes: 'Permafrost is used up after turn 1',
    cardPlayed(f, self, { card }) {
      if (card.type === 'power' && useUp(self)) gainBlock(f, f.player, n.block);
    },
  })),
  relic('Rainbow Ring', { strength: 1, dexterity: 1 }, (n) => ({
    ...RESETS_EACH_TURN,
    counter: (f) =>
      (f.attacksPlayed && COLOR.attack) | (f.skillsPlayed && COLOR.skill) | (powersPlayed(f) && COLOR.power),
    cardPlayed(f, self, { card }) {
      if (self.amount === RAINBOW) return;
      self.set(self.amount | COLOR[card.type]);
      if (self.amount !== RAINBOW) return;
      gain(f, STRENGTH, n.strength);
      gain(f, DEXTERITY, n.dexterity);
    },
  })),
  relic('Throwing Axe', {}, () => ({
    counter: (f) => (f.turn > 1 || f.cardsPlayed > 0 ? SPENT : 0),
    extraPlays: (_, self, plays) => (useUp(self) ? plays + 1 : plays),
  })),
];

function powersPlayed(f: Fight): number {
  return f.cardsPlayed - f.attacksPlayed - f.skillsPlayed;
}
