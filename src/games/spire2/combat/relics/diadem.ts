import type { Power } from '../../../../combat/power.ts';
import { power } from '../define.ts';

/** Only v0.107.1 has this power, so it is kept out of the powers that register themselves. */
export const DIAMOND_DIADEM: Power = power({
  name: 'Diamond Diadem',
  single: true,
  expires: 'roundEnd',
  takenFactor: (_, __, value) => value / 2,
});
