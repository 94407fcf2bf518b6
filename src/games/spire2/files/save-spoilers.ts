import type { Room } from '../../../map/act-map.ts';
import type { RunAct, Spoiler } from '../../api/game.ts';
import { ACTS } from '../map/generate.ts';
import { type UnknownRoomState, unknownRoomOracle } from '../map/unknown-rooms.ts';
import type { Release } from '../versions.ts';
import { encounterName, findCard, findRelic, hasModifier } from './fields.ts';
import type { SaveFile } from './schema.ts';

function unknownRoomState(save: SaveFile, { act, layout }: RunAct, played: number): UnknownRoomState {
  const history = save.map_point_history;
  const floors = [...history.slice(0, act - 1).flat(), ...(history[act - 1] ?? []).slice(0, played)];
  const unknownsAfter = (floor: number) =>
    floors.slice(floor).filter((each) => each.map_point_type === 'unknown').length;
  const dowsing = findCard(save, 'DOWSING');
  const odds = act === save.current_act_index + 1 ? save.odds : undefined;
  return {
    draws: save.rng.rngs?.unknown_map_point?.counter ?? save.rng.counters?.unknown_map_point,
    odds: {
      monster: odds?.unknown_map_point_monster_odds_value,
      elite: odds?.unknown_map_point_elite_odds_value,
      treasure: odds?.unknown_map_point_treasure_odds_value,
      shop: odds?.unknown_map_point_shop_odds_value,
    },
    afterShop: floors.at(-1)?.rooms.some((room) => room.room_type === 'shop'),
    noMonsters: !!findRelic(save, 'JUZU_BRACELET'),
    onlyEvents: layout === 'compass' || (act === ACTS && !!findCard(save, 'LANTERN_KEY')),
    deadlyEvents: hasModifier(save, 'DEADLY_EVENTS'),
    dowsed: dowsing && unknownsAfter(dowsing.floor_added_to_deck),
    firstRunRooms: save.players.every((player) => player.unlock_state?.number_of_runs === 0)
      ? unknownsAfter(0)
      : undefined,
  };
}

/**
 * What waits along `ahead`. The game saves on entering a room, before it draws anything for it, so a pending room
 * takes its turn first. Without a release the `?` rooms are unknown, and so is every fight after the first of them.
 */
export function foreseeFromSave(
  save: SaveFile,
  release: Release | undefined,
  current: RunAct,
  roomPending: boolean,
  ahead: readonly Room[],
): Spoiler[] {
  const pending = roomPending ? current.walked.slice(-1) : [];
  const state = unknownRoomState(save, current, current.walked.length - pending.length);
  const outcomeOf = release && unknownRoomOracle(release, save.rng.seed, state);
  const rooms = save.acts[current.act - 1]?.rooms;
  const queues = rooms && {
    monster: { ids: rooms.normal_encounter_ids, next: rooms.normal_encounters_visited },
    elite: { ids: rooms.elite_encounter_ids, next: rooms.elite_encounters_visited },
  };
  const spoilers: Spoiler[] = [];
  for (const room of [...pending, ...ahead]) {
    const becomes = outcomeOf?.(room);
    const kind = becomes ?? room.kind;
    if (kind === 'unknown') break;
    const queue = kind === 'monster' || kind === 'elite' ? queues?.[kind] : undefined;
    const fight = queue?.ids[queue.next++ % queue.ids.length];
    if (pending.includes(room) || !(becomes || fight)) continue;
    spoilers.push({ room, ...(becomes && { becomes }), ...(fight && { fight: encounterName(fight) }) });
  }
  return spoilers;
}
