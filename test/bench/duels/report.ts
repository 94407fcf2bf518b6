import type { GameId } from '../../../src/games/api/game.ts';
import { mean, sum } from '../../../src/maths/mean.ts';
import { printTable, withError } from '../tables.ts';
import type { Entrant } from './entrants.ts';
import type { PlayedDuel } from './play.ts';
import { type Cost, type Duel, ROOMS } from './sample.ts';

const FIFTHS = [0, 1, 2, 3, 4];
const MOST_FORECAST_MISS = 0.15;

type Played = readonly PlayedDuel[];

const showingsOf = (played: Played, entrant: Entrant) => played.map(({ showings }) => showings.get(entrant)!);

/** The floors of one run are not independent. */
const runsOf = (played: Played) => played.map(({ duel }) => duel.run.id);

function groupsOf(played: Played): [string, Played][] {
  const withRooms = (name: string, some: Played): [string, Played][] => [
    [name, some],
    ...ROOMS.map((room): [string, Played] => [`  ${room}`, some.filter(({ duel }) => duel.floor.room === room)]),
  ];
  const characters = [...new Set(played.map(({ duel }) => duel.run.character))].sort();
  const playedBy = (name: string) => played.filter(({ duel }) => duel.run.character === name);
  const groups = [...withRooms('All', played), ...characters.flatMap((name) => withRooms(name, playedBy(name)))];
  return groups.filter(([, some]) => some.length > 0);
}

function printCosts(title: string, played: Played, entrants: readonly Entrant[], figure: (cost: Cost) => number) {
  const rows = groupsOf(played).map(([name, some]) => {
    const theirs = some.map(({ duel }) => figure(duel.recorded));
    const cells = entrants.flatMap((entrant) => {
      const ours = showingsOf(some, entrant).map(figure);
      const beyond = ours.map((value, at) => value - theirs[at]!);
      return [withError(ours, runsOf(some)), withError(beyond, runsOf(some))];
    });
    return [`${name} (${some.length})`, withError(theirs, runsOf(some)), ...cells];
  });
  printTable(title, [['', 'players', ...entrants.flatMap(({ name }) => [name, 'beyond'])], ...rows]);
}

function printTimes(played: Played, entrants: readonly Entrant[]) {
  const groups = groupsOf(played).slice(0, 1 + ROOMS.length);
  const rows = entrants.map((entrant) => {
    const times = groups.map(([, some]) => mean(showingsOf(some, entrant).map(({ time }) => time)).toFixed(1));
    const calls = showingsOf(played, entrant).map(({ slowestCall }) => slowestCall);
    const slowest = Math.max(...calls);
    const { label } = played[calls.indexOf(slowest)]!.duel;
    const unfinished = sum(showingsOf(played, entrant).map((showing) => showing.unfinished));
    return [entrant.name, ...times, `${slowest.toFixed(0)} in ${label}`, unfinished.toFixed(1)];
  });
  const heading = ['', ...groups.map(([name]) => name.trim()), 'slowest call', 'duels at the turn limit'];
  printTable('CPU milliseconds a fight', [heading, ...rows]);
}

function printAgainstRelease(played: Played, entrants: readonly Entrant[]) {
  const rows = entrants
    .filter(({ released }) => released)
    .map((old) => {
      const before = showingsOf(played, old);
      const now = showingsOf(played, entrants.find(({ method, released }) => method === old.method && !released)!);
      const hpSaved = now.map(({ hp }, at) => before[at]!.hp - hp);
      const deathsSaved = now.map(({ deaths }, at) => 100 * (before[at]!.deaths - deaths));
      const timeShare = sum(now.map(({ time }) => time)) / sum(before.map(({ time }) => time));
      const runs = runsOf(played);
      return [old.method, withError(hpSaved, runs), withError(deathsSaved, runs), timeShare.toFixed(2)];
    });
  if (rows.length === 0) return;
  printTable('Beside the release, duel by duel', [
    ['', 'HP saved', '% deaths saved', 'share of its CPU time'],
    ...rows,
  ]);
}

function printCalibration(played: Played, entrant: Entrant) {
  const forecasts = played
    .flatMap(({ duel, showings }) => showings.get(entrant)!.forecasts.map((each) => ({ ...each, run: duel.run.id })))
    .sort((a, b) => a.expected - b.expected);
  const edge = (fifth: number) => Math.round((fifth * forecasts.length) / FIFTHS.length);
  const rows = FIFTHS.map((fifth) => {
    const some = forecasts.slice(edge(fifth), edge(fifth + 1));
    const expected = mean(some.map((each) => each.expected));
    const losses = some.map(({ lost }) => lost);
    const lost = mean(losses);
    const runs = some.map(({ run }) => run);
    const ratio = lost === 0 ? '' : (expected / lost).toFixed(2);
    const verdict = Math.abs(expected - lost) <= MOST_FORECAST_MISS * Math.abs(lost) ? 'yes' : 'no';
    return [`${fifth + 1} (${some.length})`, expected.toFixed(2), withError(losses, runs), ratio, verdict];
  });
  const heading = ['fifth (turns)', 'forecast', 'lost', 'ratio', `within ${100 * MOST_FORECAST_MISS}%`];
  printTable(`HP still to lose at the start of a turn, by ${entrant.name}`, [heading, ...rows]);
  const meanOf = (figure: 'expected' | 'lost' | 'risk' | 'died') => mean(forecasts.map((each) => each[figure]));
  console.log(`Over all turns: ${meanOf('expected').toFixed(2)} HP forecast and ${meanOf('lost').toFixed(2)} lost.`);
  console.log(`Death: ${(100 * meanOf('risk')).toFixed(1)}% forecast and ${(100 * meanOf('died')).toFixed(1)}% met.`);
}

export function reportDuels(game: GameId, played: Played, entrants: readonly Entrant[]) {
  printCosts(`Spire ${game}: HP lost, and beyond the players' duel by duel`, played, entrants, ({ hp }) => hp);
  printCosts(`Spire ${game}: % deaths, likewise`, played, entrants, ({ deaths }) => 100 * deaths);
  printTimes(played, entrants);
  printAgainstRelease(played, entrants);
  for (const entrant of entrants) if (entrant.forecasts) printCalibration(played, entrant);
}

function counted(names: readonly string[]): string {
  const entries = [...new Set(names)].map((name) => {
    const count = names.filter((each) => each === name).length;
    return count > 1 ? `${name} x${count}` : name;
  });
  return entries.join(', ');
}

export const costText = ({ hp, deaths }: Cost) =>
  `${hp.toFixed(0)} HP${deaths > 0 ? `, ${(100 * deaths).toFixed(0)}% dead` : ''}`;

export function describeDuel({ label, run, encounter, setup, deck, recorded }: Duel): string {
  return [
    `${label} ${encounter.name}: ${run.character}, ascension ${run.ascension}, ${setup.hp}/${setup.maxHp} HP`,
    `  deck: ${counted(deck)}`,
    `  relics: ${counted(setup.relics.map(({ relic }) => relic.name))}`,
    `  potions: ${counted(setup.potions.map((potion) => potion!.name)) || 'none'}`,
    `  the player lost ${costText(recorded)}`,
  ].join('\n');
}

export function reportWorst(played: Played, entrant: Entrant, count: number) {
  const excess = ({ duel, showings }: PlayedDuel) => showings.get(entrant)!.hp - duel.recorded.hp;
  for (const { duel, showings } of played.toSorted((a, b) => excess(b) - excess(a)).slice(0, count))
    console.log(`\n${describeDuel(duel)}; ${entrant.name} lost ${costText(showings.get(entrant)!)}`);
}
