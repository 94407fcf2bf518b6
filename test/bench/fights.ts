// Whole fights, against the players who really fought them. The method and the flags are in docs/accuracy.md.
// `npm run bench:fights -- --group duels --share tuning --game 1 --method quick,default --worst 10`
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { ownEntrant, releaseEntrants } from './duels/entrants.ts';
import { playDuels } from './duels/play.ts';
import { reportDuels, reportWorst } from './duels/report.ts';
import { findDuel, sampleDuels } from './duels/sample.ts';
import { traceDuel } from './duels/trace.ts';
import { type BenchMethod, PLAYERS } from './methods.ts';
import { reportPotionless } from './potionless.ts';

const USUAL_DUELS = 240;

const text = { type: 'string' } as const;
const { values } = parseArgs({
  options: {
    group: text,
    share: text,
    game: text,
    character: text,
    method: { ...text, multiple: true, default: ['quick', 'default'] },
    count: text,
    tries: text,
    first: text,
    worst: text,
    trace: text,
    release: text,
  },
});

const whole = z.coerce.number().int().nonnegative();
const flags = z
  .object({
    group: z.enum(['duels', 'potionless']).optional(),
    share: z.enum(['test', 'tuning']).default('test'),
    game: z.enum(['1', '2']).optional(),
    character: z.string().toUpperCase().default(''),
    method: z.array(z.enum(Object.keys(PLAYERS) as BenchMethod[])),
    count: whole.positive().optional(),
    tries: whole.positive().default(1),
    first: whole.default(0),
    worst: whole.default(0),
    trace: z.string().optional(),
    release: z.string().optional(),
  })
  .parse({ ...values, method: values.method.flatMap((list) => list.split(',')) });

const { group, share, character, method: methods, count, worst } = flags;
const seeds = Array.from({ length: flags.tries }, (_, at) => flags.first + at);
const games = ([1, 2] as const).filter((game) => !flags.game || Number(flags.game) === game);

async function duelGroup() {
  const own = methods.map((method) => ownEntrant(method));
  const released = flags.release ? await releaseEntrants(flags.release, methods) : [];
  for (const game of games) {
    const duels = sampleDuels(game, share, count ?? USUAL_DUELS, character);
    const entrants = game === 1 ? [...released, ...own] : own;
    const played = playDuels(duels, entrants, seeds);
    reportDuels(game, played, entrants);
    reportWorst(played, own.at(-1)!, worst);
  }
}

if (flags.trace) {
  const duel = findDuel(games, flags.trace);
  for (const method of methods) for (const seed of seeds) traceDuel(duel, method, seed);
} else {
  if (group !== 'potionless') await duelGroup();
  // The fights without potions have no tuning share, so tuning leaves them alone.
  const belongs = games.includes(1) && share === 'test';
  if (group ? group === 'potionless' : belongs) await reportPotionless({ methods, seeds, character, count, worst });
}
