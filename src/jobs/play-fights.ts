import { type Crew, type Ending, inOrder } from '../command-kit/crew.ts';
import type { Matchups } from '../fight/read.ts';
import type { Method } from '../solver/players.ts';
import type { FightResult } from '../solver/self-play.ts';

export const HURRIED_SECONDS = 15;
/** About a tenth of a second's work, or one fight where that is longer. */
const TRIES_IN_A_CHUNK: Readonly<Record<Method, number>> = { greedy: 25, quick: 2, best: 1 };

export interface Played {
  /** For each encounter. */
  readonly results: readonly (readonly FightResult[])[];
  readonly ending: Ending;
}

/** Takes the encounters in turn, so that an early stop leaves them with about as many tries each. */
export async function playAll({ run, fights }: Matchups, method: Method, tries: number, crew: Crew): Promise<Played> {
  const size = TRIES_IN_A_CHUNK[method];
  const results = new Map(fights.map(({ encounter }) => [encounter.id, [] as FightResult[]]));
  const total = tries * fights.length;
  const start = performance.now();
  let [sent, done] = [0, 0];
  function report(): void {
    const timeUsed = crew.hurried ? (performance.now() - start) / 1000 / HURRIED_SECONDS : 0;
    crew.progress?.({
      share: Math.min(1, Math.max(done / total, timeUsed)),
      text: `Played ${done} of ${total} fights.`,
    });
  }
  report();
  const ending = await inOrder(crew, {
    task: 'fight',
    limitMs: crew.hurried ? HURRIED_SECONDS * 1000 : undefined,
    interrupts: method === 'best',
    next() {
      const { encounter, floor } = fights[sent % fights.length]!;
      const first = Math.floor(sent++ / fights.length) * size;
      const count = Math.min(size, tries - first);
      return count > 0 ? { run, encounter: encounter.id, floor, method, first, count } : undefined;
    },
    take(some, { encounter }) {
      results.get(encounter)!.push(...some);
      done += some.length;
      report();
      return false;
    },
  });
  return { results: [...results.values()], ending };
}
