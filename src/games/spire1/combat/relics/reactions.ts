import { apply, gain, tallied } from '../../../../combat/apply.ts';
import { randomEnemy } from '../../../../combat/decider.ts';
import { later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage, gainBlock, heal } from '../../../../combat/harm.ts';
import { drawUnlessSkimming, revive, SPENT } from '../../../../combat/item-effects.ts';
import type { Relic } from '../../../../combat/items.ts';
import { create, draw, newCards, poolOf } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import type { Self } from '../../../../combat/power.ts';
import { headStart, PAYOUTS, PRICES } from '../../../../combat/prices.ts';
import { TIMES_HURT } from '../damage.ts';
import { relic } from '../define.ts';
import { NEXT_TURN_BLOCK, POISON, STRENGTH, VULNERABLE, WEAK } from '../powers/common.ts';
import { CALM, scry } from '../stances.ts';

const bloodied = ({ player }: Fight): number => (player.hp * 2 <= player.maxHp ? 1 : 0);

/** Red Skull's counter is 1 while its Strength is given. */
function updateRedSkull(f: Fight, self: Self): void {
  const change = bloodied(f) - self.amount;
  if (change === 0) return;
  self.set(self.amount + change);
  gain(f, STRENGTH, 3 * change);
}

export const REACTION_RELICS: readonly Relic[] = [
  relic('Centennial Puzzle', {
    counter: (f) => (tallied(f, TIMES_HURT) > 0 ? SPENT : 0),
    assumes: 'Centennial Puzzle is unused, unless you are known to have lost HP in this fight',
    lostHp(f, self) {
      if (self.amount === SPENT) return;
      self.set(SPENT);
      drawUnlessSkimming(f, 3);
    },
  }),
  relic('Lizard Tail', {
    keepsCounter: true,
    counterWorth: (counter) => (counter === SPENT ? 0 : PRICES.revival),
    assumes: 'Lizard Tail is unused',
    rescuesLate(f, self, saved) {
      if (saved || self.amount === SPENT || !revive(f, Math.floor(f.player.maxHp / 2))) return saved;
      self.set(SPENT);
      return true;
    },
  }),
  relic('Red Skull', {
    counter: bloodied,
    fightStart(f, self) {
      self.set(0);
      updateRedSkull(f, self);
    },
    lostHp: updateRedSkull,
    healed: updateRedSkull,
  }),
  relic('Runic Cube', { lostHp: (f) => drawUnlessSkimming(f, 1) }),
  relic('Self-Forming Clay', { lostHp: (f) => gain(f, NEXT_TURN_BLOCK, 3) }),

  relic("Charon's Ashes", { cardExhausted: (f) => damage(f, 'all', 3) }),
  relic('Dead Branch', {
    cardExhausted(f) {
      if (f.arena.skims) return;
      later(f, () => {
        for (const card of newCards(f, poolOf(f))) create(f, card, 'hand');
      });
    },
  }),
  relic('Hovering Kite', {
    cardDiscarded(f) {
      if (f.cardsDiscarded === 1) gainEnergy(f, 1);
    },
  }),
  relic('Tingsha', { cardDiscarded: (f) => later(f, () => damage(f, randomEnemy(f), 3, f.player)) }),
  relic('Tough Bandages', { cardDiscarded: (f) => later(f, () => gainBlock(f, f.player, 3)) }),
  relic('Unceasing Top', {
    settled(f) {
      if (f.hand.length === 0) draw(f, 1);
    },
  }),

  relic('Melange', { shuffled: (f) => later(f, () => scry(f, 3)) }),
  relic('Sundial', {
    keepsCounter: true,
    counterWorth: headStart(3, 2 * PAYOUTS.energy),
    assumes: 'Sundial is at 0',
    shuffled(f, self) {
      if (self.counts(3)) later(f, () => gainEnergy(f, 2));
    },
  }),
  relic('The Abacus', { shuffled: (f) => later(f, () => gainBlock(f, f.player, 6)) }),

  relic('Champion Belt', {
    powerApplied(f, _, { power, source, target }) {
      if (power === VULNERABLE && source === f.player && target !== source) later(f, () => apply(f, target, WEAK));
    },
  }),
  relic('Gremlin Horn', {
    enemyDied: (f) =>
      later(f, () => {
        gainEnergy(f, 1);
        drawUnlessSkimming(f, 1);
      }),
  }),
  relic('Hand Drill', {
    blockBroken(f, _, { target }) {
      if (target !== f.player) later(f, () => apply(f, target, VULNERABLE, 2));
    },
  }),
  relic('The Specimen', {
    enemyDied(f, _, enemy) {
      const poison = enemy.amount(POISON);
      if (poison > 0) later(f, () => apply(f, randomEnemy(f), POISON, poison));
    },
  }),

  relic('Bloody Idol', { goldGained: (f) => heal(f, f.player, 5) }),
  relic('Toy Ornithopter', { potionUsed: (f) => heal(f, f.player, 5) }),
  relic('Violet Lotus', { stanceChanged: (f, _, left) => gainEnergy(f, left === CALM ? 1 : 0) }),
];
