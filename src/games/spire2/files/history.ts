import { InputError } from '../../../input/error.ts';
import { makeActMap, type Room } from '../../../map/act-map.ts';
import { findWalks, jumpsIn } from '../../../map/walks.ts';
import type { Layout, RunAct, RunRecord, RunSetup } from '../../api/game.ts';
import { characters } from '../catalog/characters.ts';
import { ACTS, ALTERED_ACT, generateCells } from '../map/generate.ts';
import { erasBefore, mappedReleaseOf, parseVersion, type Release, spanOfMaps } from '../versions.ts';
import {
  bareId,
  coopNotes,
  encounterName,
  findCard,
  findRelic,
  firstFloorOf,
  hasModifier,
  jumpsOf,
  kindsOf,
  modifiersOf,
  setupOf,
  standingsOf,
  whyNoOffers,
} from './fields.ts';
import { factsOf } from './holdings.ts';
import { openingsOf } from './opening.ts';
import { listsOfHistory, withLists } from './recorded-lists.ts';
import type { HistoryFile, SaveOrHistory } from './schema.ts';
import { storyOf } from './story.ts';

const STARTING_GOLD = 99;

/** Likeliest first. A short walk can fit several, and the Spoils Map leaves the deck once it has paid out. */
function likelyLayouts(file: SaveOrHistory, act: number): Layout[] {
  if (act !== ALTERED_ACT) return ['standard'];
  const gained = (file.map_point_history[0] ?? [])
    .flatMap((floor) => floor.player_stats)
    .flatMap((stats) => stats.cards_gained);
  const hadSpoilsMap = findCard(file, 'SPOILS_MAP') || gained.some((card) => bareId(card.id) === 'SPOILS_MAP');
  const generated: Layout[] = hadSpoilsMap ? ['spoils', 'standard'] : ['standard', 'spoils'];
  return findRelic(file, 'GOLDEN_COMPASS') ? ['compass', ...generated] : [...generated, 'compass'];
}

/** Finds the act's recorded rooms on a map of this release, with as few moves off the links as can be. */
export function traceAct(file: SaveOrHistory, setup: RunSetup, release: Release, act: number): RunAct | undefined {
  const floors = file.map_point_history[act - 1] ?? [];
  const startsWithFight = floors[0]?.map_point_type === 'monster';
  const maxJumps = jumpsOf(file).used;
  let best: RunAct | undefined;
  for (const layout of likelyLayouts(file, act)) {
    const cells = generateCells(release, setup, act, layout);
    const map = makeActMap(
      cells.map((cell) => (cell.row === 0 && startsWithFight ? { ...cell, kind: 'monster' } : cell)),
      firstFloorOf(file, act),
    );
    const onMap = floors.slice(0, map.rows.length);
    const [walked, ...otherWalks]: Room[][] = onMap.length > 0 ? findWalks(map, kindsOf(onMap), maxJumps) : [[]];
    if (!walked || (best && jumpsIn(best.walked) <= jumpsIn(walked))) continue;
    const bosses = onMap
      .flatMap((floor) => floor.rooms)
      .flatMap((room) => (room.room_type === 'boss' && room.model_id ? [encounterName(room.model_id)] : []));
    best = { act, layout, map, walked, otherWalks, bosses, floors: standingsOf(onMap) };
    if (jumpsIn(walked) === 0) break;
  }
  return best;
}

/** A history names the version that the run ended on, so an act may have been made by an earlier one. */
function traceAcrossEras(file: HistoryFile, setup: RunSetup, release: Release, act: number) {
  for (const era of [release, ...erasBefore(release)]) {
    // A run carried across the change of hash has `old` put before its seed.
    const seed = era.randomness.hash === 'h32' ? setup.seed.replace(/^old/, '') : setup.seed;
    const traced = traceAct(file, { ...setup, seed }, era, act);
    if (traced) return { era, traced };
  }
  return undefined;
}

function refuseUnmappedModes(file: HistoryFile): void {
  if (file.game_mode === 'blitz')
    throw new InputError('A Blitz run has one path, so there is nothing to route, and no offers from Neow.');
  if (hasModifier(file, 'BIG_GAME_HUNTER')) {
    throw new InputError("Big Game Hunter changes the map, and a run history doesn't hold it.", {
      suggestion: 'Send current_run.save during the run instead.',
    });
  }
}

/** A `.run` file holds the kinds of room walked but no map, so each act is generated and the walk found on it. */
export function readHistory(file: HistoryFile): RunRecord {
  const version = parseVersion(file.build_id);
  const release = mappedReleaseOf(version);
  refuseUnmappedModes(file);
  const setup = { ...setupOf(file, file.seed, file.players[0]!.character), version };
  const reached = Math.min(ACTS, Math.max(1, file.map_point_history.findLastIndex((floors) => floors.length > 0) + 1));
  const acts: RunAct[] = [];
  const misfits: number[] = [];
  const notes = coopNotes(file);
  for (let act = 1; act <= reached; act++) {
    const found = traceAcrossEras(file, setup, release, act);
    if (found) acts.push(found.traced);
    else misfits.push(act);
    if (found && found.era !== release) {
      notes.push(`Act ${act} fits the map of ${spanOfMaps(found.era)}, so the run probably began before ${version}.`);
    }
  }
  notes.push(...misfits.map((act) => `Act ${act} is left out: its rooms fit no map of this seed.`));
  if (acts.length === 0) {
    throw new InputError(`The rooms in this run history fit no map of its seed in ${version} or earlier.`, {
      suggestion: 'A mod may have changed the map. Send current_run.save during the run instead.',
    });
  }
  const last = standingsOf(file.map_point_history.flat().filter((floor) => floor.player_stats[0]?.max_hp)).at(-1);
  const character = characters.get(setup.character) ?? characters.entries[0]!;
  if (!last) notes.push(`The file records no HP or gold, so a new ${character.name}'s are assumed.`);
  const lists = listsOfHistory(file, setup);
  return {
    kind: 'history',
    setup,
    acts: acts.map((act) => withLists(act, lists)),
    facts: factsOf(file, last ?? { ...character.startingHp(file.ascension), gold: STARTING_GOLD }),
    roomPending: false,
    keysMissing: [],
    jumps: jumpsOf(file).left,
    openings: openingsOf(file, lists),
    modifiers: modifiersOf(file),
    misfits,
    noOffers: whyNoOffers(file),
    notes,
    story: () => storyOf(file),
    anonymous: { name: 'history.run', text: JSON.stringify(file) },
  };
}
