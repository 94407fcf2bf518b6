// Dynamic programming over the map and the player's standing together: for each room and way of coming to it, the
// chance of winning the run at every HP, strength and gold, with the best choice at each later fork and fire.
import type { Room } from '../../map/act-map.ts';
import { isOpenIn, type RouteLimits } from '../search.ts';
import { bestOf, type Table } from './grid.ts';
import type { Past, Terrain } from './terrain.ts';

/** A jump's charge could serve a later act, so it must gain this much. */
export const JUMP_FACTOR = 0.985;

/** Where a plan stands between rooms. */
export interface RouteStage {
  readonly room: Room | undefined;
  readonly past: Past;
  readonly jumps: number;
  readonly recalled: boolean;
  /** A bit for each of `viaKinds` passed. */
  readonly passed: number;
}

export interface RouteMove {
  readonly to: RouteStage & { readonly room: Room };
  readonly recalls: boolean;
  /** The value on entering that room, and what the move leaves of it. */
  readonly table: Table;
  readonly factor: number;
}

function keyOf({ room, past, jumps, recalled, passed }: RouteStage): number {
  return (
    ((((passed * 2 + Number(recalled)) * 32 + jumps) * 4 + past.fights) * 4 + past.freeFights) * 4096 +
    (room?.index ?? 4095)
  );
}

export class Planner {
  readonly start: RouteStage;
  readonly #terrain: Terrain;
  readonly #limits: RouteLimits;
  readonly #onward: Table;
  readonly #isOpen: (room: Room) => boolean;
  /** By room: the mean number of `?` rooms on the ways to it. Carrying the true count would triple the work. */
  readonly #unknowns: number[] = [];
  readonly #entering = new Map<number, Table | undefined>();

  constructor(terrain: Terrain, limits: RouteLimits, onward: Table) {
    this.#terrain = terrain;
    this.#limits = limits;
    this.#onward = onward;
    this.#isOpen = isOpenIn(limits);
    const past = terrain.pastOf(limits.walked);
    this.start = { room: limits.walked.at(-1), past, jumps: 0, recalled: false, passed: 0 };
    let earlier = past.unknowns;
    for (const row of limits.map.rows.slice((this.start.room?.row ?? -1) + 1)) {
      for (const room of row) this.#unknowns[room.index] = earlier;
      earlier += row.filter(({ kind }) => kind === 'unknown').length / row.length;
    }
  }

  /** The value on leaving the stage's room; `undefined` if no way on keeps to the limits. */
  leaving(stage: RouteStage): Table | undefined {
    const { map, viaKinds = [], recalls = false } = this.#limits;
    if (stage.room?.row === map.rows.length - 1)
      return stage.passed === 2 ** viaKinds.length - 1 && stage.recalled === recalls ? this.#onward : undefined;
    const moves = this.movesFrom(stage);
    return moves.length > 0 ? bestOf(moves) : undefined;
  }

  #enter(from: RouteStage, to: RouteMove['to'], recalls: boolean): Table | undefined {
    const terrain = this.#terrain;
    const { room } = to;
    const key = keyOf({ ...to, past: from.past }) * 2 + Number(recalls);
    if (this.#entering.has(key)) return this.#entering.get(key);
    const after = this.leaving(to);
    const past = { ...from.past, unknowns: this.#unknowns[room.index]!, afterShop: false };
    const choices =
      room.kind !== 'rest'
        ? [terrain.effectsOf(room, past)]
        : (recalls ? (['recall'] as const) : (['rest', 'upgrade'] as const)).map((choice) => terrain.atFire(choice));
    const table = after && bestOf(choices.map((effects) => ({ table: terrain.grid.before(effects, after) })));
    this.#entering.set(key, table);
    return table;
  }

  movesFrom(from: RouteStage): RouteMove[] {
    const { map, jumps = 0, viaKinds = [], lastStopRow = Infinity } = this.#limits;
    const moves: RouteMove[] = [];
    for (const room of map.rows[(from.room?.row ?? -1) + 1] ?? []) {
      const jumped = from.room !== undefined && !from.room.next.includes(room);
      if (!this.#isOpen(room) || (jumped && from.jumps >= jumps)) continue;
      const costs = jumped && Number.isFinite(jumps);
      const stop = room.row > lastStopRow ? -1 : viaKinds.indexOf(room.kind);
      const mayRecall = this.#limits.recalls && !from.recalled && room.kind === 'rest';
      for (const recalls of mayRecall ? [false, true] : [false]) {
        const to = {
          room,
          past: this.#terrain.after(from.past, room),
          jumps: from.jumps + Number(costs),
          recalled: from.recalled || recalls,
          passed: stop < 0 ? from.passed : from.passed | (1 << stop),
        };
        const table = this.#enter(from, to, recalls);
        if (table) moves.push({ to, recalls, table, factor: costs ? JUMP_FACTOR : 1 });
      }
    }
    return moves;
  }
}
