import type { Key, Spoiler } from '../games/game.ts';
import type { Room } from '../map/act-map.ts';
import { type ConditionInput, type Player, readPlayer } from './condition.ts';
import { parseKeys } from './keys.ts';
import { type Plan, planRoute } from './plan.ts';
import { jumpsSince, type Position, readPosition } from './position.ts';
import type { ActSource } from './source.ts';
import type { StyleName } from './styles.ts';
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
}

export interface Advice extends Plan {
  readonly source: ActSource;
  readonly player: Player;
  readonly position: Position;
  readonly jumps: number;
}

/** The last act in which keys can be found. */
const LAST_KEY_ACT = 3;

/** Weights alone mean those weights and nothing else, so they are laid over the fixed table. */
export function styleOf({ style, weights }: RouteInput): StyleName {
  return style ?? (weights === undefined ? 'balanced' : 'classic');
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
function recordedCondition({ run, runAct }: ActSource, here: Room | undefined): ConditionInput {
  const floor = run?.kind === 'history' && here ? runAct?.floors[here.row] : undefined;
  return floor && floor.hp > 0 ? { hp: floor, gold: floor.gold } : {};
}

export function advise(source: ActSource, input: RouteInput): Advice {
  const { map, run, runAct, setting } = source;
  const charges = jumpsLeft(source, input);
  const known = run?.kind === 'save' || input.from !== undefined ? (runAct?.walked ?? []) : [];
  const position = readPosition(map, input.from, known, charges);
  const here = position.walked.at(-1);
  const saved = run?.kind === 'save' ? run.belongings : undefined;
  const savedNow = saved && runAct !== run?.acts[0] ? { ...saved, hp: saved.maxHp } : saved;
  const floor = here?.floor ?? map.rooms[0]!.floor - 1;
  const player = readPlayer(
    setting.game,
    setting.setup,
    floor,
    { ...recordedCondition(source, here), ...input },
    savedNow,
  );
  const jumps = Math.max(0, charges - (saved ? jumpsSince(known, position) : 0));
  const plan = planRoute({
    ...input,
    map,
    position,
    condition: player.condition,
    style: styleOf(input),
    weights: parseWeights(input.weights),
    keys: keysWanted(source, input),
    jumps,
  });
  return { ...plan, source, player, position, jumps };
}

/** What the game hides along `ahead`. It depends on every room before, so the way so far must be certain. */
export function foresee({ source, position, player }: Advice, ahead: readonly Room[]): Spoiler[] {
  const { run, runAct, setting, act } = source;
  if (!position.certain || !setting.setup.seed) return [];
  const path = [...position.walked, ...ahead];
  const saved = runAct === run?.acts[0] ? runAct?.walked : undefined;
  const spoilers =
    run?.foresee && saved?.every((room, step) => room === path[step])
      ? run.foresee(path.slice(saved.length))
      : setting.game.foresee(setting.setup, act, path, player.relics);
  return spoilers.filter(({ room }) => ahead.includes(room));
}
