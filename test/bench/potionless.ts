// The recorded Spire 1 fights of mostly ordinary players, without potions, by each method on the same seeds, on every core.
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { hashOfId } from '../../src/combat/hash.ts';
import { mean } from '../../src/maths/mean.ts';
import { type FightResult, playFight } from '../../src/solver/self-play.ts';
import { recordedFights } from '../support/fights.ts';
import { type BenchMethod, PLAYERS } from './methods.ts';
import { printTable, withError } from './tables.ts';

const fights = recordedFights();

export default function play({ at, method, seed }: { at: number; method: BenchMethod; seed: number }): FightResult {
  const { row, setup, encounter } = fights[at]!;
  return playFight(setup, encounter, PLAYERS[method](1), hashOfId(`${row.id} ${seed}`));
}

interface PotionlessOptions {
  readonly methods: readonly BenchMethod[];
  readonly seeds: readonly number[];
  readonly character: string;
  readonly count?: number;
  readonly worst: number;
}

export async function reportPotionless({ methods, seeds, character, count, worst }: PotionlessOptions) {
  const pool = new Piscina({ filename: import.meta.url, maxThreads: availableParallelism() });
  const chosen = [...fights.entries()].filter(([, { row }]) => row.character.includes(character)).slice(0, count);
  // Each fight counts once, by its mean over the seeds.
  const played = await Promise.all(
    chosen.map(async ([at, { row }]) => {
      const all: FightResult[][] = await Promise.all(
        methods.map((method) => Promise.all(seeds.map((seed) => pool.run({ at, method, seed })))),
      );
      const hp = all.map((results) => mean(results.map(({ hpLost }) => hpLost)));
      return { row, hp, won: all.map((results) => 100 * mean(results.map(({ won }) => Number(won)))) };
    }),
  );
  const last = methods.length - 1;
  const rows = [['', ...methods]];
  for (const name of new Set(played.map(({ row }) => row.character).sort())) {
    const its = played.filter(({ row }) => row.character === name);
    for (const kind of ['', 'hallway', 'elite', 'boss']) {
      const some = its.filter(({ row }) => row.kind.includes(kind));
      if (some.length === 0) continue;
      const column = (of: 'hp' | 'won', at: number) => withError(some.map((fight) => fight[of][at]!));
      const cells = methods.map((_, at) => `${column('hp', at)} / ${column('won', at)}`);
      rows.push([`${kind ? `  ${kind}` : name} (${some.length})`, ...cells]);
    }
    const gaps = methods.slice(0, last).map((_, at) => withError(its.map(({ hp }) => hp[at]! - hp[last]!)));
    if (gaps.length > 0) rows.push([`  paired, over ${methods[last]}`, ...gaps]);
  }
  printTable("Without potions: HP lost / % won. The default should win at least 88% of the Ironclad's", rows);
  const excess = ({ row, hp }: (typeof played)[number]) => hp[last]! - Math.min(row.hp, row.recorded_damage);
  for (const fight of played.sort((a, b) => excess(b) - excess(a)).slice(0, worst))
    console.log(`${fight.row.id} ${fight.row.encounter}: ${excess(fight).toFixed(0)} HP more than the player`);
}
