import type { Key, Spoiler } from '../games/api/game.ts';
import type { OwnedRelic, RunFacts } from '../games/api/run-facts.ts';
import { type Fix, InputError } from '../input/error.ts';
import type { Room } from '../map/act-map.ts';
import type { Run } from '../run/run.ts';
import { type Condition, type Counted, conditionOf } from './condition.ts';
import { type DeckAdvice, deckAdviceOf, fireHere, restedSurvival, withFirstFire } from './deck-advice.ts';
import { parseKeys } from './keys.ts';
import { planRoute, type RoutePlan } from './plan.ts';
import type { MapPosition } from './position.ts';
import { heldAt, type PostMortem, postMortem } from './post-mortem.ts';
import type { RunOptions } from './read-run.ts';
import type { Route } from './search.ts';
import type { ActSource } from './source.ts';
import type { Standing } from './standing.ts';
import type { StyleName, Weights } from './styles.ts';
import { type Coach, terrainFor } from './survival/climber.ts';
import type { RouteModel } from './survival/model.ts';
import { type Regret, review } from './survival/review.ts';
import type { Terrain } from './survival/terrain.ts';
import { leaningsOf, type Taste } from './taste/learn.ts';
import { parseWeights } from './weights.ts';
import { whereabouts } from './whereabouts.ts';

export interface RouteInput extends RunOptions {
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
  readonly act?: number;
  /** The question tells the remembered run how the player leaves a room. */
  readonly here?: boolean;
}

/** What has been learned: from real runs, and of this player. */
export interface Knowledge {
  readonly model: RouteModel;
  readonly taste?: Taste;
  readonly coach: Coach;
}

export interface Advice extends RoutePlan {
  readonly source: ActSource;
  readonly run: Run & Counted;
  readonly condition: Condition;
  readonly position: MapPosition;
  readonly jumps: number;
  /** Along the best route, if they were asked for. */
  readonly spoilers: readonly Spoiler[];
  readonly knowledge: Knowledge;
  /** In the survival style. */
  readonly deck?: DeckAdvice;
  /** For a run history in the survival style. */
  readonly regrets?: readonly Regret[];
  /** For a run history, unless the question is about rooms of it. */
  readonly postMortem?: PostMortem;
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

export const namesRooms = ({ from, to, via, avoid, path }: Omit<RouteInput, 'style'>): boolean =>
  (from ?? to ?? via ?? avoid ?? path) !== undefined;

function keysWanted({ setting: { game }, run, act }: ActSource, { key }: RouteInput, { keys }: Run): readonly Key[] {
  if (key !== undefined) return parseKeys(game, key);
  if (act !== LAST_KEY_ACT) return [];
  if (run?.kind === 'save') return run.keysMissing;
  return keys ? game.keys.filter((each) => !keys.includes(each)) : [];
}

/** A boss that the player has seen outranks the seed's. */
function withBoss(source: ActSource, { boss }: Run): ActSource {
  const [seen] = boss === undefined ? [] : source.setting.game.bossNames.exact(boss);
  if (seen?.act !== source.act) return source;
  const later = source.bosses.slice(1).filter((name) => name !== seen.name);
  return { ...source, bosses: [seen.name, ...later], hints: { ...source.hints, boss: seen.id } };
}

/** A boss other than the seed's is a sign that its fights are wrong too. */
function bossDoubts({ origin, setting: { game, setup }, act, bosses, hints }: ActSource): string[] {
  const seeded = origin === 'seed' ? game.bosses(setup, act, hints) : [];
  if (seeded.length === 0 || seeded.includes(bosses[0]!)) return [];
  return [
    `The seed gives ${seeded[0]}, not ${bosses[0]}. Unless you had never met ${bosses[0]}, do not trust the fights below.`,
  ];
}

/** A history is planned as the player stood on that floor. */
function recordedCondition({ run, runAct, act, story }: ActSource, here: Room | undefined): RunFacts {
  if (run?.kind !== 'history') return {};
  const floor = here && runAct?.floors[here.row];
  const held = heldAt(story, act, here);
  if (floor) return floor.hp > 0 ? { ...floor, ...held } : held;
  // At the foot of a later act, the heal is taken to be whole.
  const last = here ? undefined : run.acts.find((earlier) => earlier.act === act - 1)?.floors.at(-1);
  return last && last.maxHp > 0 ? { ...last, hp: last.maxHp, ...held } : held;
}

const floorOf = ({ map }: ActSource, here: Room | undefined): number => here?.floor ?? map.rooms[0]!.floor - 1;

function reviewOf(source: ActSource, { model, coach }: Knowledge): Regret[] | undefined {
  const { origin, runAct } = source;
  if (origin !== 'history' || !runAct?.walked.length) return undefined;
  return review(runAct, (rooms) => {
    const [recorded, floor] = [recordedCondition(source, rooms.at(-1)), floorOf(source, rooms.at(-1))];
    if (rooms.length > 0 && !recorded.hp) return undefined;
    return terrainFor(model, source, recorded, floor, coach);
  });
}

/** Of the whole run, unless an earlier act was asked for. */
function postMortemOf({ story, act }: ActSource, input: RouteInput): PostMortem | undefined {
  if (!story || namesRooms(input)) return undefined;
  const isEarlier = input.act !== undefined && act < story.floors.at(-1)!.act;
  return postMortem(story, isEarlier ? act : undefined);
}

/** `run` over what a history records of that floor. */
function overRecorded(source: ActSource, here: Room | undefined, run: Run & Counted): Run & Counted {
  if (source.origin !== 'history') return run;
  const recorded: RunFacts = { ...recordedCondition(source, here) };
  const held = recorded.relics?.length;
  return {
    ...recorded,
    ...run,
    deck: run.deck ?? recorded.deck,
    relics: run.relics ?? recorded.relics,
    someRelics: run.someRelics && (run.relics !== undefined || held === undefined),
    counts: { ...run.counts, relics: run.counts?.relics ?? (run.someRelics ? held : undefined) },
  };
}

/** Whether the player is known to be leaving their room. */
function isRoomPlayed({ origin, run: file }: ActSource, input: RouteInput, run: Run): boolean {
  if (origin === 'history' || (input.here && input.hp)) return true;
  return run.origins.hp === 'save' && input.from === undefined && !file?.roomPending;
}

function withDeckAdvice(
  routes: readonly Route[],
  terrain: Terrain,
  {
    source,
    run,
    position,
    knowledge,
    input,
  }: Pick<Advice, 'source' | 'run' | 'position' | 'knowledge'> & { input: RouteInput },
): Pick<Advice, 'routes' | 'deck'> {
  const { model, coach } = knowledge;
  const [best, ...others] = routes;
  const deck = deckAdviceOf(terrain, source, run);
  if (!best) return { routes, deck };
  const fire = isRoomPlayed(source, input, run) ? undefined : fireHere(source, run, position.walked.at(-1), coach);
  // Today's best upgrade may be spent at this fire.
  const { route, upgrade } =
    fire && !fire.rests ? { route: best, upgrade: undefined } : withFirstFire(best, terrain, source, coach);
  const withHp = (hp: number): Terrain => terrainFor(model, source, { ...run, hp }, terrain.climber.floor, coach);
  const rested = fire && !fire.rests ? restedSurvival(terrain, withHp, position.walked, best) : undefined;
  return { routes: [route, ...others], deck: { ...deck, fire, upgrade, restedSurvival: rested } };
}

export function advise(given: ActSource, input: RouteInput, standing: Standing, knowledge: Knowledge): Advice {
  const source = withBoss(given, standing.run);
  const { map, setting } = source;
  const { position, jumps, doubts } = whereabouts(source, input.from, standing);
  const here = position.walked.at(-1);
  const floor = floorOf(source, here);
  const run = overRecorded(source, here, standing.run);
  const condition = conditionOf(setting, floor, run);
  const style = styleOf(input);
  const byOdds = style === 'survival';
  const terrain = byOdds ? terrainFor(knowledge.model, source, run, floor, knowledge.coach) : undefined;
  const plan = planRoute({
    ...input,
    map,
    position,
    condition,
    style,
    terrain,
    leanings: leaningsFor(style, knowledge),
    usualLeanings: byOdds ? leaningsOf(knowledge.model.forks) : undefined,
    weights: parseWeights(input.weights),
    keys: keysWanted(source, input, run),
    jumps,
  });
  const regrets = byOdds ? reviewOf(source, knowledge) : undefined;
  const spoilers = input.spoilers ? foresee(source, position, run.relics ?? [], plan.routes[0]?.ahead ?? []) : [];
  const deck = terrain && withDeckAdvice(plan.routes, terrain, { source, run, position, input, knowledge });
  return {
    ...plan,
    ...deck,
    warnings: [...doubts, ...plan.warnings, ...(spoilers.some(({ fight }) => fight) ? bossDoubts(source) : [])],
    source,
    run,
    condition,
    position,
    jumps,
    knowledge,
    regrets,
    postMortem: postMortemOf(source, input),
    spoilers,
  };
}

/** What the game hides along `ahead`. It depends on every room before, so the way so far must be certain. */
function foresee(
  source: ActSource,
  position: MapPosition,
  relics: readonly OwnedRelic[],
  ahead: readonly Room[],
): Spoiler[] {
  const { run, runAct, setting, act, hints } = source;
  if (!position.certain || !setting.setup.seed) return [];
  const path = [...position.walked, ...ahead];
  const saved = runAct === run?.acts[0] ? runAct?.walked : undefined;
  const spoilers =
    run?.foresee && saved?.every((room, step) => room === path[step])
      ? run.foresee(path.slice(saved.length))
      : setting.game.foresee(setting.setup, act, path, relics, { ...hints, lists: runAct?.lists });
  return spoilers.filter(({ room }) => ahead.includes(room));
}
