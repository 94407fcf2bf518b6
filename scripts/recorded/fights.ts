// The recorded fights that a forecast is fitted and judged on.
import type { Encounter } from '../../src/combat/encounter.ts';
import type { RunState } from '../../src/forecast/run-state.ts';
import { GAMES } from '../../src/games/index.ts';
import { combined } from '../../src/run/room-relics.ts';
import { stateAt } from './decisions.ts';
import { encounterOf, type RecordedRun, visitsOf } from './runs.ts';

export interface CostedFight {
  readonly run: RecordedRun;
  /** On entering, after Pantograph's heal. A record names only the potions that were used, which would give the result away, so it has none. */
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
    const entering = stateAt(visit);
    const { bossHeal = 0 } = room === 'boss' ? combined(GAMES[run.game].roomRelics, entering.relics) : {};
    const state = { ...entering, hp: Math.min(entering.maxHp, hp + bossHeal) };
    return { run, state, encounter: encounterOf(run.game, id), id, room, damage, died };
  });
}
