// Scores /route's chance of beating the boss with the real deck, on runs that nothing was fitted on.
import { encounterOf, exactRuns, type Share } from '../../scripts/recorded/runs.ts';
import { type Climb, climbsOf, standingAt, stepsOf } from '../../scripts/route-fit/climbs.ts';
import type { GameId } from '../../src/games/api/game.ts';
import { mean } from '../../src/maths/mean.ts';
import { forecastOf } from '../../src/models/forecast.ts';
import { deckModels, routeModel } from '../../src/models/route.ts';
import { countsOf } from '../../src/route/condition.ts';
import { terrainFor } from '../../src/route/survival/climber.ts';
import { survivalRoutes } from '../../src/route/survival/routes.ts';
import { runFrom } from '../../src/run/run.ts';
import { writeRunText } from '../../src/run/write-text.ts';
import { ask } from '../support/ask.ts';
import { type Guess, scoreLine } from './scores.ts';

const SHARE_OF_FLOORS: Readonly<Record<GameId, number>> = { 1: 0.06, 2: 0.1 };
const DOORS = 300;

/** Along the best route from there, which need not be the one that the player took. */
function guessesAt(climb: Climb, step: number): Record<'counts' | 'deck', Guess> {
  const { place, map, rooms, skill, beatBoss } = climb;
  const { run, floor } = standingAt(climb, step);
  const coach = { forecaster: forecastOf, models: deckModels(), skill };
  const counted = { ...run, deck: undefined, relics: undefined, counts: countsOf(run) };
  const [counts, deck] = [counted, run].map((told): Guess => {
    const terrain = terrainFor(routeModel(), place, told, floor, coach);
    const [best] = survivalRoutes(terrain, { map, walked: rooms.slice(0, step) }, 1).routes;
    return { chance: best!.forecast!.survival, beat: Number(beatBoss) };
  });
  return { counts: counts!, deck: deck! };
}

/** The gap between the two commands, each asked as a player would. */
async function gapAtDoor(climb: Climb): Promise<number> {
  const { game, setup } = climb.place.setting;
  const step = climb.rooms.length - 1;
  const { floor, room } = climb.visits[step]!.floor;
  const { run } = standingAt(climb, step);
  const { character, ascension } = setup;
  const told = writeRunText(game, runFrom('typed', { ...run, game: game.id, character, ascension }));
  const boss = game.bossNames.resolve(climb.visits[step]!.floor.fights![0]!.id).name;
  const options = { ...told, boss, skill: climb.skill, ...(setup.version && { version: setup.version }) };
  const [route, fight] = await Promise.all([
    ask<{ routes: { survival: number }[] }>({
      command: 'route',
      options: { ...options, seed: setup.seed, from: climb.rooms[step - 1]!.id },
    }),
    ask<{ win: number }>({ command: 'fight', options: { ...options, encounter: boss, method: 'forecast' } }),
  ]);
  if (!route.ok || !fight.ok) throw new Error(`The ${room} of floor ${floor}: ${route.error ?? fight.error}`);
  return Math.abs(route.data.routes[0]!.survival - fight.data.win);
}

/** Where two bosses follow each other, `/route` gives the chance of beating both. */
function endsAtOneBoss({ map, rooms, visits, place }: Climb): boolean {
  const [fight] = visits.at(-1)!.floor.fights ?? [];
  const isKnown = fight && encounterOf(place.setting.game.id, fight.id);
  const bosses = map.rooms.filter(({ kind }) => kind === 'boss').length;
  return !!isKnown && bosses === 1 && rooms.at(-1)!.kind === 'boss';
}

export async function reportDecks(share: Share): Promise<void> {
  for (const game of [1, 2] as const) {
    const climbs = exactRuns(game, share).flatMap(climbsOf);
    for (const skill of game === 1 ? ['ordinary', 'strong'] : ['ordinary']) {
      const own = climbs.filter((climb) => climb.skill === skill);
      const guesses = own.flatMap((climb) =>
        stepsOf(climb, SHARE_OF_FLOORS[game]).map((step) => guessesAt(climb, step)),
      );
      console.log(`Spire ${game}, ${skill} players, ${guesses.length} positions of ${share} runs`);
      for (const told of ['counts', 'deck'] as const)
        console.log(
          scoreLine(
            told,
            guesses.map((each) => each[told]),
          ),
        );
    }
    const gaps: number[] = [];
    for (const climb of climbs.filter(endsAtOneBoss).slice(0, DOORS)) gaps.push(100 * (await gapAtDoor(climb)));
    const [usual, most] = [mean(gaps), Math.max(...gaps)].map((gap) => gap.toFixed(1));
    console.log(`At ${gaps.length} bosses' doors, /route and /fight differ by ${usual} points, and at most ${most}`);
  }
}
