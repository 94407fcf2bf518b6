import { Catalog } from '../../../input/names.ts';
import type { Boss } from '../../api/game.ts';
import { AREAS } from './areas.ts';

/** Only earlier versions have it. */
const DOORMAKER: Boss = { id: 'DOORMAKER_BOSS', name: 'Doormaker', act: 3 };

/** Of every version, and of both first acts. */
export const bossNames: Catalog<Boss> = new Catalog(
  'boss',
  [...AREAS.flatMap(({ act, bosses }) => bosses.map(({ id, name }) => ({ id, name, act }))), DOORMAKER],
  { kin: 'THE_KIN_BOSS', matriarch: 'LAGAVULIN_MATRIARCH_BOSS', insatiable: 'THE_INSATIABLE_BOSS' },
);
