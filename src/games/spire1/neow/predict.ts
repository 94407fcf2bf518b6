import type { NeowOffer, NeowSetup, Omen, Prophecy } from '../../api/neow.ts';
import { ENCOUNTERS, encounterName } from '../catalog/encounters.ts';
import { ELITES_SHOWN, encountersOmen, FIGHTS_SHOWN } from '../files/opening.ts';
import { actFights } from '../map/fights.ts';
import { seedNumber } from '../seed.ts';
import { lamentOmen } from './lament.ts';
import { COSTS, effectOf, isOptionId, offers, rollMenu } from './options.ts';
import { resultOf } from './picks.ts';

const PLATFORM_WARNINGS = {
  pc: [],
  phone: ["On a phone the seed gives only Neow's options and the first fight. The rest differs from PC."],
  console: ['Consoles are unchecked. These are the options and the first fight that PC and phone share.'],
} as const;

function pcOmens(setup: NeowSetup, lamentOnMenu: boolean): Omen[] {
  const acts = ENCOUNTERS.map((_, act) => actFights(setup, act + 1));
  const { monsters, elites } = acts[0]!;
  const bosses = acts.map((act) => act.bosses[0]!);
  const bossText = acts.map((act) => act.bosses.map(encounterName).join(' then ')).join(', ');
  return [
    encountersOmen('fights', 'First fights', monsters.slice(0, FIGHTS_SHOWN)),
    encountersOmen('elites', 'First elites', elites.slice(0, ELITES_SHOWN)),
    { ...encountersOmen('bosses', 'Bosses', bosses), text: bossText },
    lamentOmen(setup, lamentOnMenu),
  ].map((omen) => ({ ...omen, pcOnly: true }));
}

export function offerOf(setup: NeowSetup, id: string, costId?: string): NeowOffer {
  if (!isOptionId(id)) return { id, name: id, does: 'an option that I do not know', results: [] };
  const cost = COSTS.find((known) => known === costId);
  const option = { id, ...(cost && { cost }) };
  return {
    id,
    name: offers.nameOf(id),
    does: effectOf(id, setup),
    ...(cost && { cost: { id: cost, name: effectOf(cost, setup) } }),
    results: setup.platform === 'pc' ? [resultOf(option, seedNumber(setup.seed), setup.character, setup.locks)] : [],
  };
}

export function predict(setup: NeowSetup): Prophecy {
  const onPc = setup.platform === 'pc';
  const menu = rollMenu(seedNumber(setup.seed)).map(({ id, cost }) => offerOf(setup, id, cost));
  const lamentOnMenu = menu.some(({ id }) => id === 'THREE_ENEMY_KILL');
  return {
    offers: menu,
    resultsPcOnly: onPc,
    omens: onPc
      ? pcOmens(setup, lamentOnMenu)
      : [encountersOmen('fights', 'First fight', actFights({ ...setup, platform: 'pc' }, 1).monsters.slice(0, 1))],
    met: onPc ? ENCOUNTERS.map((_, at) => ({ boss: actFights(setup, at + 1).bosses })) : [],
    warnings: PLATFORM_WARNINGS[setup.platform],
    notes: [
      "If your last run ended early, Neow may offer only the short blessing: Neow's Lament or max HP.",
      ...(onPc ? ["A profile that has not met all of an act's bosses may get another boss."] : []),
    ],
  };
}
