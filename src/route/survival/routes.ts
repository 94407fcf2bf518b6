import type { Room } from '../../map/act-map.ts';
import { jumpsIn } from '../../map/walks.ts';
import { keyRoom } from '../keys.ts';
import { type Route, type RouteLimits, reallyDiffers, type SearchResult } from '../search.ts';
import { Course, habitAt } from './course.ts';
import { Crowd } from './crowd.ts';
import { type ForkRule, forkRule } from './fork-rule.ts';
import { JUMP_FACTOR, Planner, type RouteMove, type RouteStage } from './planner.ts';
import type { Terrain } from './terrain.ts';
import { toTheBoss } from './whole-act.ts';

/** How many of the turnings not taken are followed to the end. */
const MOST_TRIED = 8;

/** A way begun. */
interface Start {
  readonly moves: readonly RouteMove[];
  readonly stage: RouteStage;
  readonly crowd: Crowd;
}

interface Turning {
  readonly from: Start;
  readonly move: RouteMove;
  /** Its value, as a share of the best move's. */
  readonly share: number;
}

function step(terrain: Terrain, { moves, stage, crowd }: Start, move: RouteMove): Start {
  const { room } = move.to;
  const effects = move.recalls ? terrain.atFire('recall') : terrain.effectsOf(room, stage.past);
  const chooses = room.kind === 'rest' && !move.recalls;
  return {
    moves: [...moves, move],
    stage: move.to,
    crowd: crowd.through(chooses ? habitAt(terrain, room) : () => effects),
  };
}

/** Follows the plan as most players would meet it, and lists the turnings that it passes. */
function follow(terrain: Terrain, planner: Planner, start: Start, passed: Turning[] = []): readonly RouteMove[] {
  for (let from = start; ; ) {
    const options = planner
      .movesFrom(from.stage)
      .map((move) => ({ move, value: move.factor * from.crowd.expects(move.table) }));
    const [best, ...others] = options.sort((a, b) => b.value - a.value);
    if (!best) return from.moves;
    passed.push(...others.map(({ move, value }) => ({ from, move, share: value / best.value })));
    from = step(terrain, from, best.move);
  }
}

/** The routes that best win the run, each with its forecast, and the best with its rules. A route's cost is minus its value. */
export function survivalRoutes(terrain: Terrain, asked: RouteLimits, most = 3): SearchResult {
  const map = toTheBoss(asked.map, terrain);
  const onMap = ({ index }: Room): Room => map.rooms[index]!;
  const lastRow = asked.to?.row ?? asked.map.rows.length - 1;
  const hereRow = asked.walked.at(-1)?.row ?? -1;
  if (
    asked.via?.some(({ row }) => row > lastRow) ||
    (asked.to && asked.to.row <= hereRow && asked.to !== asked.walked.at(-1))
  )
    return { routes: [], settled: [] };
  const limits: RouteLimits = {
    ...asked,
    map,
    walked: asked.walked.map(onMap),
    to: asked.to && onMap(asked.to),
    via: asked.via?.map(onMap),
    // The way on from a goal is only there to give the odds.
    avoid: new Set([...(asked.avoid ?? [])].filter(({ row }) => row <= lastRow).map(onMap)),
    lastStopRow: lastRow,
  };
  const onward = terrain.onward();
  const planner = new Planner(terrain, limits, onward);
  if (!planner.leaving(planner.start)) return { routes: [], settled: [] };

  const start: Start = { moves: [], stage: planner.start, crowd: new Crowd(terrain) };
  const turnings: Turning[] = [];
  const ways = [follow(terrain, planner, start, turnings)];
  const likeliest = turnings.filter(({ move }) => move.to.room.row <= lastRow).sort((a, b) => b.share - a.share);
  const roomsOf = (moves: readonly RouteMove[]) => ({
    ahead: moves.map(({ to }) => to.room).filter(({ row }) => row <= lastRow),
  });
  for (const { from, move } of likeliest.slice(0, most > 1 ? MOST_TRIED : 0)) {
    if (ways.length === most) break;
    const way = follow(terrain, planner, step(terrain, from, move));
    if (ways.every((better) => reallyDiffers(roomsOf(way), roomsOf(better)))) ways.push(way);
  }

  const scored = ways.map((moves) => {
    const rooms = moves.map(({ to }) => to.room);
    const course = new Course(terrain, start.stage.past, rooms, asked.recalls ? keyRoom('ruby', rooms) : undefined);
    const jumps = Number.isFinite(asked.jumps) ? jumpsIn([...limits.walked.slice(-1), ...rooms]) : 0;
    const ahead = rooms.filter(({ row }) => row <= lastRow).map(({ index }) => asked.map.rooms[index]!);
    return { moves, course, ahead, cost: -course.value(onward) * JUMP_FACTOR ** jumps };
  });
  // The plan's value counts on later choices, and a route is judged without them, so the order can change.
  scored.sort((a, b) => a.cost - b.cost);

  const routes = scored.map(({ moves, course, ahead, cost }, rank): Route => {
    const crowds = course.crowds();
    const forecast = course.forecast(crowds);
    if (rank > 0) return { ahead, cost, forecast };
    const forks = moves.slice(0, ahead.length).flatMap((move, at): ForkRule[] => {
      const from = moves[at - 1]?.to;
      return from?.room.kind === 'ancient' || !from
        ? []
        : forkRule(terrain.grid, crowds[at]!, from.room, move, planner.movesFrom(from));
    });
    const fires = course.fireRules(crowds).filter(({ room }) => room.row <= lastRow);
    return { ahead, cost, forecast, rules: { forks, fires } };
  });
  return { routes, settled: [] };
}
