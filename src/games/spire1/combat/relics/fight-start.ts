// A position in mid-fight already shows what these gave.

import { applyToAll, gain } from '../../../../combat/apply.ts';
import { later } from '../../../../combat/dispatch.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { gainBlock, heal } from '../../../../combat/harm.ts';
import { SPENT } from '../../../../combat/item-effects.ts';
import type { Relic, RelicSpec } from '../../../../combat/items.ts';
import { changeOrbSlots, channel } from '../../../../combat/orbs.ts';
import { create, draw, newCards, PILES, poolOf } from '../../../../combat/piles.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import { relic } from '../define.ts';
import { DARK, LIGHTNING, PLASMA } from '../orbs.ts';
import {
  ARTIFACT,
  BUFFER,
  DEXTERITY,
  FOCUS,
  PLATED_ARMOR,
  POISON,
  STRENGTH,
  STRENGTH_DOWN,
  THORNS,
  VIGOR,
  VULNERABLE,
  WEAK,
} from '../powers/common.ts';
import { CALM, enterStance } from '../stances.ts';
import { gamble, offerThree } from './effects.ts';

function afterFirstDraw(effect: (f: Fight) => void): RelicSpec {
  return {
    afterDraw(f) {
      if (f.turn === 1) effect(f);
    },
  };
}

export const FIGHT_START_RELICS: readonly Relic[] = [
  relic('Akabeko', { fightStart: (f) => gain(f, VIGOR, 8) }),
  relic('Bronze Scales', { fightStart: (f) => gain(f, THORNS, 3) }),
  relic('Clockwork Souvenir', { fightStart: (f) => gain(f, ARTIFACT) }),
  relic('Data Disk', { fightStart: (f) => gain(f, FOCUS) }),
  relic('Du-Vu Doll', {
    counter: (f) => PILES.flatMap((pile) => f[pile]).filter(({ type }) => type === 'curse').length,
    fightStart: (f, self) => gain(f, STRENGTH, self.amount),
  }),
  relic('Fossilized Helix', { fightStart: (f) => gain(f, BUFFER) }),
  relic('Girya', { fightStart: (f, self) => gain(f, STRENGTH, self.amount) }),
  relic('Gremlin Visage', { fightStart: (f) => gain(f, WEAK) }),
  relic('Mutagenic Strength', {
    fightStart(f) {
      gain(f, STRENGTH, 3);
      // Behind the other relics, so that Clockwork Souvenir's Artifact can stop it.
      later(f, () => gain(f, STRENGTH_DOWN, 3));
    },
  }),
  relic('Oddly Smooth Stone', { fightStart: (f) => gain(f, DEXTERITY) }),
  relic('Sling of Courage', { fightStart: (f) => gain(f, STRENGTH, f.arena.room === 'elite' ? 2 : 0) }),
  relic('Teardrop Locket', { fightStart: (f) => enterStance(f, CALM) }),
  relic('Thread and Needle', { fightStart: (f) => gain(f, PLATED_ARMOR, 4) }),
  relic('Vajra', { fightStart: (f) => gain(f, STRENGTH) }),

  relic('Anchor', { fightStart: (f) => gainBlock(f, f.player, 10) }),
  relic('Ancient Tea Set', {
    fightStart(f, self) {
      // For this relic alone, -2 means ready: the last room was a rest site.
      if (self.amount !== -2) return;
      gainEnergy(f, 2);
      self.set(0);
    },
  }),
  relic('Lantern', { fightStart: (f) => gainEnergy(f, 1) }),
  // Queued, so that Red Skull has given its Strength before healing can take it away.
  relic('Blood Vial', { fightStart: (f) => later(f, () => heal(f, f.player, 2)) }),
  relic('Pantograph', { fightStart: (f) => later(f, () => heal(f, f.player, f.arena.room === 'boss' ? 25 : 0)) }),

  relic('Bag of Marbles', { fightStart: (f) => applyToAll(f, VULNERABLE, 1) }),
  relic("Neow's Lament", {
    keepsCounter: true,
    fightStart(f, self) {
      if (self.amount <= 0) return;
      for (const enemy of f.living) enemy.hp = 1;
      self.set(self.amount - 1 || SPENT);
    },
  }),
  relic('Preserved Insect', {
    fightStart(f) {
      if (f.arena.room !== 'elite') return;
      for (const enemy of f.living) enemy.hp = Math.min(enemy.hp, Math.floor(enemy.maxHp * 0.75));
    },
  }),
  relic('Red Mask', { fightStart: (f) => applyToAll(f, WEAK, 1) }),
  relic('Twisted Funnel', { fightStart: (f) => applyToAll(f, POISON, 4) }),

  relic('Cracked Core', { fightStart: (f) => channel(f, LIGHTNING) }),
  relic('Nuclear Battery', { fightStart: (f) => channel(f, PLASMA) }),
  relic('Prismatic Shard', { fightStart: (f) => changeOrbSlots(f, f.orbSlots === 0 ? 1 : 0) }),
  relic('Runic Capacitor', { fightStart: (f) => changeOrbSlots(f, 3) }),
  relic('Symbiotic Virus', { fightStart: (f) => channel(f, DARK) }),

  relic('Enchiridion', {
    fightStart(f) {
      for (const card of newCards(f, poolOf(f, { type: 'power' }))) create(f, card.with({ turnCost: 0 }), 'hand');
    },
  }),
  relic('Holy Water', { fightStart: (f) => create(f, 'Miracle', 'hand', 3) }),
  relic('Ninja Scroll', { fightStart: (f) => create(f, 'Shiv', 'hand', 3) }),
  relic('Pure Water', { fightStart: (f) => create(f, 'Miracle', 'hand') }),
  relic('Toolbox', {
    fightStart(f) {
      const card = offerThree(f, { owner: 'COLORLESS' }, 1);
      if (card) create(f, card, 'hand');
    },
  }),

  relic(
    'Bag of Preparation',
    afterFirstDraw((f) => draw(f, 2)),
  ),
  relic(
    'Gambling Chip',
    afterFirstDraw((f) => later(f, () => gamble(f))),
  ),
  relic('Mark of Pain', {
    ...afterFirstDraw((f) => create(f, 'Wound', 'draw', 2)),
    energyPerTurn: (_, __, energy) => energy + 1,
  }),
  relic(
    'Ring of the Snake',
    afterFirstDraw((f) => draw(f, 2)),
  ),
];
