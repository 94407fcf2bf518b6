/** When each relic of a history came and went. */
import type { RelicChange } from '../../rebuild.ts';
import type { RunHistory } from './file-fields.ts';

export type DatedRelicChange = RelicChange & { readonly floor: number };

const STARTER_UPGRADES = ['Black Blood', 'Ring of the Serpent', 'FrozenCore', 'HolyWater'];
const MOST_AT_START = { plain: 2, withBell: 4 };
const LAMENT = { id: 'NeowsBlessing', fights: 3 };

const floorsOf = ({ path_per_floor }: RunHistory, symbol: string): number[] =>
  path_per_floor.flatMap((each, entry) => (each === symbol ? [entry + 1] : []));

export const bossChests = (history: RunHistory): number[] => floorsOf(history, 'B').map((floor) => floor + 1);

function loggedFloors(history: RunHistory): Map<string, number> {
  const chests = bossChests(history);
  return new Map([
    ...history.relics_obtained.map(({ key, floor }) => [key, floor] as const),
    ...history.items_purchased.map((id, at) => [id, history.item_purchase_floors[at] ?? 0] as const),
    ...history.event_choices.flatMap(({ floor, relics_obtained }) => relics_obtained.map((id) => [id, floor] as const)),
    ...history.boss_relics.map(({ picked }, at) => [picked, chests[at] ?? 0] as const),
  ]);
}

/** The final list is in the order found, so a relic that is in no log came with the one before it, or from a dig since. */
function gains(history: RunHistory, starter: string): DatedRelicChange[] {
  const logged = loggedFloors(history);
  const lost = history.event_choices.flatMap(({ relics_lost }) => relics_lost);
  const dug = history.campfire_choices.filter(({ key }) => key === 'DIG').map(({ floor }) => floor);
  const digs = dug.filter((floor) => !history.relics_obtained.some((found) => found.floor === floor));
  let latest = 0;
  const kept = history.relics.map((id): DatedRelicChange => {
    const hasDug = !logged.has(id) && history.relics.indexOf(id) > history.relics.indexOf('Shovel');
    const floor = logged.get(id) ?? (hasDug ? digs.shift() : undefined) ?? latest;
    // It takes the starting relic's place at the head of the list.
    if (!STARTER_UPGRADES.includes(id)) latest = floor;
    return { kind: 'gain', relic: { id }, floor };
  });
  const gone = lost.map((id): DatedRelicChange => ({ kind: 'gain', relic: { id }, floor: logged.get(id) ?? 0 }));
  const upgrade = kept.find(({ relic }) => STARTER_UPGRADES.includes(relic.id));
  const replaced: DatedRelicChange[] = upgrade
    ? [
        { kind: 'gain', relic: { id: starter }, floor: 0 },
        { kind: 'lose', relic: { id: starter }, floor: upgrade.floor },
      ]
    : [];
  // More than Neow can give means that logs are missing. The rest are left out, so the rebuild is seen to fail.
  const most = history.relics.includes('Calling Bell') ? MOST_AT_START.withBell : MOST_AT_START.plain;
  const unexplained = kept.filter(({ floor }) => floor === 0).slice(most);
  return [...replaced, ...kept.filter((change) => !unexplained.includes(change)), ...gone];
}

/** The counts that bear on a route. */
function wear(history: RunHistory, gained: readonly DatedRelicChange[]): DatedRelicChange[] {
  const lament = history.damage_taken.slice(0, LAMENT.fights).map(({ floor }, at): DatedRelicChange => {
    const counter = LAMENT.fights - 1 - at;
    return { kind: 'set', floor, relic: counter > 0 ? { id: LAMENT.id, counter } : { id: LAMENT.id, usedUp: true } };
  });
  const bankFloor = gained.find(({ relic }) => relic.id === 'MawBank')?.floor ?? Infinity;
  const shops = floorsOf(history, '$');
  const bank = [...history.item_purchase_floors, ...history.items_purged_floors]
    .filter((floor) => floor > bankFloor && shops.includes(floor))
    .map((floor): DatedRelicChange => ({ kind: 'set', floor, relic: { id: 'MawBank', usedUp: true } }));
  return [...lament, ...bank];
}

export function relicChanges(history: RunHistory, starter: string): DatedRelicChange[] {
  const gained = gains(history, starter);
  const lost = history.event_choices.flatMap(({ floor, relics_lost }) =>
    relics_lost.map((id): DatedRelicChange => ({ kind: 'lose', relic: { id }, floor })),
  );
  return [...gained, ...lost, ...wear(history, gained)];
}
