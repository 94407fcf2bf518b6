import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { z } from 'zod';
import { Forecast, type Forecaster, type ForecastModels } from '../forecast/forecaster.ts';
import type { GameId } from '../games/api/game.ts';
import { LinearModel } from '../network/linear.ts';
import { assetNetwork } from './network.ts';

const weights = z.object({ keys: z.array(z.number()), weights: z.array(z.number()) });
const termsFile = z.object({ level: weights, worth: weights, chance: weights, gifts: weights });

const loaded = new Map<GameId, ForecastModels>();

function load(game: GameId): ForecastModels {
  const path = createRequire(import.meta.url).resolve(`#assets/spire${game}-forecast.json`);
  const { level, worth, chance, gifts } = termsFile.parse(JSON.parse(readFileSync(path, 'utf8')));
  return {
    simulated: assetNetwork(`spire${game}-fights.net`),
    level: new LinearModel(level),
    worth: new LinearModel(worth),
    chance: new LinearModel(chance),
    gifts: new LinearModel(gifts),
  };
}

/** A game's models are loaded when it is first asked about. */
export const forecastOf: Forecaster = (run) => {
  if (!loaded.has(run.game)) loaded.set(run.game, load(run.game));
  return new Forecast(loaded.get(run.game)!, run);
};
