// The model's forecasts along recorded walks, and the calibration that is fitted to them.
import { mix } from '../../src/combat/hash.ts';
import { spire1 } from '../../src/games/spire1/index.ts';
import type { ActMap, Room } from '../../src/map/act-map.ts';
import type { Condition } from '../../src/route/condition.ts';
import { Course } from '../../src/route/survival/course.ts';
import type { GameModel, Terms } from '../../src/route/survival/model.ts';
import { Terrain } from '../../src/route/survival/terrain.ts';
import { waysOn } from '../../src/route/taste/forks.ts';
import { chancesOf } from '../../src/route/taste/learn.ts';
import { combined } from '../../src/run/room-relics.ts';
import { conditionOf, type Leg } from './legs.ts';
import { regress } from './regression.ts';
import { EASIER } from './spire1.ts';

/** A player about to enter a room, with the whole of the route that they walked. */
export interface Moment {
  readonly leg: Leg;
  readonly step: number;
  readonly rooms: readonly Room[];
}

export const unitOf = (...parts: number[]): number => (mix(parts.reduce(mix, 7), 13) >>> 0) / 2 ** 32;

/**
 * A walk that ends in death goes on as an ordinary player of average health would take it. Stopping there, or going on
 * by a rule that no player follows, would let the route give the outcome away.
 */
export function wholeWalk(map: ActMap, walked: readonly Room[], last: Condition, forks: Terms, run: number): Room[] {
  const rooms = [...walked];
  if (rooms.at(-1)!.next.length === 0) return rooms;
  const ways = waysOn(map, rooms, { ...last, hp: 0.65 * last.maxHp });
  for (let { next } = rooms.at(-1)!; next.length > 0; { next } = rooms.at(-1)!) {
    const chances = chancesOf(
      forks,
      next.map((room) => ways.get(room)!),
    );
    const upTo = (last: number): number => chances.slice(0, last + 1).reduce((sum, chance) => sum + chance);
    const taken = chances.findIndex((_, at) => upTo(at) > unitOf(run, rooms.length));
    rooms.push(next.at(taken)!);
  }
  return rooms;
}

/** A repeatable `share` of the floors of the legs that fit their maps. */
export function momentsOf(legs: readonly Leg[], forks: Terms, share: number): Moment[] {
  return legs
    .filter(({ walk }) => walk)
    .flatMap((leg) => {
      const rooms = wholeWalk(leg.walk!.map, leg.walk!.rooms, conditionOf(leg.floors.at(-1)!.before), forks, leg.run);
      const chosen = (step: number): boolean =>
        leg.floors[step]!.before.hp > 0 && unitOf(leg.run, leg.act, step) < share;
      return [...leg.floors.keys()].filter(chosen).map((step) => ({ leg, step, rooms }));
    });
}

/** From what `/route` would know: the seed, the character, the ascension, HP, gold and the three counts. */
export function forecastAt(model: GameModel, { leg, step, rooms }: Moment): { terrain: Terrain; raw: number } {
  const { setup, act } = leg;
  const { hp, maxHp, gold, ...counts } = leg.floors[step]!.before;
  const firstFloor = rooms[0]!.floor;
  const relics = combined(spire1.roomRelics, [{ id: spire1.characters.get(setup.character)!.startingRelic }]);
  const place = { act, firstFloor, floor: firstFloor + step - 1, bosses: leg.bosses };
  const terrain = new Terrain(model, { ...setup, ...place, hp, maxHp: Math.max(hp, maxHp), gold, counts, relics });
  return { terrain, raw: new Course(terrain, terrain.pastOf(rooms.slice(0, step)), rooms.slice(step)).rawSurvival() };
}

export function calibrate(model: GameModel, moments: readonly Moment[]): GameModel {
  const acts = model.acts.map((act, at) => {
    const cases = moments
      .filter(({ leg }) => leg.act === at + 1)
      .map((moment) => {
        const { terrain, raw } = forecastAt(model, moment);
        return { x: terrain.calibrationFeatures(raw), y: Number(moment.leg.beatBoss) };
      });
    return { ...act, calibration: regress(cases, { link: 'logit', prior: { raw: 1 }, firmness: 30, signs: EASIER }) };
  });
  return { ...model, acts };
}
