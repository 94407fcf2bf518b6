// What a survival route can say of the deck itself: its fires, and how it fares against the act's elites.
import type { FightCost } from '../forecast/fight-cost.ts';
import type { RoomRelic } from '../games/api/room-relics.ts';
import type { Room } from '../map/act-map.ts';
import type { CountedRun } from './condition.ts';
import { type FireVerdict, fireVerdict, nextFire } from './fires.ts';
import type { Route } from './search.ts';
import { assumedAt, type ClimbPlace, type Coach } from './survival/climber.ts';
import { Course } from './survival/course.ts';
import { restHealing, type Terrain } from './survival/terrain.ts';

export interface DeckAdvice {
  /** The forecast saw the deck's own cards, and not just their count. */
  readonly knowsCards: boolean;
  readonly relics: RoomRelic;
  /** The forecast had only the relics that were named, and a run this far on has more. */
  readonly lacksRelics: boolean;
  /** Each of the act's elites, against the deck and the HP as they stand. */
  readonly elites: readonly FightCost[];
  /** At the fire that the player stands on. */
  readonly fire?: FireVerdict;
  /** Where that is not a rest: the best route's chance with the HP that a rest would give. */
  readonly restedSurvival?: number;
  /** At the best route's first fire. */
  readonly upgrade?: string;
}

/** So many relics short of an ordinary run's could change the route. */
const MANY_RELICS = 2;

export function deckAdviceOf({ climber }: Terrain, { setting }: ClimbPlace, run: CountedRun): DeckAdvice {
  const { relics, floor } = climber;
  const known = climber.deck?.known;
  if (!known) return { knowsCards: false, relics, lacksRelics: false, elites: [] };
  const { forecast } = known;
  const missing = setting.game.ordinaryCounts(floor).relics - forecast.run.relics.length;
  const lacksRelics = !!run.someRelics && run.counts?.relics === undefined && missing >= MANY_RELICS;
  return { knowsCards: true, relics, lacksRelics, elites: forecast.costs(known.encounters('elite')) };
}

/** With unknown HP there is nothing to weigh a rest by. */
export function fireHere(
  place: ClimbPlace,
  run: CountedRun,
  here: Room | undefined,
  coach: Coach,
): FireVerdict | undefined {
  if (here?.kind !== 'rest' || run.hp === undefined) return undefined;
  // `/pick` takes a list of relics for the whole.
  const { states } = assumedAt(place, { ...run, someRelics: false }, here.floor, coach.skill);
  return fireVerdict(coach.forecaster, states, place.setting);
}

/** `withHp` gives the same act for a player with that much HP. */
export function restedSurvival(
  { climber }: Terrain,
  withHp: (hp: number) => Terrain,
  walked: readonly Room[],
  { ahead }: Route,
): number | undefined {
  if (ahead.at(-1)?.kind !== 'boss') return undefined;
  const { hp, maxHp, relics } = climber;
  const rested = withHp(Math.min(maxHp, hp + restHealing(maxHp, relics)));
  return new Course(rested, rested.pastOf(walked), ahead).forecast().survival;
}

/** The route with its first fire's rule as `/pick` will have it there, and the card to upgrade. */
export function withFirstFire(
  route: Route,
  terrain: Terrain,
  { setting }: ClimbPlace,
  coach: Coach,
): { route: Route; upgrade?: string } {
  const { deck, relics } = terrain.climber;
  const [first, ...later] = route.rules?.fires ?? [];
  if (!deck || !first || relics.noUpgrade) return { route };
  const state = { ...deck.known.forecast.run, floor: first.room.floor, rooms: undefined };
  const { card, below = Infinity } = nextFire(coach.forecaster, state, setting, relics) ?? {};
  // `/pick` cannot see that an elite comes next.
  const isEliteNext = route.ahead.some(({ row, kind }) => row === first.room.row + 1 && kind === 'elite');
  const fires = [{ room: first.room, below: isEliteNext ? Math.max(below, first.below) : below }, ...later];
  return { route: { ...route, rules: { ...route.rules!, fires } }, upgrade: card };
}
