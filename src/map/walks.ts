import type { ActMap, Room, RoomKind } from './act-map.ts';

/** How many moves of `path` follow no link. */
export function jumpsIn(path: readonly Room[]): number {
  return path.filter((room, step) => step > 0 && !path[step - 1]!.next.includes(room)).length;
}

/**
 * The ways to walk rooms of these kinds upward from `firstRow`, for records that hold kinds but no columns.
 * `undefined` stands for any kind. Up to `maxJumps` moves may leave the links, and only the walks that need the
 * fewest are returned: one for each room that the walk can end in, and for each room that it can pass through.
 */
export function findWalks(map: ActMap, kinds: readonly (RoomKind | undefined)[], maxJumps = 0, firstRow = 0): Room[][] {
  const layers = kinds.map((kind, step) =>
    (map.rows[firstRow + step] ?? []).filter((room) => !kind || room.kind === kind),
  );
  const upTo = cheapestWalks(layers, (from, to) => from.next.includes(to));
  const downTo = cheapestWalks(layers.toReversed(), (from, to) => to.next.includes(from));
  const walks = layers.flat().flatMap((room) => {
    const [below, above] = [upTo.get(room), downTo.get(room)];
    return below && above ? [[...below.rooms, ...above.rooms.toReversed().slice(1)]] : [];
  });
  const fewest = Math.min(maxJumps, ...walks.map(jumpsIn));
  const distinct = new Map(walks.map((walk) => [walk.map((room) => room.column).join(''), walk]));
  return [...distinct.values()].filter((walk) => jumpsIn(walk) === fewest);
}

interface PartWalk {
  readonly rooms: readonly Room[];
  readonly jumps: number;
}

function cheapestWalks(layers: readonly Room[][], linked: (from: Room, to: Room) => boolean): Map<Room, PartWalk> {
  const best = new Map<Room, PartWalk>(layers[0]?.map((room) => [room, { rooms: [room], jumps: 0 }]));
  for (let step = 1; step < layers.length; step++) {
    for (const from of layers[step - 1]!) {
      const walk = best.get(from);
      if (!walk) continue;
      for (const to of layers[step]!) {
        const jumps = walk.jumps + (linked(from, to) ? 0 : 1);
        if (jumps < (best.get(to)?.jumps ?? Infinity)) best.set(to, { rooms: [...walk.rooms, to], jumps });
      }
    }
  }
  return best;
}
