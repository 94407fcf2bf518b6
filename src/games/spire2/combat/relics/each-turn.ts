import { applyToAll, gain, stack } from '../../../../combat/apply.ts';
import { FREE_THIS_TURN } from '../../../../combat/card.ts';
import { pickCards, randomCards, randomEnemy } from '../../../../combat/decider.ts';
import { ask } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock } from '../../../../combat/harm.ts';
import { SPENT } from '../../../../combat/item-effects.ts';
import type { RelicSpec } from '../../../../combat/items.ts';
import { ON } from '../../../../combat/moments.ts';
import { triggerPassive } from '../../../../combat/orbs.ts';
import { burnUp, exhaust, poolOf, replaceCard, takeTop } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import { headStart, PAYOUTS } from '../../../../combat/prices.ts';
import { relic } from '../define.ts';
import { summonOsty } from '../osty.ts';
import { DEXTERITY, DRAW_CARDS_NEXT_TURN, STRENGTH } from '../powers/common.ts';
import { CONFUSED } from '../powers/relics.ts';
import { gainStars } from '../stars.ts';
import {
  addRandomCards,
  COUNTS_CARDS,
  extraDraw,
  extraEnergy,
  onTurn,
  type RelicEffect,
  type Relics,
} from './patterns.ts';

function everyFewTurns(turns: number, payout: number, effect: RelicEffect): RelicSpec {
  return {
    keepsCounter: true,
    counterWorth: headStart(turns, payout),
    turnStartEarly(f, self) {
      if (self.counts(turns)) effect(f);
    },
  };
}

/** Energy on the turn after one that ended this way. */
function energyAfter(ended: (f: Fight) => boolean, energy: number): RelicSpec {
  return {
    turnEnding: (f, self) => self.set(0, Number(ended(f))),
    turnStartEarly(f, self) {
      if (self.extra) gainEnergy(f, energy);
      self.set(0, 0);
    },
  };
}

/** The turn's draw spends this power at once. Where that draw is skipped, the cards are still valued. */
const drawMore = (f: Fight, cards: number): void => stack(f, f.player, DRAW_CARDS_NEXT_TURN, cards);

const flower = (n: { turns: number; energy: number }): RelicSpec =>
  everyFewTurns(n.turns, n.energy * PAYOUTS.energy, (f) => gainEnergy(f, n.energy));
const drawsEveryFewTurns = (n: { turns: number; cards: number }): RelicSpec =>
  everyFewTurns(n.turns, n.cards * PAYOUTS.card, (f) => drawMore(f, n.cards));

/** It looks before Plating gives block, and gives its own after. */
const orichalcum = (n: { block: number }): RelicSpec => ({
  turnEndEarly: (f, self) => self.set(0, Number(f.player.block === 0)),
  turnEnding(f, self) {
    if (self.extra) gainBlock(f, f.player, n.block);
    self.set(0, 0);
  },
});

export const EACH_TURN_RELICS: Relics = [
  relic('Art of War', { energy: 1 }, (n) => energyAfter((f) => f.attacksPlayed === 0, n.energy)),
  relic('Blood-Soaked Rose', { energy: 1 }, extraEnergy),
  relic('Bread', { gain: 1, loss: 2 }, (n) => ({
    energyPerTurn: (f, _, energy) => energy + (f.turn === 1 ? -n.loss : n.gain),
  })),
  relic('Candelabra', { energy: 2 }, (n) => onTurn(2, (f) => gainEnergy(f, n.energy))),
  relic('Chandelier', { energy: 3 }, (n) => onTurn(3, (f) => gainEnergy(f, n.energy))),
  relic('Ectoplasm', { energy: 1 }, (n) => ({ ...extraEnergy(n), refusesGold: () => true })),
  relic('Fake Happy Flower', { turns: 5, energy: 1 }, flower),
  relic('Happy Flower', { turns: 3, energy: 1 }, flower),
  relic('Ice Cream', {}, () => ({ keepsEnergy: () => true })),
  relic("Pael's Flesh", { energy: 1 }, (n) => ({
    energyPerTurn: (f, _, energy) => (f.turn >= 3 ? energy + n.energy : energy),
  })),
  relic("Pael's Tears", { energy: 2 }, (n) => energyAfter((f) => f.energy > 0, n.energy)),
  relic("Philosopher's Stone", { energy: 1, strength: 1 }, (n) => ({
    ...extraEnergy(n),
    fightStart: (f) => applyToAll(f, STRENGTH, n.strength),
    enemySummoned: (f, _, enemy) => stack(f, enemy, STRENGTH, n.strength),
  })),
  relic('Prismatic Gem', { energy: 1 }, extraEnergy),
  relic('Pumpkin Candle', { energy: 1, fights: 5 }, (n) => ({
    counter: () => n.fights,
    keepsCounter: true,
    assumes: 'Pumpkin Candle is lit',
    fightEnd: (_, self) => self.add(-1),
    energyPerTurn: (_, self, energy) => (self.amount > 0 ? energy + n.energy : energy),
  })),
  relic('Seal of Gold', { energy: 1, gold: 3 }, (n) => ({
    assumes: `you have ${n.gold} gold each turn for Seal of Gold`,
    afterDraw: (f) => gainEnergy(f, n.energy),
  })),
  relic('Sozu', { energy: 1 }, (n) => ({ ...extraEnergy(n), refusesPotions: () => true })),
  relic('Spiked Gauntlets', { energy: 1 }, (n) => ({
    ...extraEnergy(n),
    cost: (_, __, cost, { type }) => (type === 'power' ? cost + 1 : cost),
  })),
  relic('Velvet Choker', { energy: 1, cards: 6 }, (n) => ({
    ...extraEnergy(n),
    ...COUNTS_CARDS,
    forbids: (_, self, forbidden) => forbidden || self.amount >= n.cards,
  })),

  relic('Fiddle', { cards: 2 }, (n) => ({
    ...extraDraw(n.cards),
    blocksDraw: (f, _, blocked) => blocked || f.phase === 'player' || f.phase === 'ending',
  })),
  relic("Pael's Blood", { cards: 1 }, (n) => extraDraw(n.cards)),
  relic('Pendulum', { turns: 3, cards: 1 }, drawsEveryFewTurns),
  relic('Pocketwatch', { limit: 3, cards: 3 }, (n) => ({
    ...COUNTS_CARDS,
    turnStartEarly(f, self) {
      if (f.turn > 1 && self.amount <= n.limit) drawMore(f, n.cards);
      self.set(0);
    },
  })),
  relic('Pollinous Core', { turns: 4, cards: 2 }, drawsEveryFewTurns),
  relic('Ring of the Drake', { turns: 3, cards: 2 }, (n) => extraDraw(n.cards, n.turns)),
  relic('Snecko Eye', { cards: 2 }, (n) => ({ ...extraDraw(n.cards), fightStart: (f) => gain(f, CONFUSED) })),

  relic('Bound Phylactery', { summon: 1 }, (n) => ({ turnStartEarly: (f) => summonOsty(f, n.summon) })),
  relic('Brimstone', { own: 2, enemies: 1 }, (n) => ({
    afterDraw(f) {
      gain(f, STRENGTH, n.own);
      applyToAll(f, STRENGTH, n.enemies);
    },
  })),
  relic("Captain's Wheel", { block: 18 }, (n) => onTurn(3, (f) => gainBlock(f, f.player, n.block), 'turnStartEarly')),
  relic('Crossbow', {}, () => ({
    afterDraw: (f) => addRandomCards(f, poolOf(f, { type: 'attack' }), 1, FREE_THIS_TURN),
  })),
  relic('Emotion Chip', {}, () => ({
    assumes: 'you have lost no HP this turn, for Emotion Chip',
    lostHp: (_, self) => self.set(1),
    afterDraw(f, self) {
      if (self.amount <= 0) return;
      self.set(0);
      for (let place = 0; place < f.orbs.length; place++)
        triggerPassive(f, place, ask(f, f.player, ON.orbTriggers, 1, place));
    },
  })),
  relic('Horn Cleat', { block: 14 }, (n) => onTurn(2, (f) => gainBlock(f, f.player, n.block), 'turnStartEarly')),
  relic('Mercury Hourglass', { damage: 3 }, (n) => ({ afterDraw: (f) => damage(f, 'all', n.damage, f.player) })),
  relic('Mr. Struggles', {}, () => ({ afterDraw: (f) => damage(f, 'all', f.turn, f.player) })),
  relic('Phylactery Unbound', { first: 5, summon: 2 }, (n) => ({
    fightStart: (f) => summonOsty(f, n.first),
    afterDraw: (f) => summonOsty(f, n.summon),
  })),
  relic('Sai', { block: 7 }, (n) => ({ afterDraw: (f) => gainBlock(f, f.player, n.block) })),
  relic('Sparkling Rouge', { strength: 1, dexterity: 1 }, (n) =>
    onTurn(
      3,
      (f) => {
        gain(f, STRENGTH, n.strength);
        gain(f, DEXTERITY, n.dexterity);
      },
      'turnStartEarly',
    ),
  ),
  relic('Sturdy Clamp', { block: 10 }, (n) => ({
    keptBlock: (f, _, kept) => Math.max(kept, Math.min(f.player.block, n.block)),
  })),
  relic('Toasty Mittens', { strength: 1, fromDrawPile: 0 }, (n) => ({
    turnStart(f) {
      const top = n.fromDrawPile && !f.arena.skims ? takeTop(f) : undefined;
      if (top) burnUp(f, top);
    },
    afterDraw(f) {
      if (!n.fromDrawPile && !f.arena.skims) exhaust(f, pickCards(f, f.hand, 'exhaust'));
      gain(f, STRENGTH, n.strength);
    },
  })),

  relic('Bookmark', {}, () => ({
    unsure: 'Its discount is counted for the rest of the fight, not only until the card is played.',
    turnEnd(f) {
      if (f.arena.skims) return;
      for (const card of randomCards(
        f,
        f.hand.filter(({ cost }) => cost > 0),
      ))
        replaceCard(f, card, card.costing(-1), ['hand']);
    },
  })),
  relic('Cloak Clasp', { block: 1 }, (n) => ({ turnEnding: (f) => gainBlock(f, f.player, n.block * f.hand.length) })),
  relic('Fake Orichalcum', { block: 3 }, orichalcum),
  relic('Lunar Pastry', { stars: 1 }, (n) => ({ turnEnd: (f) => gainStars(f, n.stars) })),
  relic('Orichalcum', { block: 6 }, orichalcum),
  // Its counter is 1 on a turn in which the player has played a card.
  relic("Pael's Eye", {}, () => ({
    counter: (f) => Math.min(1, f.cardsPlayed),
    assumes: "Pael's Eye is unused",
    turnStartEarly: (_, self) => self.set(Math.min(0, self.amount)),
    cardPlaying(_, self, { origin }) {
      if (origin === 'hand' && self.amount === 0) self.set(1);
    },
    turnEndEarly(f, self) {
      if (self.amount !== 0) return;
      self.set(SPENT);
      exhaust(f, f.hand);
      f.extraTurn = true;
    },
  })),
  relic('Parrying Shield', { block: 10, damage: 6 }, (n) => ({
    turnEnd(f) {
      if (f.player.block >= n.block) damage(f, randomEnemy(f), n.damage, f.player);
    },
  })),
  relic('Ringing Triangle', {}, () => ({ keepsHand: (f, _, keeps) => keeps || f.turn === 1 })),
  relic('Ripple Basin', { block: 4 }, (n) => ({
    turnEnding: (f) => gainBlock(f, f.player, f.attacksPlayed === 0 ? n.block : 0),
  })),
  relic('Runic Pyramid', {}, () => ({ keepsHand: () => true })),
  relic('Screaming Flagon', { damage: 20 }, (n) => ({
    turnEnding(f) {
      if (f.hand.length === 0) damage(f, 'all', n.damage, f.player);
    },
  })),
  relic('Stone Calendar', { turn: 7, damage: 52 }, (n) => ({
    counter: (f) => f.turn,
    fightStart: (_, self) => self.set(0),
    turnStartEarly: (_, self) => self.add(1),
    turnEnding(f, self) {
      if (self.amount === n.turn) damage(f, 'all', n.damage, f.player);
    },
  })),
];
