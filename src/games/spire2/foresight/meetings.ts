// The bosses, elites and Ancients that a wish can name.
import { Catalog, type Named } from '../../../input/names.ts';
import type { MeetingKind } from '../../api/neow.ts';
import type { Meeting } from '../../api/seeds.ts';
import { AREAS, DARV } from '../catalog/areas.ts';
import { bossNames } from '../catalog/bosses.ts';
import { bossCount } from './lists.ts';
import { ELITES_SHOWN } from './omens.ts';

/** None is the name of a card, a relic or an offer in either game, since a wish would have meant that. */
const NICKNAMES = {
  beast: 'CEREMONIAL_BEAST_BOSS',
  lagavulin: 'LAGAVULIN_MATRIARCH_BOSS',
  laga: 'LAGAVULIN_MATRIARCH_BOSS',
  fysh: 'SOUL_FYSH_BOSS',
  'soul fish': 'SOUL_FYSH_BOSS',
  waterfall: 'WATERFALL_GIANT_BOSS',
  giant: 'WATERFALL_GIANT_BOSS',
  crab: 'KAISER_CRAB_BOSS',
  kaiser: 'KAISER_CRAB_BOSS',
  demon: 'KNOWLEDGE_DEMON_BOSS',
  effigy: 'BYGONE_EFFIGY_ELITE',
  phrog: 'PHROG_PARASITE_ELITE',
  gardeners: 'PHANTASMAL_GARDENERS_ELITE',
  colony: 'SKULKING_COLONY_ELITE',
  eel: 'TERROR_EEL_ELITE',
  decimillipede: 'DECIMILLIPEDE_ELITE',
  millipede: 'DECIMILLIPEDE_ELITE',
  prism: 'INFESTED_PRISMS_ELITE',
  knights: 'KNIGHTS_ELITE',
  'three knights': 'KNIGHTS_ELITE',
  mecha: 'MECHA_KNIGHT_ELITE',
  nexus: 'SOUL_NEXUS_ELITE',
  tez: 'TEZCATARA',
};

export function meetingsAt(ascension: number): Catalog<Meeting> {
  const meetings = AREAS.flatMap(({ id: area, act, bosses, elites, ancients }) => {
    const of = (kind: MeetingKind, places: number, pool: readonly Named[]): Meeting[] =>
      pool.map(({ id, name }) => ({ id, name, kind, act, places, ...(act === 1 && { firstAct: area }) }));
    return [
      ...of('boss', bossCount(act, ascension), bosses),
      ...of('elite', ELITES_SHOWN, elites),
      ...of('ancient', 1, act === 1 ? [] : [...ancients, DARV]),
    ];
  });
  return new Catalog('boss, elite or Ancient', meetings, { ...bossNames.nicknames, ...NICKNAMES });
}
