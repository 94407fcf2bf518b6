// What a save or a run history records of the things that /neow predicts.
import type { RunSetup } from '../../api/game.ts';
import type { Omen, Opening } from '../../api/neow.ts';
import { ENCOUNTERS, encounterName } from '../catalog/encounters.ts';
import { actFights } from '../map/fights.ts';
import { firstFloor } from '../map/generate.ts';
import type { RunHistory, Save } from './file-fields.ts';

export const FIGHTS_SHOWN = 5;
export const ELITES_SHOWN = 3;

type Log = Pick<
  RunHistory,
  'neow_bonus' | 'neow_cost' | 'damage_taken' | 'path_per_floor' | 'card_choices' | 'potions_obtained' | 'relics'
>;

export function encountersOmen(key: string, label: string, ids: readonly string[]): Omen {
  return { key, label, text: ids.map(encounterName).join(', '), value: ids };
}

const actOf = (floor: number): number => ENCOUNTERS.findLastIndex((_, at) => firstFloor(at + 1) <= floor) + 1;

/** The recorded bosses by act. The seed fills in the others only while it agrees with those. */
export function bossOmen(setup: RunSetup, recorded: ReadonlyMap<number, string>, onPc: boolean): Omen {
  const seeded = ENCOUNTERS.map((_, at) => actFights(setup, at + 1).bosses);
  const holds = onPc && seeded.every(([boss], at) => (recorded.get(at + 1) ?? boss) === boss);
  const acts = seeded.map((bosses, at) => (holds ? bosses : [recorded.get(at + 1) ?? []].flat()));
  const known = acts.slice(0, acts.findLastIndex((bosses) => bosses.length > 0) + 1);
  return {
    key: 'bosses',
    label: 'Bosses',
    text: known.map((bosses) => bosses.map(encounterName).join(' then ') || 'unknown').join(', '),
    value: known.map(([boss]) => boss ?? null),
  };
}

/** Act 1's fights of one kind. An event's fight is on a `?` floor, and comes from no list. */
function fought({ damage_taken, path_per_floor }: Log, symbol: string): string[] {
  return damage_taken
    .filter(({ floor }) => floor < firstFloor(2) && path_per_floor[floor - 1] === symbol)
    .map(({ enemies }) => enemies);
}

/** After a fight, it is both in the log and still first in its list. */
function thenListed(past: readonly string[], listed: readonly string[]): string[] {
  return [...past, ...listed.slice(past.at(-1) === listed[0] ? 1 : 0)];
}

function openingOf(log: Log, setup: RunSetup, ahead?: Save): Opening {
  const seeded = actFights(setup, 1);
  const inActOne = ahead !== undefined && ENCOUNTERS[0]!.bosses.includes(ahead.boss);
  const monsters = thenListed(fought(log, 'M'), inActOne ? ahead.monster_list : []).slice(0, FIGHTS_SHOWN);
  const elites = thenListed(fought(log, 'E'), inActOne ? ahead.elite_monster_list : []).slice(0, ELITES_SHOWN);
  // A fight that was fled from may be in no log, so the order is compared and not the places.
  const follows = (met: readonly string[], list: readonly string[]): boolean =>
    list.slice(0, met.length + 1).reduce((at, id) => at + Number(id === met[at]), 0) === met.length;
  const onPc = follows(monsters, seeded.monsters) && follows(elites, seeded.elites);

  const met = log.damage_taken.filter(({ floor }) => log.path_per_floor[floor - 1] === 'B').toReversed();
  const bosses = new Map(met.map(({ floor, enemies }) => [actOf(floor), enemies]));
  const current = ENCOUNTERS.findIndex((act) => act.bosses.includes(ahead?.boss ?? '')) + 1;
  if (ahead && current > 0 && !bosses.has(current)) bosses.set(current, ahead.boss);

  const offeredOn = (floor: number): string[] =>
    log.card_choices
      .filter((choice) => choice.floor === floor)
      .slice(0, 1)
      .flatMap(({ picked, not_picked }) => [picked, ...not_picked].map((id) => id.replace(/\+\d+$/, '')));
  const listOmens = [
    encountersOmen('fights', 'First fights', monsters),
    encountersOmen('elites', 'First elites', elites),
  ];
  const cost = log.neow_cost === 'NONE' ? '' : log.neow_cost;
  return {
    ...(!onPc && { platform: 'phone' }),
    ...(log.neow_bonus && { taken: { id: log.neow_bonus, ...(cost && { cost }) } }),
    omens: [...(onPc ? [] : listOmens), bossOmen(setup, bosses, onPc)].filter(({ text }) => text !== ''),
    cards: offeredOn(0),
    relics: log.relics,
    reward: { cards: offeredOn(1), potion: log.potions_obtained.findLast(({ floor }) => floor === 1)?.key },
  };
}

export const historyOpening = (history: RunHistory, setup: RunSetup): Opening => openingOf(history, setup);

export function savedOpening(save: Save, setup: RunSetup): Opening {
  const log: Log = {
    ...save,
    damage_taken: save.metric_damage_taken,
    path_per_floor: save.metric_path_per_floor,
    card_choices: save.metric_card_choices,
    potions_obtained: save.metric_potions_obtained,
  };
  return openingOf(log, setup, save);
}
