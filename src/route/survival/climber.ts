import type { RoomRelic, RoomRelics } from '../../games/api/room-relics.ts';
import type { OwnedRelic } from '../../games/api/run-facts.ts';
import type { Setting } from '../../run/setup.ts';
import { type CountedRun, conditionOf, countsOf } from '../condition.ts';
import type { RouteModel } from './model.ts';
import { Terrain } from './terrain.ts';

const FACTORS = ['prices', 'fightGold', 'eliteDamage'];
const MOST_FREE_FIGHTS = 3;

/** All of a player's relics as one. */
export function combined(table: RoomRelics, owned: readonly OwnedRelic[]): RoomRelic {
  const all: Record<string, number | boolean> = {};
  for (const { id, counter, usedUp } of new Map(owned.map((relic) => [relic.id, relic])).values()) {
    for (const [name, value] of Object.entries(usedUp || !Object.hasOwn(table, id) ? {} : table[id]!)) {
      const known = all[name];
      if (name === 'freeFights') all[name] = Math.max(0, Math.min(MOST_FREE_FIGHTS, counter ?? MOST_FREE_FIGHTS));
      else if (typeof value === 'number' && typeof known === 'number')
        all[name] = FACTORS.includes(name) ? known * value : known + value;
      else all[name] = value as number | boolean;
    }
  }
  return all;
}

export interface Place {
  readonly setting: Setting;
  readonly act: number;
  readonly bosses?: readonly string[];
}

/** `floor` is the last that the player has played. */
export function terrainFor(
  model: RouteModel,
  { setting, act, bosses = [] }: Place,
  run: CountedRun,
  floor: number,
): Terrain {
  const { game, setup } = setting;
  const { hp, maxHp, gold } = conditionOf(setting, floor, run);
  const starter = game.characters.get(setup.character)?.startingRelic;
  const { relics = [], someRelics = run.relics === undefined } = run;
  const owned = someRelics && starter ? [{ id: starter }, ...relics] : relics;
  return new Terrain(model.games[game.id], {
    act,
    ascension: setup.ascension,
    character: setup.character,
    hp: Math.max(1, Math.min(hp, maxHp)),
    maxHp,
    gold: Math.max(0, gold),
    counts: countsOf(run),
    relics: combined(game.roomRelics, owned),
    firstFloor: game.firstFloor(act, setup.players) + Number(game.hasAncients),
    floor,
    bosses,
  });
}
