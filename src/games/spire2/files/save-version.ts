/** A save does not name the game's version, so it is inferred from which era's map the save agrees with. */
import { InputError } from '../../../input/error.ts';
import { type ActMap, makeActMap } from '../../../map/act-map.ts';
import { jumpsIn } from '../../../map/walks.ts';
import { LAYOUTS, type Layout, type RunSetup } from '../../api/game.ts';
import { ALTERED_ACT, generateCells } from '../map/generate.ts';
import { MAP_ERAS, type Release } from '../versions.ts';
import { findCard, findRelic, firstFloorOf, jumpsOf, kindsOf } from './fields.ts';
import { traceAct } from './history.ts';
import { readSavedMap, sameMap, visitedRooms } from './saved-map.ts';
import type { SaveFile } from './schema.ts';

export interface Inference {
  readonly map: ActMap;
  readonly layout: Layout;
  /** The eras whose maps agree with the save, newest first. */
  readonly eras: readonly Release[];
  /** The file's format belongs to other eras: the game was updated during the run. */
  readonly updated: boolean;
}

/** The layout that the party's cards and relics give an act that has not been seen. */
export function expectedLayout(save: SaveFile, act: number): Layout {
  if (act !== ALTERED_ACT) return 'standard';
  if (findRelic(save, 'GOLDEN_COMPASS')) return 'compass';
  return findCard(save, 'SPOILS_MAP') ? 'spoils' : 'standard';
}

export function erasOfSchema(save: SaveFile): Release[] {
  return MAP_ERAS.filter((era) => era.saveSchemas.includes(save.schema_version));
}

export function inferVersion(save: SaveFile, setup: RunSetup): Inference {
  const act = save.current_act_index + 1;
  const floor = firstFloorOf(save, act);
  const generate = (era: Release, layout: Layout) => makeActMap(generateCells(era, setup, act, layout), floor);
  const fitsLastAct = (era: Release) => act === 1 || traceAct(save, setup, era, act - 1) !== undefined;
  const likely = erasOfSchema(save);
  const saved = save.acts[act - 1]?.saved_map;

  if (!saved) {
    const layout = expectedLayout(save, act);
    const eras = likely.filter((era) => fitsLastAct(era) && fitsVisits(save, generate(era, layout)));
    if (eras[0]) return { map: generate(eras[0], layout), layout, eras, updated: false };
    throw new InputError("This save holds no map, and I can't tell which version of the game made it.", {
      suggestion: 'Enter a room and send it again, or type the seed and the version.',
    });
  }

  const map = readSavedMap(saved, floor);
  for (const candidates of [likely, MAP_ERAS.filter((era) => !likely.includes(era))]) {
    for (const layout of act === ALTERED_ACT ? LAYOUTS : (['standard'] as const)) {
      // The Compass line is the same in every era, so only the act before it can tell them apart.
      const eras = candidates.filter(
        (era) => sameMap(map, generate(era, layout)) && (layout !== 'compass' || fitsLastAct(era)),
      );
      if (eras.length > 0) return { map, layout, eras, updated: likely.length > 0 && candidates !== likely };
    }
  }
  return { map, layout: expectedLayout(save, act), eras: [], updated: false };
}

function fitsVisits(save: SaveFile, map: ActMap): boolean {
  const rooms = visitedRooms(save, map);
  const kinds = kindsOf(save.map_point_history[save.current_act_index] ?? []);
  return (
    !!rooms && jumpsIn(rooms) <= jumpsOf(save).used && rooms.every(({ row, kind }) => (kinds[row] ?? kind) === kind)
  );
}
