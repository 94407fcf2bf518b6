/** What saves and run histories record in the same way. */
import { quote } from '../../../input/text.ts';
import { ROOM_KINDS, ROOM_SYMBOLS, type RoomKind } from '../../../map/act-map.ts';
import type { RunAct } from '../../api/game.ts';
import type { DeckCard, OwnedRelic } from '../../api/run-facts.ts';
import type { Modifier } from '../../modifiers.ts';

/** Maps of early 2018 never fit their seeds, and those of 2019 do. */
const FIRST_MATCHING_BUILD = '2019';

export function kindOf(symbol: string | null | undefined): RoomKind | undefined {
  return symbol === 'BOSS' ? 'boss' : ROOM_KINDS.find((kind) => ROOM_SYMBOLS[kind] === symbol);
}

/** Up to `count` floors of the logs, from entry `first`. */
export function floorsFrom(
  logs: Readonly<Record<'hp' | 'maxHp' | 'gold', readonly number[]>>,
  first: number,
  count: number,
): RunAct['floors'] {
  const end = Math.min(first + count, logs.hp.length, logs.maxHp.length, logs.gold.length);
  return logs.hp
    .slice(first, end)
    .map((hp, step) => ({ hp, maxHp: logs.maxHp[first + step]!, gold: logs.gold[first + step]! }));
}

/** `Bash+1`. */
export function loggedCard(entry: string): DeckCard {
  const upgrades = /\+(\d{1,4})$/.exec(entry);
  return { id: entry.slice(0, upgrades?.index), upgrades: Number(upgrades?.[1] ?? 0) };
}

/** A relic's counter. -1 means that it has none. */
const USED_UP = -2;

export function ownedRelic(id: string, counter = -1): OwnedRelic {
  return counter === USED_UP ? { id, usedUp: true } : counter < 0 ? { id } : { id, counter };
}

export const potionIn = (slot: string): string | null => (slot === 'Potion Slot' ? null : slot);

const MODIFIERS = new Map<string, Partial<Modifier>>([
  ['Flight', { counted: true }],
  ['Night Terrors', { does: 'a rest heals fully, for 5 max HP' }],
  ['Midas', { does: 'more gold, and no upgrades at fires' }],
  ['Terminal', { does: 'each room costs 1 max HP' }],
  ['Elite Swarm', { name: 'Big Game Hunter', does: 'more elites than this map shows' }],
  ['Uncertain Future', { name: 'Certain Future', does: 'one path, unlike this map' }],
  ['DeadlyEvents', { name: 'Deadly Events', does: 'a ? can be an elite' }],
]);

interface Mode {
  readonly is_daily: boolean;
  readonly is_trial: boolean;
  readonly daily_mods: readonly string[];
  readonly custom_mods: readonly string[];
}

export function modifiersOf({ is_daily, is_trial, daily_mods, custom_mods }: Mode, endless: boolean): Modifier[] {
  const ids = new Set([...daily_mods, ...custom_mods, ...(endless ? ['Endless'] : [])]);
  if (ids.size === 0 && (is_daily || is_trial))
    return [{ name: `the rules of a ${is_daily ? 'daily' : 'custom'} run` }];
  return [...ids].map((id) => ({ name: id, ...MODIFIERS.get(id) }));
}

/** The Flight modifier lets every move ignore the links. */
export function canFly(modifiers: readonly string[]): boolean {
  return modifiers.includes('Flight');
}

export function modeNotes(run: { daily: boolean; custom: boolean; endless: boolean; build: string }): string[] {
  const mode = run.daily ? 'a daily' : run.endless ? 'an endless' : run.custom ? 'a custom' : undefined;
  const old = /^\d{4}-\d\d/.test(run.build) && run.build < FIRST_MATCHING_BUILD;
  return [
    ...(mode ? [`This is ${mode} run, whose modifiers can change the map. Check it against the game.`] : []),
    ...(old ? [`Build ${quote(run.build)} is from before 2019 and may have made other maps.`] : []),
  ];
}
