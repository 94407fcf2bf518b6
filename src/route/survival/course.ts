import type { Room } from '../../map/act-map.ts';
import { Crowd, type HpRange } from './crowd.ts';
import type { RoomEffect } from './effect.ts';
import { bestOf, HP_POINTS, type Table } from './grid.ts';
import type { Past, Terrain } from './terrain.ts';

export interface RouteOdds {
  /** The chance of beating this act's boss. */
  readonly survival: number;
  /** The survivors' HP on leaving each room of the course, and on reaching the boss. */
  readonly hp: readonly HpRange[];
  readonly hpAtBoss: number;
}

/** Rest with less HP than this, and upgrade otherwise. */
export interface FireRule {
  readonly room: Room;
  readonly below: number;
}

/** What an ordinary player does at a fire. */
export function habitAt(terrain: Terrain, room: Room): (hp: number) => RoomEffect[] {
  const [[rest], [upgrade]] = [terrain.atFire('rest'), terrain.atFire('upgrade')];
  return (hp) => {
    const chance = terrain.restChance(room, hp);
    return [
      { ...rest!, chance },
      { ...upgrade!, chance: 1 - chance },
    ];
  };
}

/** One fixed way from the player's room to the end of the act. */
export class Course {
  readonly rooms: readonly Room[];
  readonly #terrain: Terrain;
  /** `undefined` for a fire with a choice to make. */
  readonly #effects: readonly (readonly RoomEffect[] | undefined)[];
  readonly #fires = new Map<Room, readonly [rest: Table, upgrade: Table]>();

  constructor(terrain: Terrain, start: Past, rooms: readonly Room[], recallAt?: Room) {
    this.#terrain = terrain;
    this.rooms = rooms;
    let past = start;
    this.#effects = rooms.map((room) => {
      const effects = room.kind === 'rest' ? undefined : terrain.effectsOf(room, past);
      past = terrain.after(past, room);
      return room === recallAt ? terrain.atFire('recall') : effects;
    });
  }

  #backFrom(end: Table, choose: (room: Room, rest: Table, upgrade: Table) => Table): Table {
    const terrain = this.#terrain;
    const { grid } = terrain;
    return this.rooms.reduceRight((after, room, step) => {
      const effects = this.#effects[step];
      if (effects) return grid.before(effects, after);
      return choose(room, grid.before(terrain.atFire('rest'), after), grid.before(terrain.atFire('upgrade'), after));
    }, end);
  }

  /** The chance of winning the run, with the best choice at each fire. */
  value(onward: Table): number {
    const table = this.#backFrom(onward, (room, rest, upgrade) => {
      this.#fires.set(room, [rest, upgrade]);
      return bestOf([{ table: rest }, { table: upgrade }]);
    });
    return this.#terrain.grid.read(table, this.#terrain.start);
  }

  /** The chance of beating the boss before calibration, for one who rests as ordinary players do. */
  rawSurvival(): number {
    const terrain = this.#terrain;
    const { grid, start } = terrain;
    const table = this.#backFrom(
      grid.tabulate(() => 1),
      (room, rest, upgrade) => {
        const chances = Float64Array.from({ length: HP_POINTS }, (_, point) =>
          terrain.restChance(room, grid.hpAt(point)),
        );
        for (let at = 0; at < rest.length; at++) {
          const point = at % HP_POINTS;
          const mixed = upgrade[at]! + chances[point]! * (rest[at]! - upgrade[at]!);
          // A player with more HP can always do as one with less does.
          rest[at] = point > 0 ? Math.max(mixed, rest[at - 1]!) : mixed;
        }
        return rest;
      },
    );
    return grid.read(table, start);
  }

  /** The crowd on entering each room, and last on leaving the boss. */
  crowds(): Crowd[] {
    const crowds = [new Crowd(this.#terrain)];
    for (const [step, room] of this.rooms.entries()) {
      const effects = this.#effects[step];
      crowds.push(crowds[step]!.through(effects ? () => effects : habitAt(this.#terrain, room)));
    }
    return crowds;
  }

  forecast(crowds: readonly Crowd[] = this.crowds()): RouteOdds {
    const hp = crowds.map((crowd) => crowd.hp);
    const boss = this.rooms.findIndex(({ kind }) => kind === 'boss');
    const survival = boss < 0 ? 1 : this.#terrain.calibrated(this.rawSurvival());
    return { survival, hp: hp.slice(1), hpAtBoss: hp.at(boss)!.mean };
  }

  /** After `value`. */
  fireRules(crowds: readonly Crowd[]): FireRule[] {
    const { grid } = this.#terrain;
    return this.rooms.flatMap((room, step) => {
      const [rest, upgrade] = this.#fires.get(room)?.map((table) => crowds[step]!.byHp(table)) ?? [];
      if (!rest || !upgrade) return [];
      const gain = rest.map((value, point) => value - upgrade[point]!);
      const last = gain.findLastIndex((each) => each > 1e-12);
      if (last < 0 || last === HP_POINTS - 1) return { room, below: last < 0 ? 0 : Infinity };
      return { room, below: Math.ceil(grid.hpAt(last + gain[last]! / (gain[last]! - gain[last + 1]!))) };
    });
  }
}
