import type { Room } from '../../map/act-map.ts';
import type { Crowd } from './crowd.ts';
import { HP_POINTS, type StateGrid } from './grid.ts';
import type { RouteMove } from './planner.ts';

/** On leaving `at`, go to `healthy` with at least this much HP, and otherwise to `hurt`. */
export interface ForkRule {
  readonly at: Room;
  readonly hp: number;
  readonly healthy: Room;
  readonly hurt: Room;
}

/** A rule is worth a line only if it gains this share of the run's chances at an HP that this share of players will pass. */
const WORTH_SAYING = 0.02;
const LIKELY = 0.04;

/** As a share of the own move's chances. Where it has none, any chance at all counts as twice as good. */
function gainOver(own: number, other: number): number {
  if (own === 0) return other > 0 ? 1 : 0;
  return other / own - 1;
}

/** Where the best move at a fork changes with the HP. The route's own move is one side of the rule. */
export function forkRule(
  grid: StateGrid,
  crowd: Crowd,
  at: Room,
  taken: RouteMove,
  moves: readonly RouteMove[],
): ForkRule[] {
  const own = crowd.byHp(taken.table);
  const [least, most] = [LIKELY, 1 - LIKELY].map((share) => Math.round(grid.hpPlace(crowd.quantile(share)))) as [
    number,
    number,
  ];
  const rules = moves
    .filter(({ to }) => to.room !== taken.to.room)
    .flatMap(({ to: { room }, table, factor }) => {
      const gain = crowd.byHp(table).map((value, point) => gainOver(taken.factor * own[point]!, factor * value));
      const [whenHurt, whenHealthy] = [gain[least]!, gain[most]!];
      if (whenHurt * whenHealthy >= 0 || Math.max(whenHurt, whenHealthy) < WORTH_SAYING) return [];
      const turn = gain.findIndex(
        (each, point) => point >= least && point < HP_POINTS - 1 && each * gain[point + 1]! <= 0,
      );
      const hp = Math.ceil(grid.hpAt(turn + gain[turn]! / (gain[turn]! - gain[turn + 1]!)));
      const [healthy, hurt] = whenHurt > 0 ? [taken.to.room, room] : [room, taken.to.room];
      return { rule: { at, hp, healthy, hurt }, gain: Math.max(whenHurt, whenHealthy) };
    });
  return rules
    .sort((a, b) => b.gain - a.gain)
    .slice(0, 1)
    .map(({ rule }) => rule);
}
