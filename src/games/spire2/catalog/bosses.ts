import { Catalog } from '../../../input/names.ts';
import type { Boss } from '../../api/game.ts';

/** Of every version, and of both first acts. */
const BY_ACT = [
  ['Ceremonial Beast', 'The Kin', 'Vantom', 'Lagavulin Matriarch', 'Soul Fysh', 'Waterfall Giant'],
  ['Kaiser Crab', 'Knowledge Demon', 'The Insatiable'],
  ['Aeonglass', 'Doormaker', 'Queen', 'Test Subject'],
];

const idOf = (name: string): string => `${name.toUpperCase().replaceAll(' ', '_')}_BOSS`;

export const bossNames: Catalog<Boss> = new Catalog(
  'boss',
  BY_ACT.flatMap((names, index) => names.map((name) => ({ id: idOf(name), name, act: index + 1 }))),
  { kin: 'THE_KIN_BOSS', matriarch: 'LAGAVULIN_MATRIARCH_BOSS', insatiable: 'THE_INSATIABLE_BOSS' },
);
