// The forecast on runs that nothing was fitted on: agreement with players, the error of a fight's cost, the chance of
// winning, and redrafts. `npm run bench:picks -- [--game 1] [--group agreement,costs,wins,redrafts] [--share tuning]`
import { parseArgs } from 'node:util';
import { decisionsOf, isExpert, REST, stateAt } from '../../scripts/recorded/decisions.ts';
import { costedFights } from '../../scripts/recorded/fights.ts';
import { exactRuns, type RecordedRun, type Share, visitsOf } from '../../scripts/recorded/runs.ts';
import type { GameId } from '../../src/games/api/game.ts';
import { mean } from '../../src/maths/mean.ts';
import { forecastOf } from '../../src/models/forecast.ts';
import { type Adviser, asScored, atRandom, ours, tierList } from './picks/advisers.ts';
import { bossVisits, playBoss } from './picks/redraft.ts';
import { printTable, withError } from './tables.ts';

const { values: flags } = parseArgs({
  options: {
    game: { type: 'string', default: '1,2' },
    group: { type: 'string', default: 'agreement,costs,wins,redrafts' },
    share: { type: 'string', default: 'test' },
    tries: { type: 'string', default: '4' },
    random: { type: 'boolean', default: false },
  },
});

const percent = (values: readonly (number | boolean)[]) => `${(100 * mean(values.map(Number))).toFixed(1)}%`;

function fifths<Item>(items: readonly Item[], by: (item: Item) => number): Item[][] {
  const sorted = items.toSorted((a, b) => by(a) - by(b));
  return [0, 1, 2, 3, 4].map((nth) => sorted.slice((nth * items.length) / 5, ((nth + 1) * items.length) / 5));
}

function reportAgreement(runs: readonly RecordedRun[], tiers: Adviser) {
  const decisions = runs.filter(isExpert).flatMap(decisionsOf);
  const scored = decisions.flatMap(asScored);
  const rows = ['card', 'relic', 'upgrade'].map((kind) => {
    const some = scored.filter((decision) => decision.kind === kind);
    return [
      `${kind} (${some.length})`,
      ...[tiers, ours].map((adviser) => percent(some.map((each) => adviser(each) === each.taken))),
    ];
  });
  const fires = decisions.filter(({ kind }) => kind === 'fire');
  rows.push([
    `rest or not (${fires.length})`,
    '',
    percent(fires.map((fire) => (ours(fire) === REST) === (fire.taken === REST))),
  ]);
  printTable('The top option was the one taken', [['', 'tier list', 'ours'], ...rows]);
}

function reportCosts(runs: readonly RecordedRun[]) {
  const scored = runs.filter((run) => (run.game === 1 ? run.version >= '2020' : isExpert(run)));
  const fights = scored.flatMap(costedFights).flatMap((fight) => {
    const { encounter, state } = fight;
    return encounter ? { ...fight, cost: forecastOf(state).cost(encounter) } : [];
  });
  const rowOf = (name: string, some: typeof fights) => {
    const misses = some.map(({ cost, damage }) => cost.damage - damage);
    const figures = [mean(some.map(({ damage }) => damage)), mean(some.map(({ cost }) => cost.damage))];
    const errors = [Math.sqrt(mean(misses.map((miss) => miss ** 2))), mean(misses.map(Math.abs))];
    const deaths = [percent(some.map(({ died }) => died)), percent(some.map(({ cost }) => cost.death))];
    return [`${name} (${some.length})`, ...[...figures, ...errors].map((figure) => figure.toFixed(2)), ...deaths];
  };
  const bosses = fights.filter(({ room }) => room === 'boss');
  printTable("A fight's cost", [
    ['', 'real HP', 'forecast', 'root mean square error', 'mean error', 'real deaths', 'forecast'],
    rowOf('All', fights),
    rowOf(
      'Strong players',
      fights.filter(({ run }) => run.strong),
    ),
    ...fifths(bosses, ({ cost }) => cost.death).map((some, nth) => rowOf(`Bosses, fifth ${nth + 1}`, some)),
  ]);
}

function reportWins(runs: readonly RecordedRun[]) {
  const states = runs
    .flatMap((run, nth) => visitsOf(run).filter(({ floor }) => (floor.floor + nth) % 5 === 0))
    .map((visit) => {
      const state = { ...stateAt(visit), floor: Math.max(0, visit.floor.floor - 1), boss: undefined };
      return { won: visit.run.victory, chance: forecastOf(state).winChance };
    });
  const rows = fifths(states, ({ chance }) => chance).map((some, nth) => [
    `Fifth ${nth + 1} (${some.length})`,
    percent(some.map(({ chance }) => chance)),
    percent(some.map(({ won }) => won)),
  ]);
  printTable('The chance of winning the run', [['', 'forecast', 'won'], ...rows]);
}

function reportRedrafts(runs: readonly RecordedRun[], tiers: Adviser) {
  const redrafted = runs.filter(isExpert);
  const play = (adviser?: Adviser) =>
    redrafted.flatMap((run) =>
      bossVisits(run, adviser).map((visit) => ({ id: run.id, ...playBoss(visit, Number(flags.tries)) })),
    );
  const drafts = {
    ours: play(ours),
    players: play(),
    'tier list': play(tiers),
    ...(flags.random && { random: play(atRandom) }),
  };
  const clusters = drafts.ours.map(({ id }) => id);
  const rows = Object.entries(drafts).map(([name, bosses]) => [
    name,
    mean(bosses.map(({ hpLost }) => hpLost)).toFixed(1),
    percent(bosses.map(({ won }) => won)),
    withError(
      bosses.map(({ hpLost }, at) => hpLost - drafts.ours[at]!.hpLost),
      clusters,
    ),
  ]);
  printTable(`Redrafts: ${clusters.length} bosses of ${new Set(clusters).size} runs`, [
    ['', 'HP lost', 'won', 'HP beyond ours'],
    ...rows,
  ]);
}

for (const game of flags.game.split(',').map(Number) as GameId[]) {
  console.log(`\nSpire ${game}`);
  const runs = exactRuns(game, flags.share as Share);
  const wants = (group: string) => flags.group.split(',').includes(group);
  const tiers = wants('agreement') || wants('redrafts') ? tierList(game) : atRandom;
  if (wants('agreement')) reportAgreement(runs, tiers);
  if (wants('costs')) reportCosts(runs);
  if (wants('wins')) reportWins(runs);
  if (wants('redrafts')) reportRedrafts(runs, tiers);
}
