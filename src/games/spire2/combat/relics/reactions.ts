import { apply, gain } from '../../../../combat/apply.ts';
import { ETHEREAL } from '../../../../combat/card.ts';
import { randomEnemy } from '../../../../combat/decider.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock, heal } from '../../../../combat/harm.ts';
import { drawUnlessSkimming, gainMaxHp, revive, SPENT } from '../../../../combat/item-effects.ts';
import type { RelicSpec } from '../../../../combat/items.ts';
import type { MomentName } from '../../../../combat/moments.ts';
import { create, draw, reset } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import type { Power, Self } from '../../../../combat/power.ts';
import { headStart, PAYOUTS, PRICES } from '../../../../combat/prices.ts';
import { relic } from '../define.ts';
import { OSTY_BODY } from '../osty.ts';
import { DEXTERITY, lend, STRENGTH, VULNERABLE } from '../powers/common.ts';
import { REPTILE_TRINKET, SELF_FORMING_CLAY } from '../powers/relics.ts';
import { RESETS_EACH_TURN, type Relics, useUp } from './patterns.ts';

/** A stat that is held while something is true. The counter is 1 while it is given. */
function statWhile(
  holds: (f: Fight) => boolean,
  stat: Power,
  amount: number,
  moments: readonly MomentName[],
): RelicSpec {
  const update = (f: Fight, self: Self): void => {
    const change = Number(holds(f)) - self.amount;
    if (change === 0) return;
    self.set(self.amount + change);
    gain(f, stat, amount * change);
  };
  return {
    ...Object.fromEntries(moments.map((moment) => [moment, update])),
    counter: (f) => Number(holds(f)),
    fightStart(f, self) {
      self.set(0);
      update(f, self);
    },
  };
}

/** Adds to the counter, takes off each whole `every`, and returns how many there were. */
function rounds(self: Self, more: number, every: number): number {
  const total = self.amount + more;
  self.set(total % every);
  return Math.floor(total / every);
}

const onOwnTurn = (f: Fight): boolean => f.phase !== 'enemies';

export const REACTION_RELICS: Relics = [
  relic('Centennial Puzzle', { cards: 3 }, (n) => ({
    assumes: 'Centennial Puzzle is unused',
    lostHp(f, self) {
      if (useUp(self)) drawUnlessSkimming(f, n.cards);
    },
  })),
  relic('Demon Tongue', {}, () => ({
    ...RESETS_EACH_TURN,
    assumes: 'Demon Tongue has not been used this turn',
    lostHp(f, self, { lost }) {
      if (onOwnTurn(f) && useUp(self)) heal(f, f.player, lost);
    },
  })),
  relic('Lizard Tail', { percent: 50 }, (n) => ({
    keepsCounter: true,
    counterWorth: (counter) => (counter === SPENT ? 0 : PRICES.revival),
    assumes: 'Lizard Tail is unused',
    rescuesLate: (f, self, saved) =>
      saved || (useUp(self) && revive(f, Math.floor((f.player.maxHp * n.percent) / 100))),
  })),
  relic('Red Skull', { percent: 50, strength: 3 }, (n) =>
    statWhile(({ player }) => player.hp * 100 <= player.maxHp * n.percent, STRENGTH, n.strength, [
      'lostHp',
      'healed',
      'settled',
    ]),
  ),
  relic('Self-Forming Clay', { block: 3 }, (n) => ({ lostHp: (f) => gain(f, SELF_FORMING_CLAY, n.block) })),

  relic('Burning Sticks', {}, () => ({
    counter: (f) => (f.exhaust.some(({ type }) => type === 'skill') ? SPENT : 0),
    assumes: 'Burning Sticks is unused, unless your exhaust pile holds a Skill',
    cardExhausted(f, self, card) {
      if (card.type === 'skill' && useUp(self)) create(f, reset(card), 'hand');
    },
  })),
  relic("Charon's Ashes", { damage: 3 }, (n) => ({ cardExhausted: (f) => damage(f, 'all', n.damage, f.player) })),
  relic('Forgotten Soul', { damage: 1 }, (n) => ({
    cardExhausted: (f) => damage(f, randomEnemy(f), n.damage, f.player),
  })),
  relic('Joss Paper', { exhausts: 5, cards: 1 }, (n) => ({
    keepsCounter: true,
    counterWorth: headStart(n.exhausts, n.cards * PAYOUTS.card),
    assumes: 'Joss Paper is at 0',
    cardExhausted(f, self, card) {
      // What Ethereal cards earn is drawn once the hand is gone, so it is kept.
      if (f.phase === 'ending' && card.is(ETHEREAL)) self.add(1);
      else drawUnlessSkimming(f, n.cards * rounds(self, 1, n.exhausts));
    },
    turnEnd: (f, self) => drawUnlessSkimming(f, n.cards * rounds(self, 0, n.exhausts)),
  })),
  relic('Regalite', { block: 4, everyCard: 0 }, (n) => ({
    ...RESETS_EACH_TURN,
    assumes: n.everyCard ? undefined : 'Regalite has not been used this turn',
    cardCreated(f, self, _, byPlayer) {
      if (byPlayer && onOwnTurn(f) && (n.everyCard || useUp(self))) gainBlock(f, f.player, n.block);
    },
  })),
  relic('Tingsha', { damage: 3 }, (n) => ({
    cardDiscarded(f) {
      if (onOwnTurn(f)) damage(f, randomEnemy(f), n.damage, f.player);
    },
  })),
  relic('Tough Bandages', { block: 3 }, (n) => ({
    cardDiscarded: (f) => gainBlock(f, f.player, onOwnTurn(f) ? n.block : 0),
  })),
  relic('Unceasing Top', {}, () => ({
    settled(f) {
      if (f.hand.length === 0) draw(f, 1);
    },
  })),
  relic('Biiig Hug', { removed: 4 }, () => ({ shuffled: (f) => create(f, 'SOOT', 'draw') })),
  relic('The Abacus', { block: 6 }, (n) => ({ shuffled: (f) => gainBlock(f, f.player, n.block) })),

  relic('Bone Flute', { block: 2 }, (n) => ({
    attackDone: (f, _, { source }) => gainBlock(f, f.player, source === OSTY_BODY ? n.block : 0),
  })),
  relic('Galactic Dust', { stars: 10, block: 10 }, (n) => ({
    keepsCounter: true,
    counterWorth: headStart(n.stars, n.block * PAYOUTS.block),
    assumes: 'Galactic Dust is at 0',
    starsSpent: (f, self, stars) => gainBlock(f, f.player, n.block * rounds(self, stars, n.stars)),
  })),
  relic('Metronome', { orbs: 7, damage: 30 }, (n) => ({
    assumes: 'Metronome is at 0',
    orbChanneled(f, self) {
      if (self.amount === SPENT || self.amount >= n.orbs) return;
      self.add(1);
      if (self.amount === n.orbs) damage(f, 'all', n.damage, f.player);
    },
  })),
  relic('Mini Regent', { strength: 1 }, (n) => ({
    ...RESETS_EACH_TURN,
    assumes: 'Mini Regent has not been used this turn',
    starsSpent(f, self) {
      if (useUp(self)) gain(f, STRENGTH, n.strength);
    },
  })),

  relic('Book Repair Knife', { heal: 3 }, (n) => ({
    diedToDoom: (f, _, enemy) => heal(f, f.player, enemy.isMinion ? 0 : n.heal),
  })),
  relic('Gremlin Horn', { energy: 1, cards: 1 }, (n) => ({
    enemyDied(f) {
      gainEnergy(f, n.energy);
      drawUnlessSkimming(f, n.cards);
    },
  })),
  relic('Hand Drill', { vulnerable: 2 }, (n) => ({
    blockBroken(f, _, { target }) {
      if (target !== f.player) apply(f, target, VULNERABLE, n.vulnerable);
    },
  })),

  relic('Belt Buckle', { dexterity: 2 }, (n) =>
    statWhile((f) => !f.potions.some(Boolean), DEXTERITY, n.dexterity, ['potionUsed', 'settled']),
  ),
  relic('Dragon Fruit', { maxHp: 1 }, (n) => ({
    goldGained(f) {
      gainMaxHp(f, n.maxHp);
    },
  })),
  relic('Reptile Trinket', { strength: 3 }, (n) => ({
    potionUsed: (f) => lend(f, f.player, REPTILE_TRINKET, n.strength),
  })),
];
