import type { RunSetup } from '../../src/games/api/game.ts';
import { spire2 } from '../../src/games/spire2/index.ts';
import type { InputFile } from '../../src/input/file.ts';
import type { ActMap, Room } from '../../src/map/act-map.ts';

/** Made up, in the form of a Steam id. */
export const STEAM_ID = '70000000000000101';

export function spire2Setup(changes: Partial<RunSetup> = {}): RunSetup {
  const setup = { seed: 'TQM88QFMHSQR', version: 'v0.111.1', character: 'IRONCLAD', ascension: 10, players: 1 };
  return { ...setup, platform: 'pc', ...changes };
}

/** The first `length` rooms of the leftmost way up. */
export function leftmostWalk(map: ActMap, length = map.rows.length): Room[] {
  const walk = [map.rooms[0]!];
  while (walk.length < length) walk.push(walk.at(-1)!.next[0]!);
  return walk.slice(0, length);
}

export const pointType = (room: Room) => (room.kind === 'rest' ? 'rest_site' : room.kind);
const coord = (room: Room) => ({ col: room.column, row: room.row });
const point = (room: Room) => ({ coord: coord(room), type: pointType(room), children: room.next.map(coord) });

function floorsOf(walk: readonly Room[]) {
  return walk.map((room) => ({
    map_point_type: pointType(room),
    rooms: [{ room_type: room.kind === 'unknown' ? 'event' : pointType(room) }],
    player_stats: [{ current_hp: 80 - room.row, max_hp: 80, current_gold: 99 + room.row, player_id: 'STEAM_ID' }],
  }));
}

function toFile(name: string, json: object): InputFile {
  return { name, text: JSON.stringify(json, null, 2).replaceAll('"STEAM_ID"', STEAM_ID) };
}

interface FileParts {
  readonly setup?: RunSetup;
  /** Fields that replace those of each player, and of the file. */
  readonly player?: object;
  readonly fields?: object;
}

interface SaveParts extends FileParts {
  readonly act?: number;
  readonly map?: ActMap;
  /** Rooms entered in this act, along the leftmost way up. */
  readonly entered?: number;
  readonly pending?: boolean;
}

function playersOf(setup: RunSetup, fields: object) {
  const { startingDeck, startingRelic } = spire2.characters.get(setup.character)!;
  const deck = startingDeck.map((id) => ({ id: `CARD.${id}` }));
  return Array.from({ length: setup.players }, () => ({ deck, relics: [{ id: `RELIC.${startingRelic}` }], ...fields }));
}

/** A `current_run.save` at 50 of 80 HP with 120 gold. */
export function spire2Save(parts: SaveParts = {}): InputFile {
  const { setup = spire2Setup(), act = 1, map = spire2.actMap(setup, act), entered = 3, pending = false } = parts;
  const walk = leftmostWalk(map, entered);
  const [boss, second_boss] = map.rooms.filter((room) => room.kind === 'boss').map(point);
  const points = map.rooms.filter((room) => room.row > 0 && room.kind !== 'boss').map(point);
  const before = Array.from({ length: act - 1 }, (_, index) => leftmostWalk(spire2.actMap(setup, index + 1)));
  const player = { character_id: `CHARACTER.${setup.character}`, current_hp: 50, max_hp: 80, gold: 120 };
  return toFile('current_run.save', {
    acts: ['VANTOM', 'KAISER_CRAB', 'QUEEN'].map((id, index) => ({
      id: ['ACT.OVERGROWTH', 'ACT.HIVE', 'ACT.GLORY'][index],
      rooms: { boss_id: `ENCOUNTER.${id}_BOSS` },
      saved_map: index === act - 1 ? { start: point(map.rooms[0]!), points, boss, second_boss } : undefined,
    })),
    ascension: setup.ascension,
    current_act_index: act - 1,
    map_point_history: [...before, pending ? walk.slice(0, -1) : walk].map(floorsOf),
    players: playersOf(setup, { ...player, net_id: 'STEAM_ID', ...parts.player }),
    pre_finished_room: pending ? null : { is_pre_finished: true },
    rng: { seed: setup.seed },
    schema_version: 20,
    visited_map_coords: walk.map(coord),
    ...parts.fields,
  });
}

/** A `.run` file with one walk for each act. */
export function spire2History(walks: readonly (readonly Room[])[], parts: FileParts = {}): InputFile {
  const { setup = spire2Setup() } = parts;
  return toFile('1780000000.run', {
    ascension: setup.ascension,
    build_id: setup.version,
    map_point_history: walks.map(floorsOf),
    players: playersOf(setup, { character: `CHARACTER.${setup.character}`, id: 'STEAM_ID', ...parts.player }),
    schema_version: 10,
    seed: setup.seed,
    ...parts.fields,
  });
}
