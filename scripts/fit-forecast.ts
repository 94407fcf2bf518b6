// Fits one game's forecast in five steps, each on the ones before it and each saved as it ends.
// `npm run fit:forecast -- --game 1 --log fights.jsonl [--steps simulated,level,worth,chance,gifts]`. `fit:solver` writes the log.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { Forecast, type Forecaster } from '../src/forecast/forecaster.ts';
import { packNetwork, readNetwork } from '../src/models/network.ts';
import { LinearModel, NO_WEIGHTS, type TermWeights } from '../src/network/linear.ts';
import { fitChance } from './forecast-fit/chance.ts';
import { fitGifts } from './forecast-fit/gifts.ts';
import { fitLevel } from './forecast-fit/level.ts';
import { fitSimulated } from './forecast-fit/simulated.ts';
import { fitWorth } from './forecast-fit/worth.ts';
import { exactRuns } from './recorded/runs.ts';

const STEPS = ['simulated', 'level', 'worth', 'chance', 'gifts'] as const;
type Fits = Record<'level' | 'worth' | 'chance' | 'gifts', TermWeights>;

const text = { type: 'string' } as const;
const { game, log, steps, to } = z
  .object({
    game: z.coerce.number().pipe(z.literal([1, 2])),
    log: z.array(z.string()).default([]),
    steps: z
      .string()
      .default(STEPS.join())
      .transform((list) => list.split(','))
      .pipe(z.array(z.enum(STEPS))),
    to: z.string().default('assets'),
  })
  .parse(parseArgs({ options: { game: text, log: { ...text, multiple: true }, steps: text, to: text } }).values);

const networkPath = `${to}/spire${game}-fights.net`;
const termsPath = `${to}/spire${game}-forecast.json`;
const fits: Fits = existsSync(termsPath)
  ? JSON.parse(readFileSync(termsPath, 'utf8'))
  : { level: NO_WEIGHTS, worth: NO_WEIGHTS, chance: NO_WEIGHTS, gifts: NO_WEIGHTS };

function forecasterSoFar(): Forecaster {
  const models = {
    simulated: readNetwork(networkPath),
    level: new LinearModel(fits.level),
    worth: new LinearModel(fits.worth),
    chance: new LinearModel(fits.chance),
    gifts: new LinearModel(NO_WEIGHTS),
  };
  return (run) => new Forecast(models, run);
}

if (steps.includes('simulated')) writeFileSync(networkPath, packNetwork(await fitSimulated(log)));
const training = exactRuns(game, 'training');
const fitters = {
  level: () => fitLevel(training, forecasterSoFar()),
  worth: () => fitWorth(training, exactRuns(game, 'tuning'), forecasterSoFar()),
  chance: () => fitChance(training, forecasterSoFar()),
  gifts: () => fitGifts(training, forecasterSoFar()),
};
for (const step of steps.filter((name) => name !== 'simulated')) {
  fits[step] = fitters[step]();
  writeFileSync(termsPath, `${JSON.stringify(fits)}\n`);
  console.log(`Fitted ${step}: ${fits[step].keys.length} terms, ${(process.cpuUsage().user / 1e6).toFixed(0)} s`);
}
