// Debuffs that monsters put on the player.
import { apply } from '../../../../combat/apply.ts';
import type { Enemy } from '../../../../combat/creature.ts';
import type { Fight } from '../../../../combat/fight.ts';
import { damage } from '../../../../combat/harm.ts';
import type { Power, Self } from '../../../../combat/power.ts';
import { power } from '../define.ts';
import { DEXTERITY, STRENGTH } from './common.ts';

/** An `enemyDied` handler for a debuff that lasts while a monster of this kind lives. */
export function endsWith(monsterId: string): (f: Fight, self: Self, dead: Enemy) => void {
  const isSource = ({ monster }: Enemy): boolean => monster.id === monsterId;
  return (f, self, dead) => {
    if (self.owner === f.player && isSource(dead) && !f.living.some(isSource)) self.remove();
  };
}

/** At -1 it does not run out. */
export const SHRINK: Power = power({
  name: 'Shrink',
  about: 'your attacks deal 30% less until it dies',
  debuff: true,
  signed: true,
  worth: { dealt: 0.7 },
  damageFactor: (_, __, value) => value * 0.7,
  turnEnd(_, self) {
    if (self.amount > 0) self.add(-1);
  },
  enemyDied: endsWith('SHRINKER_BEETLE'),
});

export const CONSTRICT: Power = power({
  name: 'Constrict',
  about: ({ amount }) => `${amount} damage as each of your turns ends, for each use, until it dies`,
  debuff: true,
  worth: { hp: -0.55 },
  turnEnd: (f, { owner, amount }) => damage(f, owner, amount),
  enemyDied: endsWith('SLITHERING_STRANGLER'),
});

export const DAMPEN: Power = power({
  name: 'Dampen',
  about: 'your cards lose their upgrades until it dies',
  debuff: true,
  single: true,
  worth: { dealt: 0.85 },
  enemyDied: endsWith('MAGI_KNIGHT'),
  unsure: 'Your cards are not counted as upgraded again once the Magi Knight dies.',
});

function changeStats(f: Fight, amount: number): void {
  apply(f, f.player, STRENGTH, amount);
  apply(f, f.player, DEXTERITY, amount);
}

/** It shows the cards played this turn. */
export const TENDER: Power = power({
  name: 'Tender',
  about: 'each card that you play takes 1 Strength and 1 Dexterity for the rest of that turn',
  debuff: true,
  staysAtZero: true,
  worth: { dealt: 0.85 },
  cardPlayed(f, self) {
    self.add(1);
    changeStats(f, -1);
  },
  turnEnd(f, self) {
    changeStats(f, self.amount);
    self.set(0);
  },
});

export const TAINTED: Power = power({
  name: 'Tainted',
  debuff: true,
  expires: 'roundEnd',
  takenBonus: (_, self, value) => value + self.amount,
});

/** Its icon does not tell which way the player faces, so the two claws keep that. */
export const SURROUNDED: Power = power({ name: 'Surrounded', debuff: true, single: true });

export const DISINTEGRATION: Power = power({
  name: 'Disintegration',
  debuff: true,
  worth: { hp: -0.55 },
  turnEnd: (f, { owner, amount }) => damage(f, owner, amount),
});

export const MIND_ROT: Power = power({
  name: 'Mind Rot',
  debuff: true,
  worth: { cards: -1 },
  drawPerTurn: (_, self, cards) => Math.max(0, cards - self.amount),
});

const SLOTH_LIMIT = 3;

/** It shows the cards played this turn, not the limit. */
export const SLOTH: Power = power({
  name: 'Sloth',
  debuff: true,
  staysAtZero: true,
  worth: { dealt: 0.85 },
  cardPlaying: (_, self) => self.add(1),
  forbids: (f, self, forbidden) => forbidden || Math.max(self.amount, f.cardsPlayed) >= SLOTH_LIMIT,
  turnStartEarly: (_, self) => self.set(0),
});

export const WASTE_AWAY: Power = power({
  name: 'Waste Away',
  debuff: true,
  worth: { energy: -1 },
  energyPerTurn: (_, self, energy) => energy - self.amount,
});
