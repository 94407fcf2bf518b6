import type { RoomRelic, RoomRelics } from '../games/api/room-relics.ts';
import type { OwnedRelic } from '../games/api/run-facts.ts';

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
