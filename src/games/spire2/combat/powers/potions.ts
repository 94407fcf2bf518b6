import { loseHp } from '../../../../combat/harm.ts';
import { gainEnergy } from '../../../../combat/play.ts';
import type { Power } from '../../../../combat/power.ts';
import { power } from '../define.ts';
import { DEXTERITY, STRENGTH, type Temporary, temporary } from './common.ts';

export const FLEX_POTION: Temporary = temporary('Flex Potion', STRENGTH, 1);
export const SPEED_POTION: Temporary = temporary('Speed Potion', DEXTERITY, 1);
export const SHACKLING_POTION: Temporary = temporary('Shackling Potion', STRENGTH, -1);

export const AMBERGRIS: Power = power({
  name: 'Ambergris',
  countsDown: 'turnEnd',
  turnEnd(f) {
    f.extraTurn = true;
  },
});

export const CLARITY: Power = power({
  name: 'Clarity',
  countsDown: 'afterDraw',
  worth: { cards: 1, lasts: 'turns' },
  drawPerTurn: (_, __, value) => value + 1,
});

export const DEMISE: Power = power({
  name: 'Demise',
  debuff: true,
  worth: { hp: -1 },
  turnEnd: (f, self) => loseHp(f, self.owner, self.amount),
});

export const DUPLICATION: Power = power({
  name: 'Duplication',
  expires: 'turnEnd',
  extraPlays(_, self, value) {
    self.add(-1);
    return value + 1;
  },
});

export const GIGANTIFICATION: Power = power({
  name: 'Gigantification',
  worth: { damage: 20, lasts: 'once' },
  damageFactor: (_, __, value, { card }) => (card ? value * 3 : value),
  petDamageFactor: (_, __, value, { card }) => (card ? value * 3 : value),
  attackDone(_, self, { card }) {
    if (card?.type === 'attack') self.add(-1);
  },
});

export const RADIANCE: Power = power({
  name: 'Radiance',
  countsDown: 'turnStart',
  worth: { energy: 1, lasts: 'turns' },
  turnStartEarly: (f) => gainEnergy(f, 1),
});
