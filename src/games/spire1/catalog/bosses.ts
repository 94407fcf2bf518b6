import { Catalog } from '../../../input/names.ts';
import type { Boss } from '../../api/game.ts';
import { ENCOUNTERS, encounterName } from './encounters.ts';

const BY_ACT = [...ENCOUNTERS.map((act) => act.bosses), ['The Heart']];

export const bossNames: Catalog<Boss> = new Catalog(
  'boss',
  BY_ACT.flatMap((ids, index) => ids.map((id) => ({ id, name: encounterName(id), act: index + 1 }))),
  { guardian: 'The Guardian', hexa: 'Hexaghost', slime: 'Slime Boss', donu: 'Donu and Deca', heart: 'The Heart' },
);
