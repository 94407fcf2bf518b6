import type { RunAct } from '../../games/api/game.ts';
import type { Room } from '../../map/act-map.ts';
import { Planner } from './planner.ts';
import type { Terrain } from './terrain.ts';

/** A fork where another way was clearly better. */
export interface Regret {
  readonly taken: Room;
  readonly better: Room;
  readonly hp: number;
  /** The better way's chance of winning the run, as a multiple of that of the way taken. */
  readonly factor: number;
}

/** Well above what the model's own roughness could give. */
const CLEARLY = 1.08;

/** Each fork is judged on the map and on the HP and gold before it, and never on what happened after. */
export function review(
  { map, walked, otherWalks }: RunAct,
  terrainAfter: (rooms: readonly Room[]) => Terrain | undefined,
): Regret[] {
  return walked.flatMap((taken, step) => {
    const before = walked.slice(0, step);
    const offered = before.at(-1)?.next ?? map.rows[0]!;
    const sure = otherWalks.every((walk) => walk[step] === taken && walk[step - 1] === walked[step - 1]);
    const terrain = sure && offered.length > 1 && offered.includes(taken) && terrainAfter(before);
    if (!terrain) return [];
    const planner = new Planner(terrain, { map, walked: before }, terrain.onward());
    const values = planner
      .movesFrom(planner.start)
      .map(({ to, table }) => ({ room: to.room, value: terrain.grid.read(table, terrain.start) }));
    const own = values.find(({ room }) => room === taken);
    const [best] = values.sort((a, b) => b.value - a.value);
    if (!own || !best || best.value < CLEARLY * own.value) return [];
    return { taken, better: best.room, hp: terrain.start.hp, factor: best.value / own.value };
  });
}
