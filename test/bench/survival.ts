// Cross-validates the survival model on the recorded runs, draws docs/calibration.png, and tests the learning of taste.
// `counts`, `decks` or `taste` runs one part, and `decks tuning` takes the runs that settings are chosen on.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isWorkerThread, Piscina } from 'piscina';
import { calibrate, forecastAt, type Moment, momentsOf } from '../../scripts/route-fit/forecasts.ts';
import { isOrdinary, recordedLegs } from '../../scripts/route-fit/legs.ts';
import { regress } from '../../scripts/route-fit/regression.ts';
import { fitSpire1 } from '../../scripts/route-fit/spire1.ts';
import { logistic } from '../../src/maths/logistic.ts';
import { routeModel } from '../../src/models/route.ts';
import { dot } from '../../src/route/survival/model.ts';
import { drawCalibration } from './calibration-chart.ts';
import { reportDecks } from './route-decks.ts';
import { scoreLine, tenthsOf } from './scores.ts';
import { reportTaste } from './taste.ts';

const FOLDS = 5;
const NAMES = ['table', 'logistic', 'survival'] as const;
type Scored = Record<(typeof NAMES)[number] | 'beat', number>;

const stateOf = ({ leg, step }: Moment) => leg.floors[step]!.before;

function tableOf(moments: readonly Moment[]) {
  const cellsOf = (moment: Moment) => {
    const [{ hp, maxHp }, { leg, step }] = [stateOf(moment), moment];
    const coarse = `${leg.act} ${step >> 1}`;
    const band = [1, 10, 17].filter((from) => leg.setup.ascension >= from).length;
    return [
      '',
      coarse,
      `${coarse} ${Math.min(4, Math.floor((5 * hp) / maxHp))}`,
      `${coarse} ${Math.min(4, Math.floor((5 * hp) / maxHp))} ${band}`,
    ];
  };
  const cells = new Map<string, [number, number]>();
  for (const moment of moments)
    for (const cell of cellsOf(moment)) {
      const [beaten, all] = cells.get(cell) ?? [0, 0];
      cells.set(cell, [beaten + Number(moment.leg.beatBoss), all + 1]);
    }
  // A thin cell leans on the coarser one that holds it.
  return (moment: Moment) =>
    cellsOf(moment).reduce(
      (coarser, cell) => ((cells.get(cell)?.[0] ?? 0) + 20 * coarser) / ((cells.get(cell)?.[1] ?? 0) + 20),
      0.5,
    );
}

/** One fit for each act, on all that the model is told but the map. */
function logisticOf(moments: readonly Moment[]) {
  const xOf = (moment: Moment) => {
    const [{ hp, maxHp, gold, relics, upgrades, cards }, { leg, step }] = [stateOf(moment), moment];
    const { ascension, character } = leg.setup;
    const counts = { relics, upgrades, cards, gold: gold / 100, maxHp: maxHp / 10, hp: hp / 10 };
    return {
      base: 1,
      step,
      share: hp / maxHp,
      ascension: ascension / 10,
      high: Number(ascension >= 17),
      [character]: 1,
      [leg.bosses[0]!]: 1,
      ...counts,
    };
  };
  const fits = [1, 2, 3, 4].map((act) =>
    regress(
      moments
        .filter(({ leg }) => leg.act === act)
        .map((moment) => ({ x: xOf(moment), y: Number(moment.leg.beatBoss) })),
      { link: 'logit' },
    ),
  );
  return (moment: Moment) => logistic(dot(fits[moment.leg.act - 1]!, xOf(moment)));
}

let ordinary: ReturnType<typeof recordedLegs> | undefined;

/** Every floor of a fifth of the runs, by models fitted on the other runs. */
export default function fold(held: number): Scored[] {
  ordinary ??= recordedLegs(({ group }) => group === 'metrics').filter(isOrdinary);
  const { forks } = routeModel();
  const [tested, fitted] = [true, false].map((out) => ordinary!.filter(({ run }) => (run % FOLDS === held) === out));
  const model = calibrate(fitSpire1(fitted!), momentsOf(fitted!, forks, 0.25));
  const known = momentsOf(fitted!, forks, 1);
  const [table, plain] = [tableOf(known), logisticOf(known)];
  return momentsOf(tested!, forks, 1).map((moment) => {
    const { terrain, raw } = forecastAt(model, moment);
    return {
      table: table(moment),
      logistic: plain(moment),
      survival: terrain.calibrated(raw),
      beat: Number(moment.leg.beatBoss),
    };
  });
}

async function report() {
  const pool = new Piscina({ filename: import.meta.url, maxThreads: availableParallelism() });
  const scored: Scored[] = (await Promise.all([...Array(FOLDS).keys()].map((held) => pool.run(held)))).flat();
  await pool.destroy();
  console.log(`${scored.length} floors`);
  const guessesOf = (name: (typeof NAMES)[number]) => scored.map((each) => ({ chance: each[name], beat: each.beat }));
  for (const name of NAMES) console.log(scoreLine(name, guessesOf(name)));
  writeFileSync('docs/calibration.png', await drawCalibration(tenthsOf(guessesOf('survival'))));
}

if (!isWorkerThread) {
  const parts = process.argv.slice(2);
  const wants = (part: string): boolean => parts.length === 0 || parts.includes(part);
  if (wants('counts')) await report();
  if (wants('decks')) await reportDecks(parts.includes('tuning') ? 'tuning' : 'test');
  if (wants('taste')) reportTaste();
}
