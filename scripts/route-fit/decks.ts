// Fits what a route needs on top of the forecast: how decks grow, the calibration, and a strong player's edge.
import type { GameId } from '../../src/games/api/game.ts';
import type { Room } from '../../src/map/act-map.ts';
import { logit } from '../../src/maths/logistic.ts';
import { mean } from '../../src/maths/mean.ts';
import { forecastOf } from '../../src/models/forecast.ts';
import { routeModel } from '../../src/models/route.ts';
import { assumedAt, terrainFor } from '../../src/route/survival/climber.ts';
import { Course } from '../../src/route/survival/course.ts';
import { type DeckActModel, type DeckModel, FIGHT_KINDS, type FightKind } from '../../src/route/survival/deck-model.ts';
import { KnownDeck } from '../../src/route/survival/known-deck.ts';
import type { Terms } from '../../src/route/survival/model.ts';
import { type Climber, oddsOf, Terrain } from '../../src/route/survival/terrain.ts';
import { type Climb, standingAt, stepsOf } from './climbs.ts';
import { wholeWalk } from './forecasts.ts';
import { type Case, regress } from './regression.ts';
import { EASIER } from './spire1.ts';

/** Whatever makes a run harder must never raise its odds. */
const SIGNS: Terms = { ...EASIER, strong: 1, worth: 1, hallways: -1, elites: -1, boss: -1 };
/** The route's own odds keep this much weight, however little the runs show of it, since routes differ in nothing else. */
const LEAST_RAW = 0.3;
/** How many cases the fit over all acts counts for, in that of one act. */
const POOLED_FIRMNESS = 60;
const EDGE_ROUNDS = 3;
const MOST_EDGE_POSITIONS = 300;

/** A player about to enter a room, with the whole of the route that they took. */
export interface DeckPosition {
  readonly climb: Climb;
  readonly step: number;
  readonly rooms: readonly Room[];
  /** By counts alone. */
  readonly climber: Climber;
  readonly known: KnownDeck;
}

export function positionsOf(climb: Climb, share: number): DeckPosition[] {
  const { place, map, visits, key, skill } = climb;
  const steps = stepsOf(climb, share);
  if (steps.length === 0) return [];
  const rooms = wholeWalk(map, climb.rooms, { ...visits.at(-1)!.floor, strength: 0 }, routeModel().forks, key);
  return steps.map((step) => {
    const { run, floor } = standingAt(climb, step);
    const { climber } = terrainFor(routeModel(), place, run, floor);
    const known = new KnownDeck(forecastOf, assumedAt(place, run, floor, skill).state, place.act, place.bosses!);
    return { climb, step, rooms, climber, known };
  });
}

/** The uncalibrated chance along the position's own route. */
function along({ climb, step, rooms }: DeckPosition, climber: Climber): { terrain: Terrain; raw: number } {
  const terrain = new Terrain(routeModel().games[climb.place.setting.game.id], climber);
  return { terrain, raw: new Course(terrain, terrain.pastOf(rooms.slice(0, step)), rooms.slice(step)).rawSurvival() };
}

const scaled = (terms: Terms, factor: number): Terms =>
  Object.fromEntries(Object.entries(terms).map(([name, value]) => [name, value * factor]));

const withRaw = (terms: Terms, more: number): Terms => ({ ...terms, raw: (terms.raw ?? 0) + more });

/** From each position to each later one of its climb. */
function growthCases(climbs: readonly DeckPosition[][], kind: FightKind): Case[] {
  return climbs.flatMap((positions) =>
    positions.flatMap((earlier, at) =>
      positions.slice(at + 1).map((later) => ({
        x: scaled(earlier.known.growthFeatures(kind), (later.step - earlier.step) / 10),
        y: later.known.size(kind) - earlier.known.size(kind),
      })),
    ),
  );
}

function growthOf(climbs: readonly DeckPosition[][]): DeckActModel['growth'] {
  const fitted = FIGHT_KINDS.map((kind) => [kind, regress(growthCases(climbs, kind), { link: 'identity' })]);
  return Object.fromEntries(fitted);
}

function calibrationCase(position: DeckPosition, model: DeckActModel, strongEdge: number): Case {
  const { climb, climber, known } = position;
  const edge = climb.skill === 'strong' ? strongEdge : 0;
  const { terrain, raw } = along(position, { ...climber, edge, deck: { known, model, unnamed: 0 } });
  const features = terrain.calibrationFeatures(raw);
  const share = terrain.calibratedShare;
  const offset = (1 - share) * oddsOf(raw) + share * LEAST_RAW * features.raw!;
  return { x: scaled(features, share), offset, y: Number(climb.beatBoss) };
}

/** The strength at which the counts give strong players the share of bosses that they beat, by the secant method. */
function strongEdgeOf(all: readonly DeckPosition[]): number {
  const strong = all.filter(({ climb }) => climb.skill === 'strong');
  const real = logit(mean(strong.map(({ climb }) => Number(climb.beatBoss))));
  const some = strong.filter((_, at) => at % Math.ceil(strong.length / MOST_EDGE_POSITIONS) === 0);
  const oddsAt = (edge: number): number => {
    const routes = some.map((position) => along(position, { ...position.climber, edge }));
    return logit(mean(routes.map(({ terrain, raw }) => terrain.calibrated(raw))));
  };
  const ordinary = oddsAt(0);
  let edge = 5;
  for (let round = 0; round < EDGE_ROUNDS; round++) edge *= (real - ordinary) / (oddsAt(edge) - ordinary);
  return edge;
}

/** `climbs` has the positions of each climb. A game with few runs leans on the model of `other`. */
export function fitDecks(game: GameId, climbs: readonly DeckPosition[][], other?: DeckModel): DeckModel {
  const strongEdge = other?.strongEdge ?? strongEdgeOf(climbs.flat());
  const acts = routeModel().games[game].acts.map((_, at) => {
    const own = climbs.filter(([first]) => first?.climb.place.act === at + 1);
    const model = { growth: growthOf(own), calibration: {} };
    return { ...model, cases: own.flat().map((position) => calibrationCase(position, model, strongEdge)) };
  });
  const fit = { link: 'logit', signs: SIGNS } as const;
  const everyAct = acts.flatMap(({ cases }, at) =>
    cases.map((each) => ({ ...each, x: { ...each.x, [`act ${at + 1}`]: each.x.base! } })),
  );
  const borrowed = other && withRaw(other.acts[0]!.calibration, -LEAST_RAW);
  const pooled = regress(everyAct, { ...fit, prior: borrowed, firmness: 15 });
  return {
    strongEdge,
    acts: acts.map(({ growth, cases }) => {
      const calibration = regress(cases, { ...fit, prior: pooled, firmness: POOLED_FIRMNESS });
      return { growth, calibration: withRaw(calibration, LEAST_RAW) };
    }),
  };
}
