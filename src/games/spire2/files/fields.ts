/** What saves and run histories record in the same way. */

import { InputError } from '../../../input/error.ts';
import { capitalised } from '../../../input/text.ts';
import type { RoomKind } from '../../../map/act-map.ts';
import type { FloorEnd, RunSetup } from '../../api/game.ts';
import { type Modifier, modifierNames } from '../../modifiers.ts';
import { WINGED_BOOTS } from '../catalog/relic-names.ts';
import { firstFloor } from '../map/generate.ts';
import { type Floor, kindOf, type SaveOrHistory } from './schema.ts';

type Player = SaveOrHistory['players'][number];

export function damaged(cause: string): InputError {
  return new InputError(`This Spire 2 file is damaged: ${cause}.`, {
    suggestion: "Send it again from the game's saves folder, or type the seed.",
  });
}

/** `CARD.BASH` is `BASH`. */
export function bareId(id: string): string {
  return id.slice(id.indexOf('.') + 1);
}

export const titleOf = (id: string): string => id.toLowerCase().split('_').map(capitalised).join(' ');

/** `ENCOUNTER.THE_KIN_BOSS` is `The Kin`. */
export function encounterName(id: string): string {
  return titleOf(bareId(id).replace(/_(WEAK|NORMAL|ELITE|BOSS)$/, ''));
}

export function setupOf(file: SaveOrHistory, seed: string, character: string): RunSetup {
  return {
    seed,
    character: bareId(character),
    ascension: file.ascension,
    players: file.players.length,
    platform: 'pc',
  };
}

const MODIFIER_EFFECTS = new Map([
  ['NIGHT_TERRORS', 'a rest heals fully, for 5 max HP'],
  ['TERMINAL', 'each room costs 1 max HP'],
  ['DEADLY_EVENTS', 'a ? can be an elite'],
]);

/** Only a save is planned with Flight's jumps. */
export function modifiersOf(file: SaveOrHistory): Modifier[] {
  const ids = [...new Set(file.modifiers.map(({ id }) => bareId(id)))];
  const mode = file.game_mode ?? 'standard';
  const listsRules = mode === 'standard' || mode === 'custom' || (mode === 'daily' && ids.length > 0);
  return [
    ...(listsRules ? [] : [{ name: `the rules of a ${mode} run` }]),
    ...ids.map((id) => ({
      name: titleOf(id),
      does: MODIFIER_EFFECTS.get(id),
      counted: id === 'FLIGHT' && 'rng' in file,
    })),
  ];
}

/** Why the run began without Neow's three relics, if it did. */
export function whyNoOffers(file: SaveOrHistory): string | undefined {
  if (file.game_mode === 'blitz') return 'A Blitz run has no offers from Neow.';
  if (file.modifiers.length > 0) {
    return `A run with modifiers, such as a daily, has none of Neow's usual offers. This one has ${modifierNames(modifiersOf(file))}.`;
  }
  const beganWithFight = file.map_point_history[0]?.[0]?.map_point_type === 'monster';
  return beganWithFight ? 'This run began before Neow was unlocked, so it had no offers.' : undefined;
}

export function hasModifier(file: SaveOrHistory, id: string): boolean {
  return file.modifiers.some((modifier) => bareId(modifier.id) === id);
}

/** Any seat's copy, since what changes the map changes it for the whole party. */
export function findRelic(file: SaveOrHistory, id: string): Player['relics'][number] | undefined {
  return file.players.flatMap((player) => player.relics).find((relic) => bareId(relic.id) === id);
}

export function findCard(file: SaveOrHistory, id: string): Player['deck'][number] | undefined {
  return file.players.flatMap((player) => player.deck).find((card) => bareId(card.id) === id);
}

/** The moves off the links that the run has made, at most, and those that it may still make. */
export function jumpsOf(file: SaveOrHistory): { readonly used: number; readonly left: number } {
  if (hasModifier(file, 'FLIGHT')) return { used: Infinity, left: Infinity };
  const boots = findRelic(file, WINGED_BOOTS.id);
  if (!boots) return { used: 0, left: 0 };
  const used = Math.max(0, boots.props?.ints.find(({ name }) => name === 'TimesUsed')?.value ?? 0);
  return { used, left: Math.max(0, WINGED_BOOTS.charges - used) };
}

/** The first seat's HP and gold after each floor. A floor that was not finished holds zeros. */
export function standingsOf(floors: readonly Floor[]): FloorEnd[] {
  const standings: FloorEnd[] = [];
  for (const {
    player_stats: [stats],
  } of floors) {
    if (!stats?.max_hp) break;
    standings.push({ hp: stats.current_hp, maxHp: stats.max_hp, gold: stats.current_gold });
  }
  return standings;
}

/** Row 0 is left open: it is a fight while Neow is locked. */
export function kindsOf(floors: readonly Floor[]): (RoomKind | undefined)[] {
  return floors.map((floor, row) => (row === 0 ? undefined : kindOf(floor.map_point_type)));
}

/** Counts the floors actually walked, since the Golden Compass makes its act longer. */
export function firstFloorOf(file: SaveOrHistory, act: number): number {
  const players = file.players.length;
  let floor = 1;
  for (let before = 1; before < act; before++) {
    floor +=
      file.map_point_history[before - 1]?.length || firstFloor(before + 1, players) - firstFloor(before, players);
  }
  return floor;
}

export function coopNotes(file: SaveOrHistory): string[] {
  return file.players.length > 1 ? ["HP, gold and deck are the first player's."] : [];
}
