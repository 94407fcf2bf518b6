// The fights that a run has yet to face, as far as the player can know them.
import type { Encounter } from '../combat/encounter.ts';
import type { GameId } from '../games/api/game.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import { GAMES } from '../games/index.ts';
import { actAhead, bossFloorOf, footOf, LAST_USUAL_ACT } from '../run/act.ts';
import type { RunState } from './run-state.ts';

export const STAGES = ['hallways', 'elites', 'boss', 'nextAct', 'finale'] as const;
export type Stage = (typeof STAGES)[number];

export interface Ahead {
  readonly act: number;
  /** 1 if the boss is on the next floor. */
  readonly floorsToBoss: number;
  /** The act's boss, where the player has named it. */
  readonly boss: Encounter | undefined;
  /** A few of the act's hallways; its elites and bosses; the next act's; and the bosses after that. */
  readonly fights: Readonly<Record<Stage, readonly Encounter[]>>;
}

const HALLWAYS_SAMPLED = 4;
/** From the foot of the last act to its boss. */
const LAST_ACT_FLOORS: Readonly<Record<GameId, number>> = { 1: 4, 2: 15 };

/** Spire 2's first act is one of two places, which its boss gives away. Events' fights are left out. */
export function encountersOf(game: GameId, act: number, room: Encounter['room'], boss?: Encounter): Encounter[] {
  const area = boss?.act === act ? boss.area : undefined;
  return COMBAT_GAMES[game].encounters.entries.filter(
    (each) => each.act === act && each.room === room && !each.event && (area === undefined || each.area === area),
  );
}

/** Both games list an act's easy fights first, so those of its later two thirds are taken. */
function someHallways(all: readonly Encounter[]): Encounter[] {
  const step = (2 * all.length) / 3 / HALLWAYS_SAMPLED;
  return Array.from({ length: HALLWAYS_SAMPLED }, (_, nth) => all.at(-1 - Math.floor(nth * step)) ?? []).flat();
}

function fightsFrom(game: GameId, act: number, boss: Encounter | undefined): Ahead['fights'] {
  const bosses = (of: number): Encounter[] => encountersOf(game, of, 'boss');
  return {
    hallways: someHallways(encountersOf(game, act, 'monster', boss)),
    elites: encountersOf(game, act, 'elite', boss),
    boss: boss ? [boss] : bosses(act),
    nextAct: [...encountersOf(game, act + 1, 'elite'), ...bosses(act + 1)],
    finale: [...bosses(act + 2), ...bosses(act + 3)],
  };
}

function floorsToBossOf({ game: id, players, floor }: RunState, act: number): number {
  const game = GAMES[id];
  const isLast = act === game.acts;
  const bossFloor = isLast ? footOf(game, act, players) + LAST_ACT_FLOORS[id] : bossFloorOf(game, act, players);
  return Math.max(1, bossFloor - floor);
}

const known = new Map<string, Ahead['fights']>();

export function aheadOf(run: RunState): Ahead {
  const game = GAMES[run.game];
  const act = actAhead(game, run) ?? LAST_USUAL_ACT;
  const [named] = run.boss === undefined ? [] : game.bossNames.exact(run.boss);
  const boss = named?.act === act ? COMBAT_GAMES[run.game].encounters.get(named.id) : undefined;
  const key = `${run.game} ${act} ${boss?.id}`;
  if (!known.has(key)) known.set(key, fightsFrom(run.game, act, boss));
  return { act, boss, floorsToBoss: floorsToBossOf(run, act), fights: known.get(key)! };
}
