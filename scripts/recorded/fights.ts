// The recorded fights that a forecast is fitted and judged on.
import type { Encounter } from '../../src/combat/encounter.ts';
import type { RunState } from '../../src/forecast/run-state.ts';
import { stateAt } from './decisions.ts';
import { encounterOf, type RecordedRun, visitsOf } from './runs.ts';

export interface CostedFight {
  readonly run: RecordedRun;
  /** On entering. A record names only the potions that were used, which would give the result away, so it has none. */
  readonly state: RunState;
  /** `undefined` if the game no longer has it. */
  readonly encounter: Encounter | undefined;
  readonly id: string;
  readonly room: string;
  readonly damage: number;
  readonly died: boolean;
}

export const LAMENT = { id: 'NeowsBlessing', fights: 3 };
const MOST_DAMAGE = 200;

/** Single fights in monster, elite and boss rooms, without those abandoned or under Neow's Lament. */
export function costedFights(run: RecordedRun): CostedFight[] {
  const fought = visitsOf(run).filter(({ floor }) => floor.fights);
  return fought.flatMap((visit, nth) => {
    const { fights, room, hp } = visit.floor;
    const { id, damage, died = false, quit } = fights![0]!;
    const isFree = nth < LAMENT.fights && visit.relics.includes(LAMENT.id);
    const isPlain = fights!.length === 1 && ['monster', 'elite', 'boss'].includes(room);
    if (!isPlain || isFree || quit || damage > MOST_DAMAGE || hp <= 0) return [];
    return { run, state: stateAt(visit), encounter: encounterOf(run.game, id), id, room, damage, died };
  });
}
