import { type Crew, type Ending, inOrder } from '../command-kit/crew.ts';
import type { Tries } from '../fight/tries.ts';
import { COMBAT_GAMES } from '../games/combat-games.ts';
import type { PickAdvice } from '../pick/advise.ts';
import { type Bout, boutsOf } from '../pick/bouts.ts';
import type { FightResult } from '../solver/self-play.ts';
import { HURRIED_SECONDS } from './play-fights.ts';

export interface PlayedPicks {
  /** Those that every contender finished. */
  readonly bouts: readonly Bout[];
  readonly ending: Ending;
}

/** Each bout is one fight on one luck, which every contender plays before the next begins. */
export async function playPicks(advice: PickAdvice, tries: number, crew: Crew): Promise<PlayedPicks> {
  const { typicalRun } = COMBAT_GAMES[advice.setting.game.id];
  const planned = boutsOf(advice, tries);
  const chunks = planned.flatMap(({ encounter, runs }, first) =>
    runs.map((run): Tries => {
      return { run, encounter: encounter.id, floor: typicalRun.floorOf(encounter), method: 'quick', first, count: 1 };
    }),
  );
  const results: FightResult[] = [];
  const start = performance.now();
  function report(): void {
    const timeUsed = crew.hurried ? (performance.now() - start) / 1000 / HURRIED_SECONDS : 0;
    const share = Math.min(1, Math.max(results.length / chunks.length, timeUsed));
    crew.progress?.({ share, text: `Played ${results.length} of ${chunks.length} fights.` });
  }
  report();
  const waiting = chunks.values();
  const ending = await inOrder(crew, {
    task: 'fight',
    limitMs: crew.hurried ? HURRIED_SECONDS * 1000 : undefined,
    next: () => waiting.next().value,
    take(some) {
      results.push(...some);
      report();
      return false;
    },
  });
  const bouts = planned.map((bout, at) => {
    const size = bout.runs.length;
    return { ...bout, results: results.slice(at * size, (at + 1) * size) };
  });
  return { bouts: bouts.filter((bout) => bout.results.length === bout.runs.length), ending };
}
