import { listOf } from '../../../input/text.ts';
import { type ActMap, makeActMap, roomAt } from '../../../map/act-map.ts';
import type { RunAct, RunRecord, RunSetup } from '../../api/game.ts';
import { locksLeft } from '../epochs.ts';
import { ACTS, generateCells } from '../map/generate.ts';
import { type Release, spanOfMaps } from '../versions.ts';
import {
  coopNotes,
  damaged,
  encounterName,
  findRelic,
  jumpsOf,
  modifiersOf,
  setupOf,
  standingsOf,
  whyNoOffers,
} from './fields.ts';
import { factsOf } from './holdings.ts';
import { openingsOf } from './opening.ts';
import { listsOfSave, withLists } from './recorded-lists.ts';
import { foreseeFromSave } from './save-spoilers.ts';
import { erasOfSchema, expectedLayout, type Inference, inferVersion } from './save-version.ts';
import { sameMap, visitedRooms } from './saved-map.ts';
import type { SaveFile } from './schema.ts';

function bossesOf(save: SaveFile, act: number): string[] {
  const rooms = save.acts[act - 1]?.rooms;
  return [rooms?.boss_id, rooms?.second_boss_id].flatMap((id) => (id && id !== 'NONE.NONE' ? [encounterName(id)] : []));
}

/** The acts after `before`, for as long as every era that the save may be from gives the same map. */
function laterActs(save: SaveFile, setup: RunSetup, eras: readonly Release[], before: RunAct): RunAct[] {
  const act = before.act + 1;
  if (act > ACTS) return [];
  const layout = expectedLayout(save, act);
  const firstFloor = before.map.rooms.at(-1)!.floor + 1;
  const [map, ...others] = eras.map((era) => makeActMap(generateCells(era, setup, act, layout), firstFloor));
  if (!map || !others.every((other) => sameMap(map, other))) return [];
  const next = { act, layout, map, walked: [], otherWalks: [], bosses: bossesOf(save, act), floors: [] };
  return [next, ...laterActs(save, setup, eras, next)];
}

function versionNotes(save: SaveFile, { eras, updated }: Inference): string[] {
  if (eras.length === 0)
    return ["The seed doesn't give this save's map in any version I know, so I can't see past it."];
  const versions = listOf(eras.map(spanOfMaps), 'or');
  if (updated) return [`This map is from ${versions} and the game has been updated since, so I can't see past it.`];
  if (save.acts[save.current_act_index]?.saved_map) return [`A save names no version; its map fits ${versions}.`];
  return [`This save holds no map, so I made it from the seed as ${spanOfMaps(eras[0]!)} would.`];
}

/** The relic keeps its marks after the act in which it was taken, so they count only if every one is a fight here. */
function furCoatNotes(save: SaveFile, map: ActMap, entered: number): string[] {
  const coat = findRelic(save, 'FUR_COAT');
  if (!coat) return [];
  const marks = (name: string) => coat.props?.int_arrays.find((array) => array.name === name)?.value ?? [];
  const columns = marks('FurCoatCoordCols');
  const marked = marks('FurCoatCoordRows').map((row, at) => roomAt(map, row, columns[at] ?? -1));
  const here = marked.every((room) => room?.kind === 'monster' || room?.kind === 'elite');
  const ahead = map.rooms.filter((room) => here && room.row >= entered && marked.includes(room)).map((room) => room.id);
  const where = ahead.length > 0 ? `at ${listOf(ahead)}` : 'in its marked rooms';
  return [`Fur Coat leaves enemies with 1 HP ${where}; the route doesn't count that.`];
}

/** Reads `current_run.save`, which holds the current act's whole map. */
export function readSave(save: SaveFile): RunRecord {
  const player = save.players[0]!;
  const unversioned = setupOf(save, save.rng.seed, player.character_id);
  const inference = inferVersion(save, unversioned);
  const { map, layout, eras, updated } = inference;
  const version = ((updated ? undefined : eras[0]) ?? erasOfSchema(save)[0])?.last;
  const setup = version ? { ...unversioned, version } : unversioned;

  const walked = visitedRooms(save, map);
  if (!walked) throw damaged("the rooms visited aren't on its map");
  const roomPending = walked.length > 0 && !save.pre_finished_room;
  const now = { hp: player.current_hp, maxHp: player.max_hp, gold: player.gold };
  const floors = standingsOf(save.map_point_history[save.current_act_index] ?? []).slice(
    0,
    Math.max(0, walked.length - 1),
  );
  if (!roomPending && floors.length === walked.length - 1) floors.push(now);
  const act = save.current_act_index + 1;
  const current = { act, layout, map, walked, otherWalks: [], bosses: bossesOf(save, act), floors };

  const trusted = updated ? [] : eras;
  const later = laterActs(save, setup, trusted, current);
  const bossBeaten = !roomPending && walked.length === map.rows.length;
  const acts = bossBeaten && later.length > 0 ? later : [current, ...later];
  const release = trusted.every((era) => era.randomness === trusted[0]!.randomness) ? trusted[0] : undefined;
  const epochs = player.unlock_state?.unlocked_epochs;
  const locks = epochs ? locksLeft(epochs, setup) : undefined;
  const lists = listsOfSave(save, setup, locks);
  return {
    kind: 'save',
    setup,
    acts: acts.map((each) => withLists(each, lists)),
    facts: factsOf(save, now),
    roomPending,
    keysMissing: [],
    jumps: jumpsOf(save).left,
    locks,
    openings: openingsOf(save, lists),
    modifiers: modifiersOf(save),
    noOffers: whyNoOffers(save),
    notes: [...versionNotes(save, inference), ...coopNotes(save), ...furCoatNotes(save, map, walked.length)],
    foresee: (ahead) => foreseeFromSave(save, release, withLists(acts[0]!, lists), roomPending, ahead),
    anonymous: { name: 'current_run.save', text: JSON.stringify(save) },
  };
}
