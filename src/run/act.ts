import type { Game } from '../games/api/game.ts';
import type { RunFacts } from '../games/api/run-facts.ts';

/** A run reaches any act after this one only by a way of its own. */
export const LAST_USUAL_ACT = 3;

/** The floor under an act's first room. */
export const footOf = (game: Game, act: number, players = 1): number => game.firstFloor(act, players) - 1;

/** For an act that another follows. With no Ancient, a chest lies between the boss and the next act. */
export function bossFloorOf(game: Game, act: number, players?: number): number {
  return footOf(game, act + 1, players) - Number(!game.hasAncients);
}

/** The act of the run's floor. With no room walked, the player is at the foot of the next. */
export function actOf(game: Game, { floor, rooms, players }: RunFacts): number | undefined {
  if (floor === undefined) return undefined;
  const reached = rooms?.length === 0 ? floor + 1 : floor;
  let act = 1;
  while (act < game.acts && footOf(game, act + 1, players) < reached) act++;
  return act;
}

/** The act that is left to route: the next one, once the boss is reached. */
export function actAhead(game: Game, run: RunFacts): number | undefined {
  const act = actOf(game, run);
  if (act === undefined || act >= LAST_USUAL_ACT) return act;
  return run.floor! >= bossFloorOf(game, act, run.players) ? act + 1 : act;
}
