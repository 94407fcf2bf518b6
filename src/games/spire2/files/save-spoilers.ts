import type { Room } from '../../../map/act-map.ts';
import type { RunAct, Spoiler } from '../../api/game.ts';
import { spoilersOf } from '../foresight/spoilers.ts';
import { ACTS } from '../map/generate.ts';
import { type UnknownRoomState, unknownRoomOracle } from '../map/unknown-rooms.ts';
import type { Release } from '../versions.ts';
import { findCard, findRelic, hasModifier } from './fields.ts';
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
 * takes its turn first. Without a release the `?` rooms are unknown.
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
  const met = { monster: rooms?.normal_encounters_visited ?? 0, elite: rooms?.elite_encounters_visited ?? 0 };
  const outlook = { seed: save.rng.seed, release, lists: current.lists, met, outcomeOf };
  return spoilersOf([...pending, ...ahead], outlook).filter(({ room }) => !pending.includes(room));
}
