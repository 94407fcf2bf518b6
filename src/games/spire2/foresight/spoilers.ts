import type { Room } from '../../../map/act-map.ts';
import type { ActLists, RunSetup, Spoiler } from '../../api/game.ts';
import type { OwnedRelic } from '../../api/run-facts.ts';
import { listedName } from '../catalog/areas.ts';
import { encounterName } from '../files/fields.ts';
import { unknownRoomOracle } from '../map/unknown-rooms.ts';
import { type Release, releaseOf } from '../versions.ts';
import { lineUpOn } from './line-ups.ts';

/** What a walk meets, from where it stands. */
export interface SeedOutlook {
  readonly seed: string;
  /** Absent where it is in doubt. */
  readonly release: Release | undefined;
  readonly lists: ActLists | undefined;
  /** How many of each list have been met already. */
  readonly met?: { readonly monster: number; readonly elite: number };
  /** To be called with each room in turn. Absent where the `?` rooms are unknown. */
  readonly outcomeOf: ((room: Room) => Spoiler['becomes']) | undefined;
}

/** Older versions and mods have encounters that the catalog lacks. */
export const shownName = (id: string): string => listedName(id) ?? encounterName(id);

export function spoilersOf(path: readonly Room[], { seed, release, lists, met, outcomeOf }: SeedOutlook): Spoiler[] {
  const counts = { monster: 0, elite: 0, ...met };
  const ancient = lists?.ancient;
  let pastUnknown = false;

  function fightIn(room: Room, kind: 'monster' | 'elite'): Omit<Spoiler, 'room'> | undefined {
    const ids = (kind === 'monster' ? lists?.fights : lists?.elites) ?? [];
    const id = ids[counts[kind] % ids.length];
    counts[kind]++;
    if (id === undefined) return undefined;
    const lineUp = release?.encounters && lineUpOn(release.randomness, seed, room.floor, id);
    const afterUnknown = pastUnknown && kind === 'monster';
    return { fight: shownName(id), ...(lineUp && { lineUp }), ...(afterUnknown && { afterUnknown }) };
  }

  return path.flatMap((room): Spoiler[] => {
    const becomes = outcomeOf?.(room);
    const kind = becomes ?? room.kind;
    if (kind === 'unknown') pastUnknown = true;
    if (kind === 'ancient') return ancient && ancient !== 'NEOW' ? [{ room, ancient: shownName(ancient) }] : [];
    const fight = kind === 'monster' || kind === 'elite' ? fightIn(room, kind) : undefined;
    return becomes || fight ? [{ room, ...(becomes && { becomes }), ...fight }] : [];
  });
}

/** `path` starts at row 0. The stream of the `?` rooms runs on through the acts, so only act 1's are known. */
export function spoilersAlong(
  { seed, version }: RunSetup,
  act: number,
  path: readonly Room[],
  relics: readonly OwnedRelic[],
  lists: ActLists | undefined,
): Spoiler[] {
  const release = releaseOf(version);
  const has = (id: string): boolean => relics.some((relic) => relic.id === id);
  const state = { noMonsters: has('JUZU_BRACELET'), dowsed: has('DOWSING_ROD') ? 0 : undefined };
  const outcomeOf = act === 1 ? unknownRoomOracle(release, seed, state) : undefined;
  return spoilersOf(path, { seed, release, lists, outcomeOf });
}
