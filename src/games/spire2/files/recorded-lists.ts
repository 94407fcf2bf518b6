// A file's fights, elites, bosses and Ancients. The seed fills in the rest only while it agrees with the file.
import type { ActLists, RunAct, RunSetup } from '../../api/game.ts';
import type { Locks } from '../../api/neow.ts';
import { foresightNote, foretell } from '../foresight/foretell.ts';
import { ACTS } from '../map/generate.ts';
import { bareId, modifiersOf } from './fields.ts';
import type { Floor, HistoryFile, SaveFile, SaveOrHistory } from './schema.ts';

export interface FileLists {
  readonly firstAct: string | undefined;
  readonly acts: readonly ActLists[];
  /** Where the seed filled in a boss. */
  readonly note?: string;
}

const bareIds = (ids: readonly (string | null | undefined)[]): string[] =>
  ids.flatMap((id) => (id && id !== 'NONE.NONE' ? bareId(id) : []));

function stored(rooms: SaveFile['acts'][number]['rooms'] | undefined): ActLists {
  return {
    fights: bareIds(rooms?.normal_encounter_ids ?? []),
    elites: bareIds(rooms?.elite_encounter_ids ?? []),
    bosses: bareIds([rooms?.boss_id, rooms?.second_boss_id]),
    ancient: bareIds([rooms?.ancient_id])[0],
  };
}

function met(floors: readonly Floor[] = []): ActLists {
  // An event's fight is on no list.
  const rooms = floors.flatMap((floor) => floor.rooms).filter(({ model_id }) => !model_id?.includes('_EVENT_'));
  const idsIn = (kind: string): string[] =>
    bareIds(rooms.filter(({ room_type }) => room_type === kind).map(({ model_id }) => model_id));
  const ancient = floors.find((floor) => floor.map_point_type === 'ancient')?.rooms[0]?.model_id;
  return { fights: idsIn('monster'), elites: idsIn('elite'), bosses: idsIn('boss'), ancient: bareIds([ancient])[0] };
}

const begins = (list: readonly string[], start: readonly string[]): boolean => start.every((id, at) => id === list[at]);

/** Another boss is no sign of other lists: the game puts in one that the profile has never met. */
function agrees(seeded: ActLists, { fights, elites, ancient = seeded.ancient }: ActLists): boolean {
  return begins(seeded.fights, fights) && begins(seeded.elites, elites) && ancient === seeded.ancient;
}

function filledIn(
  file: SaveOrHistory,
  setup: RunSetup,
  area: string | null | undefined,
  recorded: readonly ActLists[],
  locks?: Locks,
): FileLists {
  const [firstAct] = bareIds([area]);
  const seeded = modifiersOf(file).length === 0 ? foretell(setup, { firstAct, locks }) : undefined;
  if (!seeded?.every((lists, at) => agrees(lists, recorded[at]!))) return { firstAct, acts: recorded };
  const acts = recorded.map(({ bosses }, at) => (bosses.length > 0 ? { ...seeded[at]!, bosses } : seeded[at]!));
  const guessesBoss = recorded.some(({ bosses }) => bosses.length === 0);
  return { firstAct, acts, note: guessesBoss ? foresightNote(setup) : undefined };
}

export function listsOfSave(save: SaveFile, setup: RunSetup, locks: Locks | undefined): FileLists {
  const recorded = Array.from({ length: ACTS }, (_, at) => stored(save.acts[at]?.rooms));
  return filledIn(save, setup, save.acts[0]?.id, recorded, locks);
}

export function listsOfHistory(file: HistoryFile, setup: RunSetup): FileLists {
  const recorded = Array.from({ length: ACTS }, (_, at) => met(file.map_point_history[at]));
  return filledIn(file, setup, file.acts?.[0], recorded);
}

export const withLists = (runAct: RunAct, { acts }: FileLists): RunAct => ({ ...runAct, lists: acts[runAct.act - 1] });
