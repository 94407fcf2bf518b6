// Plays the recorded Spire 1 fights without potions, by each method on the same seeds, on every core.
// `npm run bench:fights -- --seeds 3 --character IRONCLAD --methods default,quick --worst 10`

import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isWorkerThread, Piscina } from 'piscina';
import { hashOfId } from '../../src/combat/hash.ts';
import { adviser, playerOf } from '../../src/solver/players.ts';
import { FITTED_RACE } from '../../src/solver/race/evaluator.ts';
import { type FightResult, playFight } from '../../src/solver/self-play.ts';
import { recordedFights } from '../support/fights.ts';

const PLAYERS = {
  greedy: () => playerOf('greedy', FITTED_RACE),
  safe: () => adviser({ goal: 'safe', evaluator: FITTED_RACE, lines: 0 }),
  quick: () => playerOf('quick', FITTED_RACE),
  default: () => playerOf('best', FITTED_RACE),
};
type Method = keyof typeof PLAYERS;

const fights = recordedFights();

export default function play({ at, method, seed }: { at: number; method: Method; seed: number }): FightResult {
  const { row, setup, encounter } = fights[at]!;
  return playFight(setup, encounter, PLAYERS[method](), hashOfId(`${row.id} ${seed}`));
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each fight counts once, by its mean over the seeds. */
function withError(values: number[]): string {
  const variance = mean(values.map((value) => (value - mean(values)) ** 2));
  return `${mean(values).toFixed(1)} ± ${Math.sqrt(variance / (values.length - 1)).toFixed(1)}`;
}

async function report(): Promise<void> {
  const text = (preset: string) => ({ type: 'string', default: preset }) as const;
  const options = {
    seeds: text('1'),
    first: text('0'),
    character: text(''),
    methods: text(Object.keys(PLAYERS).join()),
    worst: text('0'),
  };
  const { values } = parseArgs({ options });
  const methods = values.methods.split(',') as Method[];
  const seeds = Array.from({ length: Number(values.seeds) }, (_, at) => Number(values.first) + at);
  const pool = new Piscina({ filename: import.meta.url, maxThreads: availableParallelism() });
  const chosen = [...fights.entries()].filter(([, { row }]) => row.character.includes(values.character.toUpperCase()));
  const played = await Promise.all(
    chosen.map(async ([at, { row }]) => {
      const all: FightResult[][] = await Promise.all(
        methods.map((method) => Promise.all(seeds.map((seed) => pool.run({ at, method, seed })))),
      );
      const hp = all.map((results) => mean(results.map(({ hpLost }) => hpLost)));
      return { row, hp, won: all.map((results) => 100 * mean(results.map(({ won }) => Number(won)))) };
    }),
  );
  const line = (cells: string[]) => console.log(cells.map((cell) => cell.padEnd(26)).join(''));
  const last = methods.length - 1;
  line(['HP lost / % won', ...methods]);
  for (const character of new Set(played.map(({ row }) => row.character).sort())) {
    const its = played.filter(({ row }) => row.character === character);
    for (const kind of ['', 'hallway', 'elite', 'boss']) {
      const some = its.filter(({ row }) => row.kind.includes(kind));
      const column = (of: 'hp' | 'won', at: number) => withError(some.map((fight) => fight[of][at]!));
      const cells = methods.map((_, at) => `${column('hp', at)} / ${column('won', at)}`);
      line([`${kind ? `  ${kind}` : character} (${some.length})`, ...cells]);
    }
    const gaps = methods.slice(0, last).map((_, at) => withError(its.map(({ hp }) => hp[at]! - hp[last]!)));
    line([`  paired, over ${methods[last]}`, ...gaps]);
  }
  const excess = ({ row, hp }: (typeof played)[number]) => hp[last]! - Math.min(row.hp, row.recorded_damage);
  for (const fight of played.sort((a, b) => excess(b) - excess(a)).slice(0, Number(values.worst)))
    console.log(`${fight.row.id} ${fight.row.encounter}: ${excess(fight).toFixed(0)} HP more than the player`);
}

if (!isWorkerThread) await report();
