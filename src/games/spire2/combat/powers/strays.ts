// Powers that none of this player's cards gives: they come from another player, or are in the game with no known source.
import { damage } from '../../../../combat/harm.ts';
import type { Power } from '../../../../combat/power.ts';
import { power } from '../define.ts';
import { endsWith } from './monster-debuffs.ts';

export const GRAVITY: Power = power({
  name: 'Gravity',
  expires: 'turnEnd',
  cardPlayed: (f, self) => damage(f, 'all', self.amount, self.owner),
});

export const GUARDED: Power = power({
  name: 'Guarded',
  single: true,
  takenFactor: (_, __, value) => value * 0.5,
});

export const LEADERSHIP: Power = power({
  name: 'Leadership',
  unsure: 'The damage that it adds to allies is not counted.',
});

export const MAGIC_BOMB: Power = power({
  name: 'Magic Bomb',
  debuff: true,
  separate: true,
  unsure: 'It is taken to go off once.',
  turnEnd(f, self) {
    damage(f, self.owner, self.amount, self.owner);
    self.remove();
  },
  enemyDied: endsWith('MAGI_KNIGHT'),
});
