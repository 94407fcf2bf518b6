import type { ActMap, Room } from '../../map/act-map.ts';
import { rounded } from '../../route/reasons.ts';
import type { Route } from '../../route/search.ts';

export interface RouteData {
  readonly path: readonly string[];
  readonly cost?: number;
  readonly survival?: number;
  readonly hpAtBoss?: number;
}

export const idsOf = (rooms: readonly Room[]): string[] => rooms.map(({ id }) => id);

export function mapData(map: ActMap): { readonly rooms: readonly object[] } {
  return {
    rooms: map.rooms.map(({ id, row, column, kind, next, burning }) => ({
      id,
      row,
      column,
      kind,
      next: idsOf(next),
      ...(burning && { burning }),
    })),
  };
}

/** The path begins with the room that the player stands in, which costs nothing. */
export function routeData({ ahead, cost, forecast }: Route, showsCost: boolean, here?: Room): RouteData {
  return {
    path: idsOf(here ? [here, ...ahead] : ahead),
    ...(showsCost && { cost: rounded(cost, 6) }),
    ...(forecast && { survival: rounded(forecast.survival, 4), hpAtBoss: rounded(forecast.hpAtBoss) }),
  };
}
