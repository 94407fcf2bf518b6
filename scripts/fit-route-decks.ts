// Writes assets/route-decks.json. Run it after `fit:forecast` or `fit:route`, on both of which it rests.
import type { GameId } from '../src/games/api/game.ts';
import type { DeckModels } from '../src/route/survival/deck-model.ts';
import { exactRuns } from './recorded/runs.ts';
import { climbsOf } from './route-fit/climbs.ts';
import { type DeckPosition, fitDecks, positionsOf } from './route-fit/decks.ts';
import { writeModel } from './route-fit/write-model.ts';

/** The shares of runs and of their floors that are used. More would take longer and move little. */
const RUNS: Readonly<Record<GameId, number>> = { 1: 0.5, 2: 0.6 };
const FLOORS = 0.09;

function trainingClimbs(game: GameId): DeckPosition[][] {
  // An id's first digit decides its share, so its last two draw the sample.
  const runs = exactRuns(game, 'training').filter(({ id }) => Number.parseInt(id.slice(-2), 16) / 256 < RUNS[game]);
  const climbs = runs.flatMap(climbsOf);
  const positions = climbs.map((climb) => positionsOf(climb, FLOORS));
  console.log(`Spire ${game}: ${positions.flat().length} positions in ${climbs.length} acts`);
  return positions;
}

const first = fitDecks(1, trainingClimbs(1));
const models: DeckModels = { 1: first, 2: fitDecks(2, trainingClimbs(2), first) };
writeModel('assets/route-decks.json', models);
