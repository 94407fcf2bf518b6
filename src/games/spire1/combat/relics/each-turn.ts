import { applyToAll, gain, stack } from '../../../../combat/apply.ts';
import { randomCards } from '../../../../combat/decider.ts';
import { ask, later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock } from '../../../../combat/harm.ts';
import type { Relic, RelicSpec } from '../../../../combat/items.ts';
import { ON } from '../../../../combat/moments.ts';
import { changeOrbSlots, channel, triggerPassive } from '../../../../combat/orbs.ts';
import { create, draw, replaceCard } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import { headStart, PAYOUTS } from '../../../../combat/prices.ts';
import { relic } from '../define.ts';
import { FROST } from '../orbs.ts';
import { CONFUSED, DRAW_CARD, INTANGIBLE, STRENGTH } from '../powers/common.ts';
import { gainMantra } from '../stances.ts';
import { offerThree } from './effects.ts';

const EXTRA_ENERGY: RelicSpec = { energyPerTurn: (_, __, energy) => energy + 1 };

function everyFewTurns(turns: number, payout: number, effect: (f: Fight) => void): RelicSpec {
  return {
    keepsCounter: true,
    counterWorth: headStart(turns, payout),
    turnStartEarly(f, self) {
      if (self.counts(turns)) effect(f);
    },
  };
}

/** Its counter is the number of the turn. */
const COUNTS_TURNS: RelicSpec = {
  counter: (f) => f.turn,
  fightStart: (_, self) => self.set(0),
  turnStartEarly: (_, self) => self.set(self.amount + 1),
};

function blockOnTurn(turn: number, block: number): RelicSpec {
  return {
    ...COUNTS_TURNS,
    turnStart(f, self) {
      if (self.amount === turn) gainBlock(f, f.player, block);
    },
  };
}

export const EACH_TURN_RELICS: readonly Relic[] = [
  relic('Art of War', {
    // Energy is refilled before the last turn's counts are cleared.
    energyPerTurn: (f, _, energy) => energy + (f.turn > 1 && f.attacksPlayed === 0 ? 1 : 0),
  }),
  relic('Busted Crown', EXTRA_ENERGY),
  relic('Coffee Dripper', EXTRA_ENERGY),
  relic('Cursed Key', EXTRA_ENERGY),
  relic('Ectoplasm', { ...EXTRA_ENERGY, refusesGold: () => true }),
  relic('Fusion Hammer', EXTRA_ENERGY),
  relic('Ice Cream', { keepsEnergy: () => true }),
  relic("Philosopher's Stone", {
    ...EXTRA_ENERGY,
    fightStart(f) {
      for (const enemy of f.living) stack(f, enemy, STRENGTH, 1);
    },
    enemySummoned: (f, _, enemy) => stack(f, enemy, STRENGTH, 1),
  }),
  relic('Runic Dome', EXTRA_ENERGY),
  relic("Slaver's Collar", {
    energyPerTurn: (f, _, energy) => energy + (f.arena.room === 'monster' ? 0 : 1),
  }),
  relic('Sozu', EXTRA_ENERGY),
  relic('Velvet Choker', {
    ...EXTRA_ENERGY,
    counter: (f) => f.cardsPlayed,
    cardPlaying: (_, self) => self.set(self.amount + 1),
    forbids: (_, self, forbidden) => forbidden || self.amount >= 6,
    turnStartEarly: (_, self) => self.set(0),
  }),

  relic('Pocketwatch', {
    counter: (f) => f.cardsPlayed,
    cardPlaying: (_, self) => self.set(self.amount + 1),
    afterDraw(f, self) {
      const earned = f.turn > 1 && self.amount <= 3;
      self.set(0);
      // Cards that are not drawn yet stand as a power, so that they are still valued.
      if (earned && f.arena.skims) stack(f, f.player, DRAW_CARD, 3);
      else if (earned) draw(f, 3);
    },
  }),
  relic('Ring of the Serpent', { drawPerTurn: (_, __, cards) => cards + 1 }),
  relic('Snecko Eye', { fightStart: (f) => gain(f, CONFUSED), drawPerTurn: (_, __, cards) => cards + 2 }),
  relic('Warped Tongs', {
    afterDraw(f) {
      if (f.arena.skims) return;
      later(f, () => {
        const [card] = randomCards(
          f,
          f.hand.filter(({ upgradable }) => upgradable),
        );
        if (card) replaceCard(f, card, card.upgraded(), ['hand']);
      });
    },
  }),

  relic('Brimstone', {
    turnStartEarly(f) {
      gain(f, STRENGTH, 2);
      applyToAll(f, STRENGTH, 1);
    },
  }),
  relic('Calipers', { keptBlock: (f, _, kept) => Math.max(kept, f.player.block - 15) }),
  relic("Captain's Wheel", { ...blockOnTurn(3, 18) }),
  relic('Damaru', { turnStartEarly: (f) => gainMantra(f, 1) }),
  relic('Emotion Chip', {
    assumes: 'you have lost no HP this turn, for Emotion Chip',
    lostHp: (_, self) => self.set(1),
    turnStartEarly(f, self) {
      if (self.amount <= 0) return;
      self.set(0);
      for (let place = 0; place < f.orbs.length; place++)
        triggerPassive(f, place, ask(f, f.player, ON.orbTriggers, 1, place));
    },
  }),
  relic(
    'Happy Flower',
    everyFewTurns(3, PAYOUTS.energy, (f) => gainEnergy(f, 1)),
  ),
  relic('Horn Cleat', { ...blockOnTurn(2, 14) }),
  relic(
    'Incense Burner',
    everyFewTurns(6, PAYOUTS.intangibleTurn, (f) => gain(f, INTANGIBLE)),
  ),
  relic(
    'Inserter',
    everyFewTurns(2, PAYOUTS.card, (f) => changeOrbSlots(f, 1)),
  ),
  relic('Mercury Hourglass', { turnStartEarly: (f) => damage(f, 'all', 3) }),

  relic('Cloak Clasp', {
    // Queued, so that Orichalcum never sees this block.
    turnEndEarly: (f) => later(f, () => gainBlock(f, f.player, f.hand.length)),
  }),
  relic('Frozen Core', {
    turnEndEarly(f) {
      if (f.orbs.length < f.orbSlots) channel(f, FROST);
    },
  }),
  relic("Nilry's Codex", {
    turnEndEarly(f) {
      const card = f.arena.skims ? undefined : offerThree(f, {}, 0);
      if (card) create(f, card, 'draw');
    },
  }),
  relic('Orichalcum', { turnEndEarly: (f) => gainBlock(f, f.player, f.player.block === 0 ? 6 : 0) }),
  relic('Runic Pyramid', { keepsHand: () => true }),
  relic('Stone Calendar', {
    ...COUNTS_TURNS,
    turnEndEarly(f, self) {
      if (self.amount === 7) later(f, () => damage(f, 'all', 52));
    },
  }),
];
