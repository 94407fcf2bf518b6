import { InputError } from '../../../input/error.ts';
import { type ActMap, type Room, roomAt } from '../../../map/act-map.ts';
import { FINAL_ACT } from '../map/generate.ts';
import { ROWS } from '../map/links.ts';
import type { Save } from './file-fields.ts';
import { kindOf } from './run-facts.ts';

const LEVEL_NAMES = ['Exordium', 'TheCity', 'TheBeyond', 'TheEnding'];
const PAST_THE_BOSS = /(TreasureRoomBoss|VictoryRoom)$/;

function cannotRebuild(problem: string): InputError {
  return new InputError(problem, { suggestion: 'Type the paths that you see instead, such as M ? M $ R; M M ? E R.' });
}

/** The act that the save was written in. Early builds have no `act_num`. */
export function savedAct(save: Save): number {
  const byName = LEVEL_NAMES.indexOf(save.level_name ?? '') + 1;
  const act = save.act_num || byName;
  if (act === 0) throw cannotRebuild('This Spire 1 save does not say which act it is in.');
  if (act > FINAL_ACT || (byName > 0 && byName !== act)) {
    throw cannotRebuild('This save is in an endless or modded act, whose map I cannot rebuild.');
  }
  return act;
}

export interface SavedPosition {
  readonly walked: readonly Room[];
  /** The last room of `walked` is still to be played. */
  readonly pending: boolean;
}

export function savedPosition(save: Save, map: ActMap): SavedPosition {
  // Neow and a fresh act have the coordinates of a boss room, so the floor decides.
  if (save.floor_num < map.rooms[0]!.floor && save.path_y.length < 2) return { walked: [], pending: false };
  const steps = save.path_y.map((row, step) => ({ row, column: save.path_x[step] ?? -1 }));
  if (save.room_x != null && save.room_y != null) steps.push({ row: save.room_y, column: save.room_x });

  const byRow = new Map<number, Room>();
  for (const { row, column } of steps) {
    if (row < 0 || row >= ROWS || map.rows[row]?.[0]?.kind === 'boss') continue;
    const room = roomAt(map, row, column);
    if (!room)
      throw cannotRebuild("This save's path is not on its seed's map: a mod, an editor or an old build changed it.");
    byRow.set(row, room);
  }
  const walked = [...byRow.values()].sort((a, b) => a.row - b.row);

  const bosses = map.rooms.filter((room) => room.kind === 'boss');
  if (PAST_THE_BOSS.test(save.current_room)) return { walked: [...walked, ...bosses], pending: false };
  if (steps.some(({ row }) => row >= bosses[0]!.row)) {
    // The path holds the same coordinates for both bosses of an act.
    const second = save.floor_num > bosses[0]!.floor || save.metric_path_taken.at(-2) === 'BOSS';
    walked.push(...bosses.slice(0, second ? 2 : 1));
  }
  if (walked.length === 0) throw cannotRebuild('This Spire 1 save does not say which room you are in.');
  return { walked, pending: !save.post_combat };
}

/** Whether the rooms that the save remembers are of the kinds that the map has there. */
export function pathMatches(save: Save, walked: readonly Room[]): boolean {
  return walked.every(({ floor, kind }) => {
    const recorded = kindOf(save.metric_path_taken[floor - 1 - actsBefore(floor)]);
    return kind === 'boss' || recorded === undefined || recorded === kind;
  });
}

/** `metric_path_taken` leaves out the one floor after each act. */
function actsBefore(floor: number): number {
  return Math.floor((floor - 1) / (ROWS + 2));
}
