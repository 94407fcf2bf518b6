import type { Key, Spoiler } from '../games/api/game.ts';
import type { OwnedRelic } from '../games/api/run-facts.ts';
import { type Fix, InputError } from '../input/error.ts';
import type { Room } from '../map/act-map.ts';
import { type ConditionInput, type Player, readPlayer } from './condition.ts';
import { parseKeys } from './keys.ts';
import { type Plan, planRoute } from './plan.ts';
import { jumpsSince, type Position, readPosition } from './position.ts';
import type { ActSource } from './source.ts';
import type { StyleName, Weights } from './styles.ts';
import { terrainFor } from './survival/climber.ts';
import type { RouteModel } from './survival/model.ts';
import { type Regret, review } from './survival/review.ts';
import { leaningsOf, type Taste } from './taste/learn.ts';
import { parseWeights } from './weights.ts';

export interface RouteInput extends ConditionInput {
  readonly style?: StyleName;
  readonly weights?: string;
  readonly key?: string;
  readonly from?: string;
  readonly to?: string;
  readonly via?: string;
  readonly avoid?: string;
  readonly path?: string;
  readonly show?: string;
  readonly spoilers?: boolean;
}

/** What has been learned: from real runs, and of this player. */
export interface Knowledge {
  readonly model: RouteModel;
  readonly taste?: Taste;
}

export interface Advice extends Plan {
  readonly source: ActSource;
  readonly player: Player;
  readonly position: Position;
  readonly jumps: number;
  /** Along the best route, if they were asked for. */
  readonly spoilers: readonly Spoiler[];
  readonly knowledge: Knowledge;
  /** For a run history in the survival style. */
  readonly regrets?: readonly Regret[];
}

/** The last act in which keys can be found. */
const LAST_KEY_ACT = 3;

/** Weights alone mean those weights and nothing else, so they are laid over the fixed table. */
export function styleOf({ style, weights, show }: RouteInput): StyleName {
  if (style === 'survival' && (weights !== undefined || show === 'steps')) {
    const [option, lacks] = weights === undefined ? ['show', "Dijkstra's queue"] : ['weights', 'room weights'];
    const fixes: Fix[] = [
      { label: 'Use balanced', options: { style: 'balanced' } },
      { label: `Leave out ${option}`, options: { [option]: '' } },
    ];
    throw new InputError(`The survival style plans by odds, and has no ${lacks}.`, { fixes });
  }
  return style ?? (weights !== undefined ? 'classic' : show === 'steps' ? 'balanced' : 'survival');
}

export function leaningsFor(style: StyleName, { model, taste }: Knowledge): Weights | undefined {
  return style === 'mine' ? leaningsOf(taste?.terms ?? model.forks) : undefined;
}

function keysWanted({ setting, run, act }: ActSource, { key }: RouteInput): readonly Key[] {
  if (key !== undefined) return parseKeys(setting.game, key);
  return run?.kind === 'save' && act === LAST_KEY_ACT ? run.keysMissing : [];
}

function jumpsLeft({ setting, run }: ActSource, input: RouteInput): number {
  const { game, setup } = setting;
  const boots = readPlayer(game, setup, 0, { relics: input.relics }).relics.find(({ id }) => id === game.wingRelic.id);
  if (boots) return Math.min(boots.counter ?? Infinity, game.wingRelic.charges);
  return run?.kind === 'save' ? run.jumps : 0;
}

/** A history is planned as the player stood on that floor, which it records as HP and gold alone. */
function recordedCondition({ run, runAct, act }: ActSource, here: Room | undefined): ConditionInput {
  if (run?.kind !== 'history') return {};
  const floor = here && runAct?.floors[here.row];
  if (floor) return floor.hp > 0 ? { hp: floor, gold: floor.gold } : {};
  // At the foot of a later act, the heal is taken to be whole.
  const last = here ? undefined : run.acts.find((earlier) => earlier.act === act - 1)?.floors.at(-1);
  return last && last.maxHp > 0 ? { hp: { hp: last.maxHp, maxHp: last.maxHp }, gold: last.gold } : {};
}

const floorOf = ({ map }: ActSource, here: Room | undefined): number => here?.floor ?? map.rooms[0]!.floor - 1;

function reviewOf(source: ActSource, model: RouteModel): Regret[] | undefined {
  const { origin, runAct, setting } = source;
  if (origin !== 'history' || !runAct?.walked.length) return undefined;
  return review(runAct, (rooms) => {
    const [recorded, floor] = [recordedCondition(source, rooms.at(-1)), floorOf(source, rooms.at(-1))];
    if (rooms.length > 0 && !recorded.hp) return undefined;
    return terrainFor(model, source, readPlayer(setting.game, setting.setup, floor, recorded), floor);
  });
}

export function advise(source: ActSource, input: RouteInput, knowledge: Knowledge): Advice {
  const { map, run, runAct, setting } = source;
  const charges = jumpsLeft(source, input);
  const known = run?.kind === 'save' || input.from !== undefined ? (runAct?.walked ?? []) : [];
  const position = readPosition(map, input.from ?? runAct?.standsAt, known, charges);
  const here = position.walked.at(-1);
  const saved = run?.kind === 'save' ? run.facts : undefined;
  const savedNow = saved && runAct !== run?.acts[0] ? { ...saved, hp: saved.maxHp } : saved;
  const floor = floorOf(source, here);
  const player = readPlayer(
    setting.game,
    setting.setup,
    floor,
    { ...recordedCondition(source, here), ...input },
    savedNow,
  );
  const jumps = Math.max(0, charges - (saved ? jumpsSince(known, position) : 0));
  const style = styleOf(input);
  const byOdds = style === 'survival';
  const plan = planRoute({
    ...input,
    map,
    position,
    condition: player.condition,
    style,
    terrain: byOdds ? terrainFor(knowledge.model, source, player, floor) : undefined,
    leanings: leaningsFor(style, knowledge),
    weights: parseWeights(input.weights),
    keys: keysWanted(source, input),
    jumps,
  });
  const regrets = byOdds ? reviewOf(source, knowledge.model) : undefined;
  const spoilers = input.spoilers ? foresee(source, position, player.relics, plan.routes[0]?.ahead ?? []) : [];
  return { ...plan, source, player, position, jumps, knowledge, regrets, spoilers };
}

/** What the game hides along `ahead`. It depends on every room before, so the way so far must be certain. */
function foresee(
  source: ActSource,
  position: Position,
  relics: readonly OwnedRelic[],
  ahead: readonly Room[],
): Spoiler[] {
  const { run, runAct, setting, act } = source;
  if (!position.certain || !setting.setup.seed) return [];
  const path = [...position.walked, ...ahead];
  const saved = runAct === run?.acts[0] ? runAct?.walked : undefined;
  const spoilers =
    run?.foresee && saved?.every((room, step) => room === path[step])
      ? run.foresee(path.slice(saved.length))
      : setting.game.foresee(setting.setup, act, path, relics);
  return spoilers.filter(({ room }) => ahead.includes(room));
}
