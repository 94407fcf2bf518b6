import { type Power, power } from '../../../../combat/power.ts';

export const DUPLICATION: Power = power({
  name: 'Duplication',
  id: 'DuplicationPower',
  countsDown: 'roundEnd',
  extraPlays(_, self, plays) {
    self.add(-1);
    return plays + 1;
  },
});
