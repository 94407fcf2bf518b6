import { Catalog } from '../../../../input/names.ts';
import { ALWAYS, all, any, drawIs } from '../../../../random/sieve.ts';
import type { Facts, Meeting, SearchSetup, SeedRules, SeedSpace } from '../../../api/seeds.ts';
import { ENCOUNTERS, encounterName } from '../../catalog/encounters.ts';
import { actFights } from '../../map/fights.ts';
import { sketchAct } from '../../map/generate.ts';
import { parseSeed, seedNumber, seedText } from '../../seed.ts';
import { earlyElites } from '../lament.ts';
import { COSTS, FIRST_OPTIONS, type OptionId, optionsCosting, rollMenu, SECOND_OPTIONS } from '../options.ts';
import { resultOf } from '../picks.ts';
import { fightYields, QUIET_PICKS, yieldsOf } from './yields.ts';

const SPACE: SeedSpace = {
  size: 2n ** 64n,
  generator: 'xorshift',
  bits: 64,
  textOf: seedText,
  placeOf: (typed) => BigInt.asUintN(64, seedNumber(parseSeed(typed))),
  runOf: (seed) => seed,
};

const MENUS = FIRST_OPTIONS.flatMap((first) =>
  SECOND_OPTIONS.flatMap((second) =>
    COSTS.flatMap((cost) => optionsCosting(cost).map((third) => [first, second, third, cost, 'BOSS_RELIC'])),
  ),
);

const BOSSES = ENCOUNTERS.flatMap(({ bosses }, at) =>
  bosses.map((id): Meeting => ({ id, name: encounterName(id), kind: 'boss', act: at + 1, places: 1 })),
);
const SHORT_NAMES = BOSSES.flatMap(({ id, name }) =>
  name
    .split(' ')
    .filter((word) => !/^(the|and|boss|one)$/i.test(word))
    .map((word) => [word, id]),
);
const MEETINGS = new Catalog('boss', BOSSES, Object.fromEntries(SHORT_NAMES));

const listed = (draw: number, list: readonly string[], id: string) => drawIs(0n, draw, list.length, list.indexOf(id));

/** The menu's draws, in the order of `rollMenu`. */
function offered(id: string): ReturnType<SeedRules['offered']> {
  if (id === 'BOSS_RELIC') return ALWAYS;
  const thirds = COSTS.map((cost) => all(listed(2, COSTS, cost), listed(3, optionsCosting(cost), id)));
  return any(listed(0, FIRST_OPTIONS, id), listed(1, SECOND_OPTIONS, id), listed(2, COSTS, id), ...thirds);
}

function factsOf(setup: SearchSetup, seed: bigint): Facts {
  const run = () => ({ ...setup, seed: seedText(seed) });
  return {
    act1: () => undefined,
    offers: () => rollMenu(seed).flatMap(({ id, cost }) => (cost ? [id, cost] : id)),
    results: (offer) =>
      rollMenu(seed).flatMap((option) =>
        option.id === offer ? resultOf(option, seed, setup.character, setup.locks) : [],
      ),
    met: (act) => ({ boss: actFights(run(), act).bosses }),
    sketch: (act) => sketchAct(seed, setup.ascension, act),
    earlyElites: () => earlyElites(run()),
  };
}

export function spire1Seeds(setup: SearchSetup): SeedRules {
  return {
    space: SPACE,
    menus: MENUS,
    costs: COSTS,
    meetings: MEETINGS,
    hasEarlyElites: true,
    quietPicks: QUIET_PICKS,
    act1: () => ALWAYS,
    offered,
    yields: (offer) => yieldsOf(setup, offer as OptionId),
    fightAfter: (offer) => fightYields(setup, offer as OptionId),
    factsAt: (place) => factsOf(setup, place),
  };
}
